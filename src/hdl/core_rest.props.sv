// What the `rust` engine relies on when it skips. The core is idle in a cycle if every flop but the
// dividers' counts is about to keep its value, each divider is holding or merely counting, and no
// memory is being read or written.
// These claims take an idle cycle to the next one; by repeating them, the engine may jump.
//
// It also runs the contact filters and the framer by themselves while all else is idle. So the
// claims are of a cycle in which those may be busy, as long as their outputs hold.
//
// `other_flops_changed` compares this cycle with the last, over every flop in the netlist that is
// not a `.q` port here, nor in a block whose `flops_changed` is.
module properties #(parameter SHORT_TIMERS = 0) (
    input wire clock, inputs_changed, outputs_changed, other_flops_changed, memory_in_use,
    input wire \inputs.start , \bypass.attached ,
    input wire \panel.contacts.seats.flops_changed , \panel.contacts.clear.flops_changed ,
    input wire \panel.contacts.start.flops_changed , \panel.contacts.up.flops_changed ,
    input wire \panel.contacts.down.flops_changed , \link.framer.flops_changed ,
    input wire [7:0] \panel.contacts.seats_closed , \panel.contacts.presses ,
    input wire [7:0] \panel.contacts.seats_down ,
    input wire [6:0] \panel.contacts.host ,
    input wire \panel.contacts.clear_closed , \panel.contacts.start_closed ,
    input wire \panel.contacts.up_closed , \panel.contacts.down_closed ,
    input wire \panel.contacts.reset , \panel.contacts.beat , \panel.contacts.clear.steady ,
    input wire \link.framer.send , \link.framer.line_ready , \link.framer.ready ,
    input wire \timebase.prescaler.restart , \timebase.prescaler.elapsed ,
    input wire [15:0] \timebase.prescaler.free_count.q ,
    input wire \timebase.second.restart , \timebase.second.elapsed ,
    input wire [27:0] \timebase.second.free_count.q
);
  wire [1:0] was_quiet, stepped, carries_on, ends_on_time, counted;
  divider_watch #(16) prescaler (
      clock, \timebase.prescaler.restart , \timebase.prescaler.elapsed ,
      \timebase.prescaler.free_count.q ,
      was_quiet[0], stepped[0], carries_on[0], ends_on_time[0], counted[0]);
  divider_watch #(28) second (
      clock, \timebase.second.restart , \timebase.second.elapsed , \timebase.second.free_count.q ,
      was_quiet[1], stepped[1], carries_on[1], ends_on_time[1], counted[1]);
  wire elapsing = \timebase.prescaler.elapsed || \timebase.second.elapsed ;

  wire framing = \link.framer.flops_changed ;
  wire filtering = \panel.contacts.seats.flops_changed || \panel.contacts.clear.flops_changed
      || \panel.contacts.start.flops_changed || \panel.contacts.up.flops_changed
      || \panel.contacts.down.flops_changed ;
  wire [14:0] busy_inputs = {
    \panel.contacts.seats_closed , \panel.contacts.clear_closed , \panel.contacts.start_closed ,
    \panel.contacts.up_closed , \panel.contacts.down_closed , \panel.contacts.reset ,
    \panel.contacts.beat , \link.framer.line_ready };
  wire [24:0] busy_outputs = {
    \panel.contacts.presses , \panel.contacts.seats_down , \panel.contacts.host ,
    \panel.contacts.clear.steady , \link.framer.ready };

  // The last cycle was idle and the inputs have held. A cycle later, we see what that led to.
  reg powered = 0, should_rest = 0, was_wholly_idle = 0, used_memory = 0;
  reg [14:0] old_inputs = 0;
  reg [24:0] old_outputs = 0;
  wire skipped = powered && !other_flops_changed && !used_memory && &was_quiet && !inputs_changed
      && busy_outputs == old_outputs && (!framing || \bypass.attached );
  always @(posedge clock) begin
    {powered, should_rest, was_wholly_idle} <= {1'b1, skipped && !elapsing, !framing && !filtering};
    {used_memory, old_inputs, old_outputs} <= {memory_in_use, busy_inputs, busy_outputs};
  end

  claim dividers_count_down_by_one_or_hold (.when(skipped), .holds(&stepped));
  claim dividers_elapse_just_when_they_pass_zero (.when(skipped), .holds(&ends_on_time));
  claim outputs_hold (.when(skipped && !framing), .holds(!outputs_changed));
  claim no_other_flop_wakes (.when(should_rest), .holds(!other_flops_changed));
  claim busy_blocks_keep_their_inputs (
      .when(skipped), .holds(busy_inputs == old_inputs && !\link.framer.send ));
  claim idle_blocks_stay_idle (.when(should_rest && was_wholly_idle), .holds(!framing && !filtering));
  claim memory_stays_unused (.when(skipped), .holds(!memory_in_use));
  claim dividers_carry_on_as_they_were (.when(should_rest), .holds(&was_quiet && &carries_on));

  if (SHORT_TIMERS) begin : playing
    localparam START_CYCLE = 32;
    reg [5:0] cycle = 0;
    always @(posedge clock) if (cycle <= START_CYCLE) cycle <= cycle + 6'd1;
    guide host_presses_start (
        .holds(\inputs.start == (cycle >= START_CYCLE) && inputs_changed == (cycle == START_CYCLE)));
    example both_dividers_count_at_rest (.when(should_rest && &counted));
    example filter_counts_while_all_else_rests (.when(skipped && filtering));
    example rest_ends_as_a_divider_elapses (.when(skipped && elapsing));
  end
endmodule

// Judges what a divider did in the last cycle, as `Divider::quiet_cycles` and `skip` see it.
module divider_watch #(parameter WIDTH = 1) (
    input wire clock, restart, elapsed,
    input wire [WIDTH-1:0] count,
    output wire was_quiet, stepped, carries_on, ends_on_time, counted
);
  reg [WIDTH-1:0] old_count = 0;
  reg reloaded = 0, had_counted = 0;
  always @(posedge clock) {old_count, reloaded, had_counted} <= {count, restart || elapsed, counted};

  assign counted = count != old_count;
  assign was_quiet = !counted || !reloaded;
  assign stepped = !counted || count == old_count - 1'b1;
  assign carries_on = counted == had_counted;
  assign ends_on_time = elapsed == (counted && old_count == 0);
endmodule
