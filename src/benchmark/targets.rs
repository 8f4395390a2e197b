//! What the project aims for, and whether a run's figures reach it.

#[cfg(test)]
mod tests;

use parlor_hdl::spec::panel::SEATS;

use super::circuits::Circuit;
use super::engines::{RUST, VERILOG};
use super::figures::Figures;
use super::phone_races::Races;
use super::stones::StonesRace;
use super::target::Bound::{AtLeast, AtMost};
use super::target::{Target, target};
use super::true_clock::RESTLESS;

const LUTS_A_SEAT: f64 = 53.0;

/// The targets for which `figures` has a measurement.
pub fn judge(figures: &Figures) -> Vec<Target> {
    let groups = [circuit, simulators, console, games];
    groups
        .iter()
        .flat_map(|group| group(figures))
        .flatten()
        .collect()
}

fn circuit(figures: &Figures) -> Vec<Option<Target>> {
    let (fairness, classic) = (figures.fairness.as_ref(), figures.classic.as_ref());
    let boards = figures.boards.iter().map(Circuit::worst_mhz);
    let export = figures.export.as_ref().map(|export| &export.circuit);
    vec![
        target(
            ("order_resolution", "Order resolution"),
            Some("20 ns"),
            (AtMost(10.0), "ns"),
            fairness.map(|fairness| fairness.order_resolution_ns as f64),
        ),
        target(
            ("shortest_pulse", "Shortest pulse that counts"),
            Some("accepts 100 ns"),
            (AtLeast(10.0), "µs"),
            fairness.map(|fairness| fairness.shortest_pulse_ns as f64 / 1e3),
        ),
        target(
            ("classic_luts", "Size, classic circuit, 8 seats"),
            Some("53 a seat"),
            (AtMost(LUTS_A_SEAT * SEATS as f64), "LUT4s"),
            classic.map(|classic| classic.size.luts as f64),
        ),
        target(
            ("classic_mhz", "Frequency, classic circuit, worst seed"),
            Some("151 MHz"),
            (AtLeast(152.0), "MHz"),
            classic.map(Circuit::worst_mhz),
        ),
        target(
            ("boards_mhz", "Frequency, both boards, worst seed"),
            None,
            (AtLeast(110.0), "MHz"),
            boards.reduce(f64::min),
        ),
        target(
            ("export_luts", "Size, exported buzzer"),
            None,
            (AtMost(LUTS_A_SEAT * SEATS as f64), "LUT4s"),
            export.map(|export| export.size.luts as f64),
        ),
        target(
            ("export_mhz", "Frequency, exported buzzer, worst seed"),
            None,
            (AtLeast(152.0), "MHz"),
            export.map(Circuit::worst_mhz),
        ),
    ]
}

fn simulators(figures: &Figures) -> Vec<Option<Target>> {
    let rate = |name| {
        let mut engines = figures.engines.iter();
        Some(engines.find(|rate| rate.name == name)?.cycles_per_second)
    };
    let usual = || figures.true_clock.iter().filter(|run| !run.is_idiom);
    let idioms = figures
        .true_clock
        .iter()
        .filter(|run| run.is_idiom && run.name != RESTLESS);
    vec![
        target(
            ("grade_time", "Grading a design at 50 MHz"),
            None,
            (AtMost(30.0), "s"),
            figures
                .grade
                .first()
                .map(|grading| (10.0 * grading.seconds).ceil() / 10.0),
        ),
        target(
            ("rust_speedup", "`rust` engine's rate against Verilator's"),
            None,
            (AtLeast(100.0), "times"),
            // Rounded down, so that a near miss never reads as a pass.
            (rate(RUST).zip(rate(VERILOG))).map(|(rust, verilog)| (rust / verilog).floor()),
        ),
        target(
            (
                "netlist_speedup",
                "Netlist engine against Verilator, slowest usual design",
            ),
            None,
            (AtLeast(1000.0), "times"),
            usual()
                .map(|run| run.against_verilator().floor())
                .reduce(f64::min),
        ),
        target(
            ("netlist_time", "300 s of the slowest of those, with Yosys"),
            None,
            (AtMost(5.0), "s"),
            usual()
                .map(|run| (100.0 * 300.0 / run.against_real_time()).ceil() / 100.0)
                .reduce(f64::max),
        ),
        target(
            (
                "netlist_idioms",
                "Slowest idiom but the LFSR, against real time",
            ),
            None,
            (AtLeast(1.0), "times"),
            idioms
                .map(|run| (10.0 * run.against_real_time()).floor() / 10.0)
                .reduce(f64::min),
        ),
    ]
}

