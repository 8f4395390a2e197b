//! The library's Verilog against its Rust, at sizes that the lockstep of the shipped core misses.

use std::fs;
use std::process::Command;
use std::time::Duration;

use parlor_hdl::{
    Bench, Byte, ClassicBuzzer, ClockRate, ContactFilter, Tone, ToneGenerator, UartReceiver,
    UartTransmitter, verilog,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rust_hdl::core::atom::AtomKind;
use rust_hdl::prelude::*;

/// A block's ports but its clock, as pieces of a Verilog bench.
#[derive(Default)]
struct Ports {
    depth: usize,
    declarations: String,
    connections: String,
    inputs: String,
    outputs: String,
}

impl Ports {
    fn of(block: &impl Block) -> Self {
        let mut ports = Self::default();
        block.accept("", &mut ports);
        ports
    }
}

impl Probe for Ports {
    fn visit_start_scope(&mut self, _name: &str, _block: &dyn Block) {
        self.depth += 1;
    }

    fn visit_end_scope(&mut self, _name: &str, _block: &dyn Block) {
        self.depth -= 1;
    }

    fn visit_atom(&mut self, name: &str, signal: &dyn Atom) {
        if self.depth > 1 || name == "clock" {
            return;
        }
        let kind = match signal.kind() {
            AtomKind::InputParameter => {
                self.inputs += &format!("{name} = {}; ", signal.verilog());
                "reg"
            }
            AtomKind::OutputParameter => {
                self.outputs += &format!(" && {name} === {}", signal.verilog());
                "wire"
            }
            _ => return,
        };
        self.declarations += &format!("{kind} [{}:0] {name};\n", signal.bits() - 1);
        self.connections += &format!(", .{name}({name})");
    }
}

/// Plays `cycles` of `drive` on the Rust, and requires the same outputs from Icarus in each.
fn assert_same<B: Block>(
    make: impl Fn() -> B,
    clock: fn(&mut B) -> &mut Signal<In, Clock>,
    cycles: u32,
    drive: impl Fn(&mut B, &mut ChaCha8Rng),
) {
    let (mut bench, mut random) = (Bench::new(make(), clock), ChaCha8Rng::seed_from_u64(1));
    let (mut steps, mut outputs_seen) = (String::new(), Vec::new());
    for cycle in 0..cycles {
        drive(&mut bench, &mut random);
        bench.settle();
        let Ports {
            inputs, outputs, ..
        } = Ports::of(&*bench);
        steps += &format!("{inputs} #1 cycle({cycle}, 1{outputs});\n");
        outputs_seen.push(outputs);
        bench.step();
    }
    outputs_seen.dedup();
    assert!(
        outputs_seen.len() > 10,
        "the run is too quiet to show anything"
    );

    let Ports {
        declarations,
        connections,
        ..
    } = Ports::of(&*bench);
    let source = format!(
        "{}
        module bench;
        reg clock = 0;
        {declarations}
        top block(.clock(clock){connections});
        task cycle(input integer number, input same);
            begin if (!same) $display(\"cycle %0d differs\", number); clock = 1; #1 clock = 0; end
        endtask
        initial begin #1 {steps} $display(\"done\"); end
        endmodule",
        verilog::generate(make()).unwrap()
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bench.v"), source).unwrap();
    let run = |program: &str, file: &str| {
        let output = Command::new(program)
            .arg(file)
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    run("iverilog", "bench.v");
    assert_eq!(run("vvp", "a.out").lines().next(), Some("done"));
}

/// Flips a contact about once in `cycles`.
fn wander(contact: &mut bool, cycles: u32, random: &mut ChaCha8Rng) {
    *contact ^= random.random_ratio(1, cycles);
}

#[test]
#[ignore = "needs Icarus"]
fn three_seats_at_an_odd_clock_are_the_same_in_icarus() {
    let rate = ClockRate::new(10_500).unwrap();
    let make = || ClassicBuzzer::<3>::with_limit(rate, 12).unwrap();
    assert_same(
        make,
        |it| &mut it.clock,
        6000,
        |buzzer, random| {
            if random.random_ratio(1, 150) {
                buzzer.seats.next = random.random_range(0..8).into();
            }
            wander(&mut buzzer.start.next, 100, random);
            wander(&mut buzzer.up.next, 200, random);
            wander(&mut buzzer.down.next, 200, random);
            let cycles = if buzzer.clear.next { 50 } else { 500 };
            wander(&mut buzzer.clear.next, cycles, random);
        },
    );
}

#[test]
#[ignore = "needs Icarus"]
fn any_tone_is_the_same_in_icarus() {
    assert_same(
        ToneGenerator::default,
        |it| &mut it.clock,
        6000,
        |generator, random| {
            (generator.tick.next, generator.beat.next) = (true, true);
            generator.cue.next.play = random.random_ratio(1, 1500);
            if generator.cue.next.play {
                let length = Duration::from_millis(random.random_range(1000..4000));
                let tone = Tone::new(100_000, random.random_range(200..5000), length);
                generator.cue.next.tone = tone.unwrap();
            }
        },
    );
}

#[test]
#[ignore = "needs Icarus"]
fn longer_filter_is_the_same_in_icarus() {
    let filter = || ContactFilter::new(ClockRate::CU, Duration::from_nanos(200)).unwrap();
    assert_same(
        filter,
        |it| &mut it.clock,
        1000,
        |filter, random| {
            filter.beat.next = random.random();
            wander(&mut filter.closed.next, 30, random);
        },
    );
}

#[test]
#[ignore = "needs Icarus"]
fn slower_uart_is_the_same_in_icarus() {
    let (rate, baud) = (ClockRate::new(1_500_000).unwrap(), 9600);
    let make = || UartTransmitter::new(rate, baud).unwrap();
    assert_same(
        make,
        |it| &mut it.clock,
        5000,
        |transmitter, random| {
            let value = random.random::<u8>().to_bits();
            transmitter.byte_in.next = Byte {
                value,
                valid: random.random(),
            };
        },
    );
    let make = || UartReceiver::new(rate, baud).unwrap();
    assert_same(
        make,
        |it| &mut it.clock,
        5000,
        |receiver, random| wander(&mut receiver.space.next, 200, random),
    );
}
