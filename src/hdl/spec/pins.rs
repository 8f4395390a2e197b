//! The supported boards and their package balls.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Board {
    /// Cu V1, Br and Io V1.
    #[default]
    CuV1,
    /// Cu V2, Br V2 and Io V2.
    CuV2,
}

impl Board {
    pub const ALL: [Self; 2] = [Self::CuV1, Self::CuV2];

    pub const fn name(self) -> &'static str {
        match self {
            Self::CuV1 => "cu-v1",
            Self::CuV2 => "cu-v2",
        }
    }

    /// Every pin in use, port by port and from bit 0 up.
    pub fn pins(self) -> impl Iterator<Item = Pin> {
        PORTS.iter().flat_map(move |port| port.pins(self))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Board {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Self> {
        Self::ALL
            .into_iter()
            .find(|board| board.name().eq_ignore_ascii_case(name))
            .with_context(|| format!("the boards are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// As the FPGA sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
}

/// What the voltage on a pin means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Clock,
    ActiveHigh,
    ActiveLow,
    /// A UART line, high when idle.
    Serial,
    /// A square wave, low when silent.
    Tone,
}

/// A port of the top module.
#[derive(Debug)]
pub struct Port {
    pub name: &'static str,
    pub direction: Direction,
    pub level: Level,
    /// A word for each bit from 0 up: `connector pin:ball`, or the ball alone if it stays on the Cu.
    cu_v1: &'static str,
    cu_v2: &'static str,
}

impl Port {
    /// An input that rests high needs a pull-up, or it floats when nothing is plugged in.
    pub fn has_pull_up(&self) -> bool {
        self.direction == Direction::In && matches!(self.level, Level::ActiveLow | Level::Serial)
    }

    pub fn pins(&'static self, board: Board) -> impl Iterator<Item = Pin> {
        let places = match board {
            Board::CuV1 => self.cu_v1,
            Board::CuV2 => self.cu_v2,
        };
        let is_bus = places.contains(' ');
        places.split(' ').enumerate().map(move |(bit, place)| {
            let (connector, ball) = place.split_once(':').unzip();
            Pin {
                port: self,
                bit: is_bus.then_some(bit),
                connector,
                ball: ball.unwrap_or(place),
            }
        })
    }
}

/// One bit of a port, on one board.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub port: &'static Port,
    /// `None` if the port has only one bit.
    pub bit: Option<usize>,
    /// `None` if the signal stays on the Cu.
    pub connector: Option<&'static str>,
    pub ball: &'static str,
}

impl Pin {
    /// The name in Verilog, such as `led[3]`.
    pub fn signal(&self) -> String {
        match self.bit {
            Some(bit) => format!("{}[{bit}]", self.port.name),
            None => self.port.name.to_owned(),
        }
    }
}

pub const PORTS: &[Port] = &[
    Port {
        name: "clk",
        direction: Direction::In,
        level: Level::Clock,
        cu_v1: "P7",
        cu_v2: "P7",
    },
    Port {
        name: "rst_n",
        direction: Direction::In,
        level: Level::ActiveLow,
        cu_v1: "P8",
        cu_v2: "P8",
    },
    Port {
        name: "usb_rx",
        direction: Direction::In,
        level: Level::Serial,
        cu_v1: "P14",
        cu_v2: "P14",
    },
    Port {
        name: "usb_tx",
        direction: Direction::Out,
        level: Level::Serial,
        cu_v1: "M9",
        cu_v2: "M9",
    },
    Port {
        name: "led",
        direction: Direction::Out,
        level: Level::ActiveHigh,
        cu_v1: "D49:J11 D48:K11 D2:K12 D3:K14 D46:L12 D45:L14 D5:M12 D6:N14",
        cu_v2: "Control29:J11 Control31:K11 Control33:G12 Control35:H12 \
                Control30:K14 Control32:J12 Control34:L14 Control36:K12",
    },
    Port {
        name: "io_led",
        direction: Direction::Out,
        level: Level::ActiveHigh,
        cu_v1: "B21:G14 B20:F14 B18:E12 B17:E14 B15:D14 B14:C14 B12:B14 B11:A12 \
                B9:C10 B8:C9 B6:A11 B5:A10 B3:A7 B2:A6 A24:A4 A23:A3 \
                A21:A2 A20:A1 A18:C3 A17:D3 A15:B1 A14:C1 A12:D1 A11:E1",
        cu_v2: "A70:E12 A72:D14 A76:F12 A78:E14 A77:C14 A75:D12 A71:B14 A69:C12 \
                A65:C11 A63:A12 A59:C10 A57:A11 A53:C9 A51:A10 A47:A7 A45:C7 \
                A41:A6 A39:C6 A35:A5 A33:C5 A29:A4 A27:C4 A30:G4 A34:D5",
    },
    Port {
        name: "io_dip",
        direction: Direction::In,
        level: Level::ActiveHigh,
        cu_v1: "B30:G12 B31:F12 B33:F11 B34:E11 B36:D12 B37:D11 B39:C12 B40:C11 \
                B42:D10 B43:D9 B45:D7 B46:D6 B48:C7 B49:C6 A27:A5 A28:C5 \
                A30:D5 A31:C4 A33:D4 A34:E4 A36:F4 A37:F3 A39:H4 A40:G4",
        cu_v2: "A66:H11 A64:G11 A60:F11 A58:E11 A54:D11 A52:D10 A48:G1 A46:D9 \
                A42:H1 A40:D7 A36:D6 B18:M6 B16:P4 B12:M4 B10:P3 B6:L4 \
                B4:P2 B3:L1 B5:J3 B9:M1 B11:K3 B15:N1 B17:P1 B21:M3",
    },
    Port {
        name: "io_button",
        direction: Direction::In,
        level: Level::ActiveHigh,
        cu_v1: "B28:G11 B27:H11 B23:H12 B24:J12 C49:P2",
        cu_v2: "A24:D1 A22:E4 A18:E1 A16:F4 A28:H4",
    },
    Port {
        name: "io_select",
        direction: Direction::Out,
        level: Level::ActiveLow,
        cu_v1: "A9:G3 A8:G1 A42:H1 A43:H3",
        cu_v2: "A4:H3 A6:J1 A12:F3 A10:G3",
    },
    Port {
        name: "io_segment",
        direction: Direction::Out,
        level: Level::ActiveLow,
        cu_v1: "A5:J1 A6:J3 A48:N1 A46:K4 A45:K3 A3:L1 A2:M1 A49:P1",
        cu_v2: "A9:B1 A3:C1 A21:C3 A15:D4 A11:A1 A5:D3 A23:A3 A17:A2",
    },
    Port {
        name: "ext_button",
        direction: Direction::In,
        level: Level::ActiveLow,
        cu_v1: "C2:M3 C3:M4 C5:L4 C6:L5 C8:M6 C9:M7 C42:L8 C43:L6",
        cu_v2: "B22:P5 B24:M7 B27:L5 B28:P9 B29:L6 B30:M12 B39:L8 B41:G14",
    },
    Port {
        name: "host_clear",
        direction: Direction::In,
        level: Level::ActiveLow,
        cu_v1: "C45:P5",
        cu_v2: "B42:F14",
    },
    Port {
        name: "host_start",
        direction: Direction::In,
        level: Level::ActiveLow,
        cu_v1: "C46:P4",
        cu_v2: "B33:N14",
    },
    Port {
        name: "speaker",
        direction: Direction::Out,
        level: Level::Tone,
        cu_v1: "C48:P3",
        cu_v2: "B23:K4",
    },
];
