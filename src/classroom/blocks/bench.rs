//! A block's run as a self-checking Verilog bench.

use anyhow::{Context, Result};
use parlor_support::waveform::{Form, Level, Row, Signal, View};
use textwrap::indent;

use super::Study;
use super::run::Cycle;
use crate::readable::{Expression, GENERATED, Net, Radix, Role, TIMESCALE, comment, range};

/// The wrong cycles that a bench tells of one by one.
const TOLD: usize = 10;
/// Its trace's unit is the precision of [`TIMESCALE`].
const UNITS_PER_NANO: u64 = 1_000;

/// A port, and its place among the recorded signals.
type Port<'a> = (&'a Net, usize);

impl Study {
    pub fn bench(&self) -> Result<String> {
        let (inputs, outputs) = (self.ports(&Role::Input)?, self.ports(&Role::Output)?);
        let (stem, name) = (self.stem(), &self.module.name);
        let each = |ports: &[Port<'_>], line: &dyn Fn(&str, &str) -> String| -> String {
            ports
                .iter()
                .map(|(port, _)| line(&range(port.width), &port.name))
                .collect()
        };
        let header = comment(&format!(
            "{GENERATED} from a run of the rust-hdl block {}: the same inputs, and the \
             outputs that the Rust gave. It prints PASS, or the first mismatches, and \
             writes its own trace.",
            self.title()
        ));
        let states: String = (self.module.states().into_iter())
            .map(|(state, width, value)| {
                format!("    localparam {}{state} = {value};\n", range(width))
            })
            .collect();
        let drivers = each(&inputs, &|range, port| {
            format!("    reg  {range}{port} = 0;\n")
        });
        let wires = each(&outputs, &|range, port| {
            format!("    wire {range}{port};\n")
        });
        let connections = self
            .module
            .ports()
            .map(|port| format!("        .{0}({0})", port.name));
        let connections = Vec::from_iter(connections).join(",\n");
        let expected = each(&outputs, &|range, port| {
            format!(",\n               input {range}expected_{port}")
        });
        let comparisons = each(&outputs, &|_, port| {
            format!(
                "            if ({port} !== expected_{port}) begin
                if (wrong_cycles < {TOLD})
                    $display(\"FAIL in cycle %0d: {port} is %b, expected %b\",
                             cycle, {port}, expected_{port});
                wrong = 1;
            end\n"
            )
        });
        let script = indent(
            &script(&self.recording.cycles, &inputs, &outputs),
            "        ",
        );
        let (half, (clock, _)) = (self.nanos(1), self.clock());
        Ok(format!(
            "{header}//
//   iverilog -g2005 -o {stem}_tb {stem}_tb.v {stem}.v && vvp -N {stem}_tb
//   gtkwave {stem}_tb.gtkw

{TIMESCALE}

module {stem}_tb;
{states}    integer cycle = 0, wrong_cycles = 0;
    reg  wrong = 0;
    reg  {clock} = 0;
{drivers}{wires}
    {name} block (
{connections}
    );

    // Runs for some cycles, and compares the outputs just before each rising edge.
    task check(input integer cycles{expected});
        repeat (cycles) begin
            #{half} wrong = 0;
{comparisons}            if (wrong) wrong_cycles = wrong_cycles + 1;
            {clock} = 1;
            #{half} {clock} = 0;
            cycle = cycle + 1;
        end
    endtask

    initial begin
        $dumpfile(\"{stem}_tb.vcd\");
        $dumpvars(0, {stem}_tb);
{script}
        if (wrong_cycles == 0) $display(\"PASS\");
        else begin
            $display(\"FAIL in %0d of %0d cycles\", wrong_cycles, cycle);
            $dumpflush;
            $stop;
        end
        $finish;
    end
endmodule
"
        ))
    }

    /// How to show the trace that the bench writes, with each output above the one expected.
    pub fn bench_view(&self) -> Result<View> {
        let row = |scope: &[&str], name: &str, width: u32| {
            let scope = scope.iter().map(|&name| name.to_owned()).collect();
            let form = if width <= u8::BITS {
                Form::Bits
            } else {
                Form::Number
            };
            Row::of(&Signal {
                scope,
                name: name.to_owned(),
                form: form(width),
            })
        };
        let group = |name: &str, rows| Row::Group {
            name: name.to_owned(),
            open: true,
            rows,
        };
        let inputs = self.ports(&Role::Input)?.into_iter();
        let outputs = self
            .ports(&Role::Output)?
            .into_iter()
            .flat_map(|(port, _)| {
                [
                    row(&[], &port.name, port.width),
                    row(&["check"], &format!("expected_{}", port.name), port.width),
                ]
            });
        let end = self.nanos(2 * self.recording.cycles.len()) * UNITS_PER_NANO;
        let rows = vec![
            row(&[], self.clock().0, 1),
            row(&[], "wrong", 1),
            group(
                "inputs",
                inputs
                    .map(|(port, _)| row(&[], &port.name, port.width))
                    .collect(),
            ),
            group("outputs", outputs.collect()),
        ];
        Ok(View {
            rows,
            span: 0..end,
            marker: 0,
        })
    }

    fn ports(&self, role: &Role) -> Result<Vec<Port<'_>>> {
        let ports = self
            .module
            .ports()
            .filter(|port| port.role == *role && port.name != self.clock().0);
        ports
            .map(|port| {
                let place = self
                    .recording
                    .signals
                    .iter()
                    .position(|signal| signal.flat_name() == port.name);
                Ok((
                    port,
                    place.with_context(|| format!("{} was not recorded", port.name))?,
                ))
            })
            .collect()
    }
}

/// Sets the inputs that change, and checks each stretch of equal cycles in one line.
fn script(cycles: &[Cycle], inputs: &[Port<'_>], outputs: &[Port<'_>]) -> String {
    let values = |cycle: &Cycle, ports: &[Port<'_>]| -> Vec<String> {
        ports
            .iter()
            .map(|&(port, place)| literal(port, &cycle.before_edge[place]))
            .collect()
    };
    let row = |cycle: &Cycle| {
        (
            cycle.note.clone(),
            values(cycle, inputs),
            values(cycle, outputs),
        )
    };
    let rows = Vec::from_iter(cycles.iter().map(row));
    let mut script = String::new();
    let mut note = "";
    let mut driven = Vec::from_iter(inputs.iter().map(|(port, _)| number(port, 0)));
    for stretch in rows.chunk_by(PartialEq::eq) {
        let (new_note, given, expected) = &stretch[0];
        if new_note != note {
            note = new_note;
            script += &format!("\n{}", comment(note));
        }
        for (((port, _), value), before) in inputs.iter().zip(given).zip(&driven) {
            if value != before {
                script += &format!("{} = {value};\n", port.name);
            }
        }
        driven.clone_from(given);
        script += &format!("check({}, {});\n", stretch.len(), expected.join(", "));
    }
    script
}

fn literal(port: &Net, level: &Level) -> String {
    match level {
        Level::Bits(bits) => number(
            port,
            bits.iter()
                .fold(0, |value, &bit| value << 1 | u64::from(bit)),
        ),
        Level::Text(state) => {
            let mut names = port.states.iter();
            names
                .find(|name| name.ends_with(&format!("_{state}")))
                .unwrap_or(state)
                .clone()
        }
    }
}

fn number(port: &Net, value: u64) -> String {
    let radix = if port.width <= u8::BITS {
        Radix::Pattern
    } else {
        Radix::Decimal
    };
    Expression::Number {
        value,
        width: port.width,
        radix,
    }
    .to_string()
}
