// Pins with no pull-down, each behind a switch to the supply. A pin that nothing drives keeps its
// charge, and a closed switch needs RECHARGE cycles to raise it.
module floating_pins #(parameter WIDTH = 1, RECHARGE = 2) (
    input clock,
    input [WIDTH-1:0] closed,
    input [WIDTH-1:0] enable,
    input [WIDTH-1:0] data,
    output [WIDTH-1:0] level
);
    // The chip pulls every pin up until its configuration ends.
    reg [WIDTH-1:0] charged = {WIDTH{1'b1}};
    // Element n holds the pins that have been charging for the last n cycles.
    reg [WIDTH-1:0] charging_for[1:RECHARGE-1];
    wire [WIDTH-1:0] charging = closed & ~enable;

    assign level = (enable & data) | (~enable & charged);

    always @(posedge clock) begin
        charging_for[1] <= charging;
        for (integer n = 2; n < RECHARGE; n = n + 1)
            charging_for[n] <= charging & charging_for[n-1];
        charged <= level | (charging & charging_for[RECHARGE-1]);
    end
endmodule
