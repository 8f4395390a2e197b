//! Internal to parlor: single blocks to study, and the buzzer as readable Verilog.

pub mod blocks;
pub mod export;
mod pictures;
pub mod readable;

#[cfg(test)]
mod tests;

/// Evaluates `$body` with the constant `$name` equal to `$size`, which must be 2 to 8.
macro_rules! with_size {
    ($name:ident = $size:expr, $body:expr) => {
        with_size!($name = $size, $body, [2, 3, 4, 5, 6, 7, 8])
    };
    ($name:ident = $size:expr, $body:expr, [$($each:literal),*]) => {
        match $size {
            $($each => {
                const $name: usize = $each;
                $body
            })*
            other => anyhow::bail!("a size is 2 to 8, not {other}"),
        }
    };
}
use with_size;

/// A frequency as people write it, such as `12 MHz`.
pub fn frequency(hertz: u64) -> String {
    match hertz {
        ..1_000 => format!("{hertz} Hz"),
        1_000..1_000_000 => format!("{} kHz", hertz as f64 / 1e3),
        _ => format!("{} MHz", hertz as f64 / 1e6),
    }
}
