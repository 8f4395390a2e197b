// The classic rules on the whole core, so that blocks which are right but miswired are caught.
// The option switches are tied off, and the link is silent.
module properties #(parameter FILTER = 2, SECOND = 4) (
    input wire clock, \inputs.clear , \inputs.start ,
    input wire [7:0] \inputs.seats , lamps, segments,
    input wire [4:0] \inputs.buttons ,
    input wire [23:0] \inputs.switches ,
    input wire [3:0] digits,
    input wire \panel.host.clear , \panel.host.start ,
    input wire [7:0] \panel.presses , \quiz.classic.time_limit , \quiz.classic.time_left ,
    input wire [1:0] \quiz.classic.state
);
  localparam CLEARED = 0, OPEN = 1, WON = 2, TIMED_OUT = 3;
  localparam START_BUTTON = 1, CLEAR_BUTTON = 3;
  // Cycles from a contact's last filtered cycle to its press, and from a press to its lamp.
  localparam PRESS_LATENCY = 4, LAMP_LATENCY = 4;

  wire clear = \panel.host.clear , start = \panel.host.start ;
  wire [7:0] presses = \panel.presses , time_left = \quiz.classic.time_left ;
  wire [1:0] state = \quiz.classic.state ;

  // From the pins to the presses. Each contact is in parallel with its stand-in on the shield.
  wire [9:0] closed = {
    \inputs.clear || \inputs.buttons [CLEAR_BUTTON],
    \inputs.start || \inputs.buttons [START_BUTTON],
    \inputs.seats | \inputs.switches [7:0]
  };
  reg [10*(FILTER+PRESS_LATENCY)-1:0] history = 0;
  always @(posedge clock) history <= {history[10*(FILTER+PRESS_LATENCY-1)-1:0], closed};
  reg [9:0] unbroken;
  always @* begin
    unbroken = '1;
    for (integer ago = PRESS_LATENCY; ago < PRESS_LATENCY + FILTER; ago++)
      unbroken = unbroken & history[10*(ago-1)+:10];
  end
  wire [8:0] fresh = unbroken[8:0] & ~history[10*(FILTER+PRESS_LATENCY-1)+:9];
  claim every_press_is_its_own_contact_at_the_same_delay (
      .when({start, presses} != 0), .holds(({start, presses} & ~fresh) == 0));
  claim closed_clear_clears (.when(unbroken[9]), .holds(clear));

  // From the presses to the lamps: who pressed first in this round, and how long ago.
  reg started = 0, timed_out = 0, was_clear = 0;
  reg [7:0] earliest = 0, held = 0;
  reg [2:0] age = 0;
  always @(posedge clock) begin
    was_clear <= clear;
    held <= was_clear ? 8'd0 : lamps;
    if (clear) {started, timed_out, earliest, age} <= 0;
    else begin
      if (start) started <= 1;
      if (state == TIMED_OUT) timed_out <= 1;
      if (earliest != 0) age <= age + {2'd0, age < LAMP_LATENCY};
      else if (state == OPEN && presses != 0) {earliest, age} <= {presses, 3'd1};
    end
  end
  // The lamps are a flop behind, so they outlast clear by a cycle.
  wire lit = lamps != 0 && !was_clear;

  claim at_most_one_lamp (.when(lamps != 0), .holds((lamps & (lamps - 8'd1)) == 0));
  claim earliest_press_wins (.when(age == LAMP_LATENCY), .holds((lamps & earliest) != 0));
  claim no_lamp_without_a_press_in_time (.when(lit), .holds(age == LAMP_LATENCY));
  claim lamp_holds_until_clear (.when(held != 0), .holds(lamps == held));
  claim nobody_wins_before_start (.when(!started), .holds(state == CLEARED && !lit));
  claim start_opens_the_round (.when(started), .holds(state != CLEARED));
  claim nobody_wins_after_timeout (.when(timed_out), .holds(state == TIMED_OUT && lamps == 0));
  claim won_and_timed_out_never_both_hold (
      .when(earliest != 0 || state == WON), .holds(earliest != 0 && state == WON && !timed_out));

  // The clock, which shows each second two cycles after it ends.
  function automatic [7:0] one_less(input [7:0] bcd);
    one_less = bcd[3:0] == 0 ? {bcd[7:4] - 4'd1, 4'd9} : bcd - 8'd1;
  endfunction
  reg [7:0] seconds_left = 0, was_left = 0;
  reg [$clog2(SECOND)-1:0] phase = 0;
  always @(posedge clock) begin
    was_left <= seconds_left;
    if (state == CLEARED) {seconds_left, was_left, phase} <= {{2{\quiz.classic.time_limit }}, $bits(phase)'(0)};
    else if (state == OPEN && presses == 0) begin
      phase <= phase == SECOND - 1 ? '0 : phase + 1'b1;
      if (phase == SECOND - 1) seconds_left <= one_less(seconds_left);
    end
  end
  claim round_is_open_for_exactly_its_limit (
      .when(started), .holds((state == TIMED_OUT) == (seconds_left == 0)));
  claim clock_counts_down_and_freezes (.when(started), .holds(time_left == was_left));
  claim clock_shows_only_bcd (.when(started), .holds(time_left[7:4] <= 9 && time_left[3:0] <= 9));

  reg [11:0] shown = 0;
  always @(posedge clock) shown <= {digits, segments};
  claim at_most_one_digit_is_on (.when(digits != 0), .holds((digits & (digits - 4'd1)) == 0));
  claim segments_change_only_in_the_dark (
      .when(segments != shown[7:0]), .holds(digits == 0 && shown[11:8] == 0));

  example last_seat_wins (.when(lamps[7]));
endmodule
