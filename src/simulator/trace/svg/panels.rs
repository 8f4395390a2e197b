//! The two panels of a diagram: the whole run, and its closest race.

use std::ops::Range;

use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE};

use super::canvas::{Canvas, LANE_PITCH, PLOT, Stretch, is_at_rest};
use super::lane::{History, Lane, Role};
use super::race::Race;

const MOST_TICKS: Cycles = 12;
/// The width of a cut in the time axis.
const CUT: f64 = 76.0;
const MARK_HEIGHT: f64 = 12.0;
const AXIS_HEIGHT: f64 = 26.0;

pub fn draw_run(canvas: &mut Canvas, lanes: &[(Lane, History)], end: Cycles, race: Option<&Race>) {
    let caption = "The 100 MHz circuit, simulated. A raised line is a closed contact.";
    canvas.heading(&format!("The whole run: {}", time(end)), caption);
    let shown: Vec<&(Lane, History)> = lanes
        .iter()
        .filter(|(lane, history)| match lane.role {
            Role::Host | Role::Seat => !history
                .spans
                .iter()
                .all(|span| span.value.is_some_and(is_at_rest)),
            Role::Detail => false,
            Role::State | Role::Lamps | Role::Room => true,
        })
        .collect();
    let stretch = [Stretch {
        cycles: 0..end.max(1),
        across: PLOT,
    }];
    canvas.y += MARK_HEIGHT;
    let down = rows(canvas, shown.len());
    for at in (0..=end).step_by(tick_step(end) as usize) {
        let x = stretch[0].x(at);
        canvas.rule("grid", x, &down);
        canvas.text("note middle", x, down.end + 15.0, &time(at));
    }
    if let Some(race) = race {
        let x = stretch[0].x(race.pressed);
        canvas.rule("mark", x, &(down.start - 2.0..down.start + 10.0));
        canvas.text("note middle", x, down.start - 6.0, "see below");
    }
    for (lane, history) in &shown {
        canvas.lane(lane, &history.spans, &stretch);
    }
    canvas.y += AXIS_HEIGHT;
    for (lane, _) in shown.iter().filter(|(lane, _)| lane.role == Role::State) {
        canvas.legend(lane);
    }
}

pub fn draw_race(canvas: &mut Canvas, lanes: &[(Lane, History)], race: &Race) {
    let title = match race.runner_up {
        Some(_) => "The closest race",
        None => "The winning press",
    };
    let title = format!("{title}, cycle by cycle, at {}", time(race.pressed));
    canvas.heading(&title, &verdict(race));
    let windows = race.windows();
    let mut shown = Vec::new();
    for (lane, _) in lanes.iter().filter(|(lane, _)| lane.role != Role::Room) {
        let mut history = History::new(0);
        for moment in &race.moments {
            history.add(moment.at, (lane.read)(moment));
        }
        let mut changes = history.spans.iter().skip(1);
        if changes.any(|span| windows.iter().any(|window| window.contains(&span.from))) {
            shown.push((lane, history));
        }
    }
    let stretches = lay_out(windows);
    let down = rows(canvas, shown.len() + 1);
    for stretch in &stretches {
        for cycle in stretch.cycles.start..=stretch.cycles.end {
            canvas.rule("grid", stretch.x(cycle), &down);
        }
    }
    for (before, after) in stretches.iter().zip(&stretches[1..]) {
        let x = before.across.end.midpoint(after.across.start);
        let left_out = time(after.cycles.start - before.cycles.end);
        let middle = down.start.midpoint(down.end);
        canvas.rule("cut", x, &(down.start..middle - 20.0));
        canvas.text("note middle", x, middle - 3.0, &left_out);
        canvas.text("note middle", x, middle + 12.0, "pass");
        canvas.rule("cut", x, &(middle + 20.0..down.end));
    }
    let mut free_from = 0.0;
    let mut marks = vec![race.pressed, race.lit];
    marks.extend(race.runner_up.map(|(_, at)| at));
    marks.sort_unstable();
    marks.dedup();
    for at in marks {
        let Some(stretch) = stretches.iter().find(|part| part.cycles.contains(&at)) else {
            continue;
        };
        let x = stretch.x(at);
        let label = match at - race.pressed {
            0 => "0".to_owned(),
            later => format!("+{}", time(later)),
        };
        canvas.rule("mark", x, &(down.start..down.end + 3.0));
        let half_width = label.len() as f64 * 3.5;
        let middle = x.max(free_from + half_width);
        canvas.text("middle", middle, down.end + 16.0, &label);
        free_from = middle + half_width + 4.0;
    }
    canvas.clock(&stretches);
    for (lane, history) in &shown {
        canvas.lane(lane, &history.spans, &stretches);
    }
    canvas.y += AXIS_HEIGHT;
}

/// The race in a sentence or two.
pub fn verdict(race: &Race) -> String {
    let winner = race.winner;
    let lead = match race.runner_up {
        Some((seat, at)) if at == race.pressed => {
            format!("S{winner} and S{seat} close in the same cycle, and S{winner} has priority.")
        }
        Some((seat, at)) => format!(
            "S{winner} closes {} before S{seat}.",
            time(at - race.pressed)
        ),
        None => format!("S{winner} wins with no other press near it."),
    };
    let delay = time(race.lit - race.pressed);
    format!(
        "{lead} Its lamp lights {delay} after the press, once the contact has passed the noise filter."
    )
}

/// Where the next `count` lanes will lie down the page.
fn rows(canvas: &Canvas, count: usize) -> Range<f64> {
    canvas.y..canvas.y + count as f64 * LANE_PITCH
}

/// Spreads `windows` across the page at one scale, with a cut between each two.
fn lay_out(windows: Vec<Range<Cycles>>) -> Vec<Stretch> {
    let cycles: Cycles = windows.iter().map(|window| window.end - window.start).sum();
    let cuts = (windows.len() - 1) as f64 * CUT;
    let cycle_width = (PLOT.end - PLOT.start - cuts) / cycles as f64;
    let mut x = PLOT.start;
    let place = |cycles: Range<Cycles>| {
        let across = x..x + (cycles.end - cycles.start) as f64 * cycle_width;
        x = across.end + CUT;
        Stretch { cycles, across }
    };
    windows.into_iter().map(place).collect()
}

/// The least of 1, 2, 5, 10, 20 and so on that leaves few enough ticks.
fn tick_step(end: Cycles) -> Cycles {
    (0..Cycles::MAX.ilog10())
        .flat_map(|power| [1, 2, 5].map(|digit| digit * Cycles::pow(10, power)))
        .find(|step| end / step <= MOST_TICKS)
        .unwrap_or(end)
}

/// An exact time in the largest unit that it fills.
fn time(cycles: Cycles) -> String {
    let nanos = cycles * NANOS_PER_CYCLE;
    let (size, unit) = [(1_000_000_000, "s"), (1_000_000, "ms"), (1_000, "µs")]
        .into_iter()
        .find(|&(size, _)| nanos >= size)
        .unwrap_or((1, "ns"));
    match nanos {
        0 => "0".to_owned(),
        _ => format!("{} {unit}", nanos as f64 / size as f64),
    }
}
