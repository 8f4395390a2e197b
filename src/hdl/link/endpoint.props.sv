// `remote` is all that the link gives the quiz. The bytes that come in are free.
module properties #(parameter BYTE_CYCLES = 2) (
    input wire clock, \incoming.valid , \remote.set_rules ,
    input wire [7:0] \incoming.value ,
    input wire [31:0] \deframer.crc.checksum ,
    input wire [5:0] \remote.orders ,
    input wire [1:0] \remote.rules.teams ,
    input wire [7:0] \remote.rules.buzz , \remote.rules.answer , \remote.rules.rebound ,
    input wire [7:0] \remote.rules.bonus , \remote.rules.warning
);
  localparam END = 8'hc0, ESCAPE = 8'hdb, FRAME_BYTES = 15, RESIDUE = 32'h2144df1c;
  wire arriving = \incoming.valid ;
  wire [7:0] value = \incoming.value ;
  wire [6:0] commands = {\remote.set_rules , \remote.orders };

  // The proof `uart` shows this.
  reg [$clog2(BYTE_CYCLES)-1:0] too_soon = 0;
  always @(posedge clock)
    if (arriving) too_soon <= BYTE_CYCLES - 1;
    else if (too_soon != 0) too_soon <= too_soon - 1'b1;
  assumption bytes_are_apart (.holds(!arriving || too_soon == 0));

  // A frame that passes is good for one command, before the next byte.
  reg [4:0] length = 0;
  reg passed = 0;
  always @(posedge clock)
    if (arriving) begin
      passed <= value == END && length == FRAME_BYTES && \deframer.crc.checksum == RESIDUE;
      if (value == END) length <= 0;
      else if (value != ESCAPE && length <= FRAME_BYTES) length <= length + 5'd1;
    end else if (commands != 0) passed <= 0;

  function automatic is_bcd(input [7:0] seconds);
    is_bcd = seconds[7:4] <= 9 && seconds[3:0] <= 9;
  endfunction
  claim only_a_checked_frame_gives_an_order (.when(\remote.orders != 0), .holds(passed));
  claim only_a_checked_frame_sets_rules (.when(\remote.set_rules ), .holds(passed));
  claim one_command_at_a_time (.when(commands != 0), .holds((commands & (commands - 7'd1)) == 0));
  claim rules_are_in_range (
      .when(\remote.set_rules ),
      .holds(\remote.rules.teams != 3 && \remote.rules.buzz != 0 && \remote.rules.rebound != 0
          && is_bcd(\remote.rules.buzz ) && is_bcd(\remote.rules.answer )
          && is_bcd(\remote.rules.rebound ) && is_bcd(\remote.rules.bonus )
          && is_bcd(\remote.rules.warning )));

  // A solver is slow to forge a checksum, so the covers get two frames: message, CRC-32 and END.
  localparam [127:0] START = 128'h0106010000000000000000_280a6cb0_c0;
  localparam [127:0] SET_RULES = 128'h0104011730051020050000_912c50fc_c0;
  reg [7:0] sent = 0;
  reg [$clog2(BYTE_CYCLES)-1:0] phase = 0;
  reg chosen = 0, sends_rules = 0;
  always @(posedge clock) begin
    chosen <= 1;
    if (!chosen) sends_rules <= value[0];
    phase <= phase == BYTE_CYCLES - 1 ? '0 : phase + 1'b1;
    if (phase == 1) sent <= sent + 8'd1;
  end
  wire [127:0] frame = sends_rules ? SET_RULES : START;
  wire due = phase == 1 && sent < 16;
  guide host_sends_a_frame (
      .holds(arriving == due && (!due || value == frame[{~sent[3:0], 3'd0}+:8])));
endmodule
