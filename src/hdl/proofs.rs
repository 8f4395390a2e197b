//! Every proof: its block, its sizes and its properties.

use parlor_kit::proof::{Circuit, Method, Proof, USUAL_DEPTH};

use crate::board::cu_v2::CuV2;
use crate::common::contact_filter::ContactFilter;
use crate::common::timebase::Timebase;
use crate::common::uart::UartReceiver;
use crate::contest::quiz::ContestQuiz;
use crate::core::Core;
use crate::link::deframer::BYTE_CYCLES;
use crate::link::endpoint::Endpoint;
use crate::nim::evaluator::NimEvaluator;
use crate::quiz::bcd_counter::BcdDownCounter;
use crate::quiz::limit::TimeLimit;
use crate::quiz::priority_latch::PriorityLatch;
use crate::quiz::round::Round;
use crate::quiz::seven_segment::SevenSegmentMux;
use crate::spec::panel::{NIM_HEAP_BITS, NIM_HEAPS, PRESET_SWITCH, SEATS, SWITCHES};
use crate::spec::rules::EARLY_LOCKOUT;
use crate::spec::time::{Timing, ticks};

/// Short enough for a solver to play whole rounds.
const SHORT: Timing = Timing {
    contact_filter: 3,
    tick: 4,
    tick_fraction: 0,
    second: 5,
    serial_bit: 4,
};

/// Makes [`PROOFS`].
macro_rules! proofs {
    ($($name:ident: $about:literal {
        block: $block:expr,
        properties: $properties:ident,
        $(parameters: { $($parameter:ident: $value:expr),+ },)?
        $(tied_low: { $($input:literal: $bits:expr),+ },)?
        $(method: $method:ident,)?
        $(cover_depth: $depth:expr,)?
    })+) => {
        pub const PROOFS: &[Proof] = &[$(Proof {
            name: stringify!($name),
            about: $about,
            circuit: &|| Circuit::of($block),
            properties: crate::properties::$properties,
            parameters: &[$($((stringify!($parameter), $value as u64)),+)?],
            tied_low: &[$($(($input, $bits)),+)?],
            method: [$(Method::$method,)? Method::Pdr][0],
            cover_depth: [$($depth,)? USUAL_DEPTH][0],
            forgets_memories: true,
        }),+];
    };
}

proofs! {
    priority_latch: "one winner, the earliest, held until clear; ties go round" {
        block: PriorityLatch::<SEATS>::default(),
        properties: PRIORITY_LATCH,
    }
    round: "a round opens on start, ends once, and holds until clear" {
        block: Round::default(),
        properties: ROUND,
    }
    bcd_counter: "the counter holds only BCD, steps down by one, and stays at 00" {
        block: BcdDownCounter::default(),
        properties: BCD_COUNTER,
    }
    limit: "the time limit stays within 01 to 99, and moves by one" {
        block: TimeLimit::default(),
        properties: LIMIT,
    }
    seven_segment: "at most one digit is on, and segments change only while none is" {
        block: SevenSegmentMux::default(),
        properties: SEVEN_SEGMENT,
    }
    contact_filter: "no pulse shorter than 10 µs counts, and no bounce counts twice" {
        block: ContactFilter::of_cycles(Timing::REAL.contact_filter),
        properties: CONTACT_FILTER,
        parameters: { LENGTH: Timing::REAL.contact_filter },
        method: EveryState,
        cover_depth: 1100,
    }
    timebase: "every tick and every second is exact, at their real lengths" {
        block: Timebase::with_timing(Timing::REAL),
        properties: TIMEBASE,
        parameters: { TICK: Timing::REAL.tick, SECOND: Timing::REAL.second },
    }
    timebase_short: "the same with short lengths, where the covers span whole periods" {
        block: Timebase::with_timing(SHORT),
        properties: TIMEBASE,
        parameters: { TICK: SHORT.tick, SECOND: SHORT.second },
    }
    nim_4x4: "the Nim evaluator is right in every position, at the shipped size" {
        block: NimEvaluator::<NIM_HEAPS, NIM_HEAP_BITS>::default(),
        properties: NIM_EVALUATOR,
        parameters: { HEAPS: NIM_HEAPS, WIDTH: NIM_HEAP_BITS },
    }
    nim_8x8: "the Nim evaluator is right in all 2^64 positions of eight 8-bit heaps" {
        block: NimEvaluator::<8, 8>::default(),
        properties: NIM_EVALUATOR,
        parameters: { HEAPS: 8, WIDTH: 8 },
    }
    core: "the classic rules hold from the core's inputs to its lamps, with short timers" {
        block: Core::new(SHORT),
        properties: CORE,
        parameters: { FILTER: SHORT.contact_filter, SECOND: SHORT.second },
        tied_low: {
            "inputs.switches": PRESET_SWITCH..SWITCHES,
            "serial_space_in": 0..1,
            "bypass.attached": 0..1
        },
    }
    pad_ring: "the seats and start, sampled in their I/O cells, reach the core in two cycles" {
        block: CuV2::default(),
        properties: PAD_RING,
    }
    contest: "under any rules and orders, no seat wins while locked out or paused" {
        block: ContestQuiz::default(),
        properties: CONTEST,
        parameters: { LOCKOUT_TICKS: ticks(EARLY_LOCKOUT) },
    }
    uart: "whatever the line does, bytes come far enough apart for the link" {
        block: UartReceiver::of_cycles(Timing::REAL.serial_bit),
        properties: UART,
        parameters: { BYTE_CYCLES: BYTE_CYCLES },
        method: EveryState,
        cover_depth: 1100,
    }
    link: "only a frame that passed its check gives an order, or rules, which are in range" {
        block: Endpoint::default(),
        properties: LINK,
        parameters: { BYTE_CYCLES: BYTE_CYCLES },
        cover_depth: 250,
    }
    core_linked: "whatever the link is fed, it forges no press, and a restored winner is marked" {
        block: Core::new(SHORT),
        properties: CORE_LINKED,
    }
    rest: "nothing wakes while only dividers, filters or the framer run, so skipping is exact" {
        block: Core::new(Timing::REAL),
        properties: CORE_REST,
        parameters: { SHORT_TIMERS: 0 },
        method: Induction,
    }
    rest_short: "the same with short timers, where the covers reach an open round" {
        block: Core::new(Timing { tick: 12, second: 48, ..SHORT }),
        properties: CORE_REST,
        parameters: { SHORT_TIMERS: 1 },
        method: Induction,
        cover_depth: 100,
    }
}
