// The pad ring's input cells and the core together make the same two flops that the core has alone,
// so what is proved from the core's inputs holds from the pins. The V1's ring holds this one.
module properties (
    input wire clock, host_clear, host_start,
    input wire [7:0] ext_button,
    input wire \core.panel.safe.clear , \core.panel.safe.start ,
    input wire [7:0] \core.panel.safe.seats
);
  reg [9:0] first = 0, second = 0;
  reg [1:0] cycles = 0;
  always @(posedge clock) begin
    {second, first} <= {first, ~host_clear, ~host_start, ~ext_button};
    cycles <= {cycles[0], 1'b1};
  end
  // The cells power up low, which reads as closed for one cycle, deep in the power-up reset.
  wire settled = cycles[1];

  claim every_seat_takes_two_cycles (.when(settled), .holds(\core.panel.safe.seats == second[7:0]));
  claim start_takes_the_same (.when(settled), .holds(\core.panel.safe.start == second[8]));
  claim clear_takes_the_same (.when(settled), .holds(\core.panel.safe.clear == second[9]));

  example last_seat_alone (.when(settled && \core.panel.safe.seats == 8'h80));
endmodule
