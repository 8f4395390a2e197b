//! Runs the blocks that take long over one job by themselves, while the rest of the core waits.
//!
//! A contact filter counts a thousand cycles, and the framer some three hundred for each message.
//! If every register that is about to change lies in those blocks, nothing else can move until one
//! of their outputs does. The proof `rest` shows that.

use parlor_hdl::ContactFilter;
use parlor_hdl::common::skipping::update_and_count;
use parlor_hdl::core::Core;
use parlor_hdl::spec::time::Cycles;
use rust_hdl::prelude::*;

/// Runs up to `most` cycles, in which the dividers must only count, and tells how many it ran. That
/// is none unless all `pending` registers are in these blocks. The core must be settled afterwards.
///
/// The framer is among them only with somewhere to put its bytes, since the UART would take them.
pub fn run(
    core: &mut Core,
    pending: usize,
    most: Cycles,
    mut sent: Option<&mut Vec<u8>>,
) -> Cycles {
    let framer = &mut core.link.framer;
    let is_sending = sent.is_some() && !framer.ready.val();
    let mut accounted = if is_sending {
        update_and_count(framer)
    } else {
        0
    };
    let mut filters = Vec::new();
    if accounted < pending {
        for filter in core
            .panel
            .contacts
            .filters()
            .filter(|it| it.closed.val() && !it.steady.val())
        {
            accounted += update_and_count(filter);
            filters.push(filter);
        }
    }
    if accounted != pending {
        return 0;
    }
    let outputs =
        |filter: &ContactFilter| [filter.steady.val(), filter.press.val(), filter.ready.val()];
    for cycle in 1..=most {
        let mut moved = false;
        for filter in &mut filters {
            let before = outputs(filter);
            step(*filter, |filter| &mut filter.clock);
            moved |= outputs(filter) != before;
        }
        if is_sending {
            step(framer, |framer| &mut framer.clock);
            moved |= framer.ready.val();
        }
        if moved || cycle == most {
            return cycle;
        }
        // The byte of the last cycle is left for the engine to take, as after any step.
        if let Some(sent) = sent.as_mut().filter(|_| framer.byte_out.val().valid) {
            sent.push(framer.byte_out.val().value.to_u8());
        }
    }
    0
}

fn step<B: Block>(block: &mut B, clock: fn(&mut B) -> &mut Signal<In, Clock>) {
    clock(block).next = Clock { clk: true };
    block.update_all();
    clock(block).next = Clock { clk: false };
    block.update_all();
    while block.has_changed() {
        block.update_all();
    }
}
