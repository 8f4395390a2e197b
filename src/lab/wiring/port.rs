//! A port of a design's top module.

use anyhow::{Result, ensure};
use parlor_netlist::netlist::Direction;
use parlor_netlist::read::Design;
use parlor_netlist::{Circuit, Word};
use serde::Serialize;

const MOST_PORTS: usize = 1_000;
const MOST_PORT_BITS: usize = 2_048;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Port {
    pub name: String,
    pub width: usize,
    /// An `inout` is both.
    pub is_input: bool,
    pub is_output: bool,
    /// The source's indices of its highest and its lowest bit.
    pub indices: [i64; 2],
}

impl Port {
    pub fn all_of(design: &Design) -> Result<Vec<Self>> {
        let ports = &design.netlist.ports;
        ensure!(
            ports.len() <= MOST_PORTS && ports.iter().all(|it| it.1.bits.len() <= MOST_PORT_BITS),
            "{} is over the limit of {MOST_PORTS} ports of {MOST_PORT_BITS} bits",
            design.top
        );
        let ports = ports.iter().filter(|it| !it.1.bits.is_empty());
        Ok(Vec::from_iter(ports.map(|(name, port)| {
            let (first, last) = (port.offset, port.offset + port.bits.len() as i64 - 1);
            Self {
                name: name.clone(),
                width: port.bits.len(),
                is_input: port.direction != Direction::Output,
                is_output: port.direction != Direction::Input,
                indices: match port.upto {
                    0 => [last, first],
                    _ => [first, last],
                },
            }
        })))
    }

    /// Its bits in `circuit`, 64 to a word, the lowest first.
    pub fn words<'a>(&self, circuit: &'a Circuit) -> &'a [Word] {
        circuit.signal(&self.name).map_or(&[], |it| &it.words)
    }

    /// As the source calls the bit that is `bit` places above its lowest.
    pub fn name_of_bit(&self, bit: usize) -> String {
        let [highest, lowest] = self.indices;
        match self.width {
            1 => self.name.clone(),
            _ => {
                let index = lowest + bit as i64 * (highest - lowest).signum();
                format!("{}[{index}]", self.name)
            }
        }
    }

    /// A 1 for each bit of its first word.
    pub fn mask(&self) -> u64 {
        u64::MAX >> 64usize.saturating_sub(self.width)
    }
}
