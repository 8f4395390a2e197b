// The whole core with nothing tied: any presets, any levels on the serial pin, and through the bypass
// any bytes at any pace.
module properties (
    input wire clock, \port.incoming.valid , \panel.options.button_check ,
    input wire \quiz.status.restored , \quiz.status.winner_restored ,
    input wire [7:0] \panel.presses , \quiz.status.presses , lamps
);
  localparam LAMP_LATENCY = 4;

  // The button check shows the contacts on the lamps, and gives them back a cycle after it ends.
  reg [1:0] checked = 0;
  reg [7:0] was_lit = 0;
  reg [8*LAMP_LATENCY-1:0] presses = 0;
  reg fed = 0;
  always @(posedge clock) begin
    checked <= {checked[0], \panel.options.button_check };
    was_lit <= lamps;
    presses <= {presses[8*(LAMP_LATENCY-1)-1:0], \panel.presses };
    fed <= \port.incoming.valid ;
  end
  wire [7:0] lighting = checked == 0 ? lamps & ~was_lit : 8'd0;

  wire restored = \quiz.status.restored && \quiz.status.winner_restored ;

  claim no_lamp_lights_without_its_own_press_or_the_mark_of_a_restoration (
      .when(lighting != 0 && !restored), .holds((lighting & ~presses[8*(LAMP_LATENCY-1)+:8]) == 0));
  claim only_a_contact_is_recorded_as_a_press (
      .when(\quiz.status.presses != 0), .holds(\quiz.status.presses == presses[7:0]));
  example lamp_lights_as_a_byte_arrives (.when(lighting != 0 && fed));
endmodule
