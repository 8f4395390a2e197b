//! rust-hdl's `ICE40PLLBlock`, which tells its settings only in its Verilog.

use std::ops::RangeInclusive;

const CELL: &str = "SB_PLL40_CORE #(";
const FILTER: &str = ".FILTER_RANGE(";
/// The megahertz at the phase detector from which each filter range after the first applies.
const FILTER_STEPS: [f64; 5] = [17.0, 26.0, 44.0, 66.0, 101.0];
const OSCILLATOR_MHZ: RangeInclusive<f64> = 533.0..=1066.0;

pub struct Pll {
    input_divider: u64,
    multiplier: u64,
    output_divider: u64,
}

impl Pll {
    /// `None` unless `verilog` is such a block's.
    pub fn of(verilog: &str) -> Option<Self> {
        Self::with(verilog.strip_prefix(CELL)?)
    }

    fn with(settings: &str) -> Option<Self> {
        let setting = |name: &str| {
            let (_, rest) = settings.split_once(&format!(".{name}(32'h"))?;
            u8::from_str_radix(rest.split_once(')')?.0, 16)
                .ok()
                .map(u64::from)
        };
        Some(Self {
            input_divider: setting("DIVR")? + 1,
            multiplier: setting("DIVF")? + 1,
            output_divider: 1 << setting("DIVQ")?.min(7),
        })
    }

    /// Its cycles for each of its input's, as a fraction.
    pub fn ratio(&self) -> (u64, u64) {
        (self.multiplier, self.input_divider * self.output_divider)
    }

    /// `None` if it was not set up for an input of `hertz`.
    fn filter_range(&self, hertz: u64) -> Option<usize> {
        let detector = hertz as f64 / 1e6 / self.input_divider as f64;
        let range = 1 + FILTER_STEPS.partition_point(|&step| step <= detector);
        OSCILLATOR_MHZ
            .contains(&(detector * self.multiplier as f64))
            .then_some(range)
    }
}

/// rust-hdl 0.46 gives every PLL the filter range 1, with which it may not lock. This works it out
/// as `icepll` does, for those that run on the board's clock of `hertz`.
pub fn mend(verilog: &str, hertz: u64) -> String {
    let mended = |instance: &str| {
        let (settings, rest) = instance.split_once(FILTER)?;
        let range = Pll::with(settings)?.filter_range(hertz)?;
        Some(format!(
            "{settings}{FILTER}{range}){}",
            rest.split_once(')')?.1
        ))
    };
    let parts = verilog.split(CELL).enumerate().map(|(index, part)| {
        let instance = (index > 0).then(|| mended(part)).flatten();
        instance.unwrap_or_else(|| part.to_owned())
    });
    Vec::from_iter(parts).join(CELL)
}