fn console(figures: &Figures) -> Vec<Option<Target>> {
    let console = figures.console.as_ref();
    let (tapping, phones) = (
        console.map(|console| &console.tapping),
        figures.phones.as_ref(),
    );
    vec![
        target(
            ("key_to_lamp", "Key to lamp, 95th percentile"),
            None,
            (AtMost(50.0), "ms"),
            console.map(|console| console.alone.key_to_lamp.p95_ms),
        ),
        target(
            ("key_to_lamp_watched", "The same with fifty viewers"),
            None,
            (AtMost(50.0), "ms"),
            console.map(|console| console.watched.key_to_lamp.p95_ms),
        ),
        target(
            ("real_time_cpu", "Share of one core for real time"),
            None,
            (AtMost(99.0), "%"),
            // A board that falls behind would need that much more.
            console.and_then(|console| Some((console.cpu_percent? / console.pace).round())),
        ),
        target(
            (
                "long_match",
                "Time to open a match of ten times the questions",
            ),
            None,
            (AtMost(15.0), "times"),
            (figures.matches.first().zip(figures.matches.last()))
                .map(|(short, long)| (10.0 * long.open_ms / short.open_ms).ceil() / 10.0),
        ),
        target(
            ("press_cost", "A press's cost to the simulator"),
            None,
            (AtMost(5.0), "ms"),
            tapping.map(|tapping| tapping.press_ms),
        ),
        target(
            (
                "tapping_lost",
                "Presses and orders lost to eight tapping players",
            ),
            None,
            (AtMost(0.0), "lost"),
            tapping.map(|it| (it.presses.abs_diff(it.counted) + it.refused) as f64),
        ),
        target(
            (
                "phone_lead",
                "Races between phones that a lead of 10 ms wins",
            ),
            None,
            (AtLeast(99.0), "%"),
            phones.map(|it| {
                let share = |races: &Races| races.percent(races.by_stamp);
                share(&it.modelled)
                    .min(share(&it.live))
                    .min(share(&it.crowded))
            }),
        ),
        target(
            ("phone_verdict", "Touch to verdict, worst"),
            None,
            (AtMost(250.0), "ms"),
            phones.map(|phones| phones.verdict.worst_ms),
        ),
    ]
}

fn games(figures: &Figures) -> Vec<Option<Target>> {
    let gomoku = figures.gomoku.as_ref();
    let forced_wins = gomoku.and_then(|gomoku| gomoku.forced_wins.as_ref());
    vec![
        target(
            (
                "stones_time",
                "A million stones cases against a C++ loop's time",
            ),
            None,
            (AtMost(100.0), "%"),
            worst_percentage(&figures.stones),
        ),
        target(
            (
                "nim_cases_time",
                "A million Nim cases against a C++ loop's time",
            ),
            None,
            (AtMost(100.0), "%"),
            worst_percentage(&figures.nim_cases),
        ),
        target(
            ("gomoku_speed", "Gomoku nodes a second against figrid's"),
            None,
            (AtLeast(6.0), "times"),
            gomoku.and_then(|gomoku| {
                let peer = gomoku.figrid.as_ref()?.nodes_per_second();
                Some((10.0 * gomoku.parlor.nodes_per_second() / peer).floor() / 10.0)
            }),
        ),
        target(
            ("forced_wins_won", "Forced wins played out and won"),
            None,
            (AtLeast(100.0), "%"),
            forced_wins.map(|wins| (100 * wins.won / wins.positions) as f64),
        ),
        target(
            ("forced_wins_time", "Slowest forced win to be found"),
            None,
            (AtMost(100.0), "ms"),
            forced_wins.map(|wins| wins.slowest_ms.ceil()),
        ),
        target(
            ("battle_time", "The battle's output against `cat`'s time"),
            None,
            (AtMost(4.0), "times"),
            (figures.battle.as_ref())
                .map(|race| (10.0 * race.parlor_seconds / race.cat_seconds).ceil() / 10.0),
        ),
    ]
}

fn worst_percentage(races: &[StonesRace]) -> Option<f64> {
    let percentages = races
        .iter()
        .map(|race| (100.0 * race.parlor_seconds / race.scanf_seconds).ceil());
    percentages.reduce(f64::max)
}
