// The quiz under any rules and any orders, from buttons or link. Ticks and seconds come at any time.
module properties #(parameter LOCKOUT_TICKS = 1) (
    input wire clock, reset, tick, suspended, \remote.set_rules ,
    input wire [2:0] preset,
    input wire [7:0] presses, lamps, \status.time_left ,
    input wire [1:0] \remote.rules.teams , \status.rules.teams , \status.rules.early ,
    input wire [7:0] \remote.rules.buzz , \remote.rules.answer , \remote.rules.rebound ,
    input wire [7:0] \remote.rules.bonus ,
    input wire [44:0] \rule_book.rules ,
    input wire [1:0] \classic.state ,
    input wire \rule_book.changing , \moderator.orders.clear , \moderator.orders.rebound ,
    input wire [3:0] \moderator.question.stage ,
    input wire \moderator.paused , \moderator.orders.restore ,
    input wire \remote.restoration.won , \status.restored , \status.winner_restored ,
    input wire [2:0] \remote.restoration.seat ,
    input wire [7:0] \remote.restoration.locked , \classic.latch.winner , \status.presses ,
    input wire [7:0] \status.standing.winner ,
    input wire \moderator.question.decided , \moderator.question.in_bonus
);
  localparam CLEARED = 0, OPEN = 1, LOCKOUT = 2, TWO_OF_FOUR = 1, FOUR_OF_TWO = 2;
  localparam READING = 0, WIPING = 3, LATENCY = 3, RESTORE_LATENCY = 4;
  wire open = \classic.state == OPEN, paused = \moderator.paused ;
  wire [1:0] teams = \status.rules.teams ;

  function automatic is_bcd(input [7:0] seconds);
    is_bcd = seconds[7:4] <= 9 && seconds[3:0] <= 9;
  endfunction

  // The proofs `link` and `contact_filter` show the last two.
  reg powered = 0;
  reg [8*LATENCY-1:0] pressed = 0;
  always @(posedge clock) {powered, pressed} <= {1'b1, pressed[8*(LATENCY-1)-1:0], presses};
  assumption power_up_brings_reset (.holds(powered || reset));
  assumption rules_are_in_range (
      .holds(!\remote.set_rules || \remote.rules.teams != 3 && \remote.rules.buzz != 0
          && is_bcd(\remote.rules.buzz ) && is_bcd(\remote.rules.answer )
          && is_bcd(\remote.rules.rebound ) && is_bcd(\remote.rules.bonus )));
  assumption presses_of_a_seat_are_three_cycles_apart (
      .holds((presses & (pressed[7:0] | pressed[15:8])) == 0));

  // The proof `link` gives each order a frame of its own, which takes far longer.
  reg [RESTORE_LATENCY-1:0] restoring = 0;
  always @(posedge clock) restoring <= {restoring[RESTORE_LATENCY-2:0], \moderator.orders.restore };
  assumption restorations_are_five_cycles_apart (.holds(!\moderator.orders.restore || restoring == 0));

  // Who answered wrongly in this question, and who is on a side with them.
  reg [7:0] wrong = 0, teammates = 0, side;
  always @*
    for (integer seat = 0; seat < 8; seat++)
      side[seat] = teams == TWO_OF_FOUR ? lamps[seat/4*4+:4] != 0
          : teams == FOUR_OF_TWO && lamps[seat/2*2+:2] != 0;
  always @(posedge clock)
    if (\moderator.orders.clear ) {wrong, teammates} <= 0;
    else if (\moderator.orders.restore ) {wrong, teammates} <= {\remote.restoration.locked , 8'd0};
    else if (\moderator.orders.rebound && \moderator.question.decided
        && !\moderator.question.in_bonus )
      {wrong, teammates} <= {wrong | lamps, teammates | side & ~lamps};

  // Who pressed early, fewer than LOCKOUT_TICKS ago. Only a change of rules forgives that.
  wire too_early = \status.rules.early == LOCKOUT && !suspended
      && \moderator.question.stage == READING && (open || \classic.state == CLEARED);
  reg [7:0] just_early = 0;
  reg forgiven = 0;
  always @(posedge clock) {just_early, forgiven} <= {too_early ? presses : 8'd0, \rule_book.changing };
  wire [7:0] hasty;
  for (genvar seat = 0; seat < 8; seat++) begin : lockouts
    reg [$clog2(LOCKOUT_TICKS+1)-1:0] ticks_left = 0;
    reg serving = 0;
    always @(posedge clock)
      if (forgiven) {serving, ticks_left} <= 0;
      else if (just_early[seat]) {serving, ticks_left} <= {1'b1, $bits(ticks_left)'(LOCKOUT_TICKS)};
      else if (tick && serving) {serving, ticks_left} <= {ticks_left != 0, ticks_left - 1'b1};
    assign hasty[seat] = serving;
  end

  // A lamp lights by the latch's verdict, or else by a restoration.
  reg [7:0] was_lit = 0, was_seated = 0, last_presses = 0;
  reg [8*RESTORE_LATENCY-1:0] asked_for = 0;
  wire [7:0] winning = lamps & ~was_lit & \classic.latch.winner , seated = lamps & ~was_lit & ~winning;
  wire [7:0] asking =
      \moderator.orders.restore && \remote.restoration.won ? 8'd1 << \remote.restoration.seat : 8'd0;
  always @(posedge clock) begin
    {was_lit, was_seated, last_presses} <= {lamps, seated, presses};
    asked_for <= {asking, asked_for[8*RESTORE_LATENCY-1:8]};
  end

  // A verdict comes only LATENCY cycles after its press, so it is enough to follow each that far.
  wire [7:0] tries = open ? presses : 8'd0;
  reg [8*LATENCY-1:0] in_time = 0, by_wrong = 0, by_teammate = 0, by_hasty = 0, in_pause = 0;
  always @(posedge clock) begin
    in_time <= {tries, in_time[8*LATENCY-1:8]};
    by_wrong <= {tries & wrong, by_wrong[8*LATENCY-1:8]};
    by_teammate <= {tries & teammates, by_teammate[8*LATENCY-1:8]};
    by_hasty <= {tries & hasty, by_hasty[8*LATENCY-1:8]};
    in_pause <= {paused ? tries : 8'd0, in_pause[8*LATENCY-1:8]};
  end

  claim at_most_one_winner (.when(lamps != 0), .holds((lamps & (lamps - 8'd1)) == 0));
  claim winner_pressed_in_an_open_round (.when(winning != 0), .holds((winning & ~in_time[7:0]) == 0));
  claim wrong_answer_locks_its_seat_out (
      .when(by_wrong[7:0] != 0), .holds((winning & by_wrong[7:0]) == 0));
  claim wrong_answer_locks_its_team_out (
      .when(by_teammate[7:0] != 0), .holds((winning & by_teammate[7:0]) == 0));
  claim early_press_locks_its_seat_out (
      .when(by_hasty[7:0] != 0), .holds((winning & by_hasty[7:0]) == 0));
  claim press_in_a_pause_never_wins (.when(in_pause[7:0] != 0), .holds(winning == 0));
  // A restoration pauses at once, and takes a cycle to wipe a verdict that was on its way.
  claim no_lamp_lights_in_a_pause (
      .when(paused && \moderator.question.stage != WIPING), .holds(winning == 0));
  claim only_the_seat_asked_for_is_restored (.when(seated != 0), .holds(seated == asked_for[7:0]));
  claim restored_winner_is_recorded_as_restored (
      .when(was_seated != 0),
      .holds(\status.restored && \status.winner_restored && \status.standing.winner == was_seated));
  claim no_order_is_recorded_as_a_press (
      .when(\status.presses != 0), .holds(\status.presses == last_presses));
  claim decided_question_has_a_winner (.when(\moderator.question.decided ), .holds(lamps != 0));
  claim clock_shows_only_bcd (.when(\status.time_left != 0), .holds(is_bcd(\status.time_left )));

  reg [44:0] old_rules = 0;
  reg [2:0] old_preset = 0;
  reg moved = 0, may_change = 0;
  always @(posedge clock) begin
    {old_rules, old_preset, moved} <= {\rule_book.rules , preset, preset != old_preset};
    may_change <= \remote.set_rules || reset || moved;
  end
  claim rules_change_only_when_set (.when(\rule_book.rules != old_rules), .holds(may_change));

  example other_side_wins_a_rebound (.when(winning != 0 && teammates != 0));
  example bonus_is_reached (.when(\moderator.question.in_bonus ));
  example bonus_is_restored (.when(seated != 0 && \moderator.question.in_bonus ));
endmodule
