use rust_hdl::prelude::*;

use super::Bench;

/// One output for each way in which rust-hdl's Verilog is known to go astray.
#[derive(LogicBlock, Default)]
struct Astray {
    pub way: Signal<In, Bits<3>>,
    pub a: Signal<In, Bits<4>>,
    pub b: Signal<In, Bits<4>>,
    pub level: Signal<In, Signed<4>>,
    pub masked: Signal<Out, Bit>,
    pub over: Signal<Out, Bit>,
    pub widened: Signal<Out, Bits<8>>,
    pub halved: Signal<Out, Bits<4>>,
    pub copied: Signal<Out, Signed<4>>,
}

impl Logic for Astray {
    #[hdl_gen]
    fn update(&mut self) {
        self.masked.next = false;
        self.over.next = false;
        self.widened.next = 0.into();
        self.halved.next = 0.into();
        self.copied.next = self.level.val();
        match self.way.val().index() {
            1 => self.masked.next = self.a.val() & self.b.val() == self.b.val(),
            2 => self.over.next = self.a.val() + self.b.val() > 5,
            3 => self.widened.next = bit_cast::<8, 4>(!self.a.val()),
            4 => self.halved.next = (self.a.val() + 1) >> 1,
            _ => {}
        }
    }
}

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum Phase {
    Driving,
    Waiting,
    Reading,
}

/// Has a state and a tristate pin.
#[derive(LogicBlock, Default)]
struct Poller {
    pub clock: Signal<In, Clock>,
    pub pins: Signal<InOut, Bits<2>>,
    pub seen: Signal<Out, Bits<2>>,
    pad: TristateBuffer<Bits<2>>,
    phase: DFF<Phase>,
    sample: DFF<Bits<2>>,
}

impl Logic for Poller {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, phase, sample);
        Signal::<InOut, Bits<2>>::link(&mut self.pins, &mut self.pad.bus);
        self.pad.write_enable.next = false;
        self.pad.write_data.next = 0.into();
        match self.phase.q.val() {
            Phase::Driving => {
                self.pad.write_enable.next = true;
                self.phase.d.next = Phase::Waiting;
            }
            Phase::Waiting => self.phase.d.next = Phase::Reading,
            _ => {
                self.sample.d.next = self.pad.read_data.val();
                self.phase.d.next = Phase::Driving;
            }
        }
        self.seen.next = self.sample.q.val();
    }
}

#[test]
fn bench_can_go_to_another_thread() {
    let bench = Bench::new(DFF::<Bit>::default(), |block| &mut block.clock);
    assert!(!std::thread::spawn(move || bench.q.val()).join().unwrap());
}

#[test]
fn trace_of_a_block_with_no_clock_gives_each_input_its_own_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench::unclocked(Astray::default());
    bench.trace(folder.path().join("a.vcd")).unwrap();
    for a in [5, 6] {
        bench.a.next = a.into();
        bench.settle();
    }
    drop(bench);
    let trace = std::fs::read_to_string(folder.path().join("a.vcd")).unwrap();
    assert!(trace.contains("b101 \"\n#10\nb110 \"\n#20\n"), "{trace}");
}

#[test]
fn replay_of_a_bench_that_has_run_is_refused() {
    let mut bench = Bench::new(DFF::<Bit>::default(), |block| &mut block.clock);
    bench.step();
    assert!(
        bench
            .replay(|_| {})
            .unwrap_err()
            .to_string()
            .contains("already run")
    );
}

#[test]
#[ignore = "needs Yosys"]
fn each_known_difference_is_named_with_ice40_tools() {
    let replay = |way: u64| {
        Bench::unclocked(Astray::default()).replay(|bench| {
            bench.way.next = way.into();
            for both in 0..256 {
                (bench.a.next, bench.b.next) = ((both % 16).into(), (both / 16).into());
                bench.level.next = (both as i64 % 15 - 7).into();
                bench.settle();
            }
        })
    };
    replay(0).unwrap();
    for (way, cause) in [
        (1, "cycle 0 (0 ns), masked is 1 in Rust, but 0 in"),
        (2, "cycle 31 (310 ns), over is 0 in Rust, but 1 in"),
        (3, "cycle 0 (0 ns), widened is 15 in Rust, but 255 in"),
        (4, "cycle 15 (150 ns), halved is 0 in Rust, but 8 in"),
    ] {
        let error = replay(way).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "needs Yosys"]
fn states_and_tristate_pins_raise_no_false_alarm_with_ice40_tools() {
    let mut bench = Bench::new(Poller::default(), |block| &mut block.clock);
    let steps = |bench: &mut Bench<Poller>| {
        for level in [1, 3, 2] {
            bench.step();
            bench.pins.next = level.into();
            bench.run(2);
            assert_eq!(bench.seen.val(), level);
        }
    };
    bench.replay(steps).unwrap();
}
