//! The classic buzzer for any FPGA: its Verilog, a bench, and notes on its ports.

mod on_board;

use anyhow::Result;
use parlor_hdl::board::classic::Wiring;
use parlor_hdl::spec::time::Timing;
use parlor_hdl::{ClassicBuzzer, ClockRate};
use parlor_kit::Board;
use rust_hdl::prelude::Block;

use crate::readable::{self, Module, Role};
use crate::{frequency, with_size};

pub const TOP: &str = "buzzer";

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub clock: ClockRate,
    pub seats: usize,
    /// In seconds.
    pub limit: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            clock: ClockRate::CU,
            seats: 8,
            limit: 30,
        }
    }
}

impl Settings {
    /// At the board's clock, with that many `seats` or else as many as it has pins for.
    pub fn for_board(board: &Board, seats: Option<usize>, limit: u8) -> Result<Self> {
        Ok(Self {
            clock: ClockRate::new(board.clock_hz())?,
            seats: Wiring::on(board, seats)?.seats,
            limit,
        })
    }

    fn block(self) -> Result<Box<dyn Block>> {
        with_size!(
            SEATS = self.seats,
            Ok(Box::new(ClassicBuzzer::<SEATS>::with_limit(
                self.clock, self.limit
            )?))
        )
    }
}

pub struct Export {
    pub module: Module,
    settings: Settings,
}

impl Export {
    pub fn new(settings: Settings) -> Result<Self> {
        let mut module = readable::translate(settings.block()?.as_ref(), "ClassicBuzzer")?;
        TOP.clone_into(&mut module.name);
        Ok(Self { module, settings })
    }

    pub fn verilog(&self) -> String {
        let origin = "the rust-hdl block ClassicBuzzer, for a clock of @CLOCK@, \
                      @SEATS@ seats and a limit of @LIMIT@ s. To change those, run parlor export again.";
        readable::verilog(&self.module, &self.fill(origin))
    }

    pub fn bench(&self) -> String {
        self.fill(include_str!("buzzer_tb.v"))
    }

    /// In Markdown.
    pub fn notes(&self) -> String {
        let row = |port: &readable::Net| {
            let direction = if port.role == Role::Input {
                "in"
            } else {
                "out"
            };
            format!(
                "| `{}` | {direction} | {} | {} |",
                port.name, port.width, port.doc
            )
        };
        let ports = Vec::from_iter(self.module.ports().map(row)).join("\n");
        self.fill(include_str!("buzzer.md"))
            .replace("@PORTS@", &ports)
    }

    fn fill(&self, template: &str) -> String {
        let Settings {
            clock,
            seats,
            limit,
        } = self.settings;
        let filter = Timing::at(clock).contact_filter;
        let values = [
            ("@CLOCK@", frequency(clock.hertz())),
            ("@HERTZ@", clock.hertz().to_string()),
            ("@SEATS@", seats.to_string()),
            ("@LIMIT@", limit.to_string()),
            ("@FILTER@", filter.to_string()),
        ];
        fill_blanks(template.to_owned(), &values)
    }
}

fn fill_blanks(template: String, values: &[(&str, String)]) -> String {
    values
        .iter()
        .fold(template, |text, (blank, value)| text.replace(blank, value))
}
