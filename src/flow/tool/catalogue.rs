//! Each outside program: what it is for, and where to get it.

use super::Tool;

impl Tool {
    pub const YOSYS: Self = Self {
        program: "yosys",
        package: Some("yosys"),
        purpose: "turns Verilog into gates",
        homepage: "https://github.com/YosysHQ/yosys",
        version_flag: Some("-V"),
    };
    pub const ABC: Self = Self {
        program: "yosys-abc",
        purpose: "proves properties of the circuit",
        version_flag: None,
        ..Self::YOSYS
    };
    pub const NEXTPNR: Self = Self {
        program: "nextpnr-ice40",
        package: Some("nextpnr-ice40"),
        purpose: "places and routes the gates",
        homepage: "https://github.com/YosysHQ/nextpnr",
        version_flag: Some("--version"),
    };
    pub const ICEPACK: Self = Self {
        program: "icepack",
        package: Some("fpga-icestorm"),
        purpose: "packs the bitstream",
        homepage: "https://github.com/YosysHQ/icestorm",
        version_flag: None,
    };
    pub const ICEPROG: Self = Self {
        program: "iceprog",
        purpose: "programs a Cu V1",
        ..Self::ICEPACK
    };
    pub const ICEUNPACK: Self = Self {
        program: "iceunpack",
        purpose: "unpacks a bitstream",
        ..Self::ICEPACK
    };
    pub const ICEBOX_VLOG: Self = Self {
        program: "icebox_vlog",
        purpose: "recovers the netlist from a bitstream",
        ..Self::ICEPACK
    };
    pub const OPEN_FPGA_LOADER: Self = Self {
        program: "openFPGALoader",
        package: Some("openfpgaloader"),
        purpose: "programs either board",
        homepage: "https://github.com/trabucayre/openFPGALoader",
        version_flag: Some("-V"),
    };
    pub const ALCHITRY: Self = Self {
        program: "alchitry",
        package: None,
        purpose: "programs either board; part of Alchitry Labs",
        homepage: "https://alchitry.com/alchitry-labs/",
        version_flag: None,
    };
    pub const VERILATOR: Self = Self {
        program: "verilator",
        package: Some("verilator"),
        purpose: "turns Verilog into a simulator",
        homepage: "https://github.com/verilator/verilator",
        version_flag: Some("--version"),
    };
    pub const CXX: Self = Self {
        program: "g++",
        package: Some("g++"),
        purpose: "compiles Verilator's simulator",
        homepage: "https://gcc.gnu.org/",
        version_flag: Some("-dumpfullversion"),
    };
    pub const IVERILOG: Self = Self {
        program: "iverilog",
        package: Some("iverilog"),
        purpose: "compiles the exported benches, and the benchmark's",
        homepage: "https://github.com/steveicarus/iverilog",
        version_flag: Some("-V"),
    };
    pub const VVP: Self = Self {
        program: "vvp",
        purpose: "runs what iverilog compiled",
        ..Self::IVERILOG
    };
    pub const GTKWAVE: Self = Self {
        program: "gtkwave",
        package: Some("gtkwave"),
        purpose: "shows traces",
        homepage: "https://github.com/gtkwave/gtkwave",
        // It may start its window system before it reads the flag.
        version_flag: None,
    };
    pub const DOT: Self = Self {
        program: "dot",
        package: Some("graphviz"),
        purpose: "lays out a block's schematic; part of Graphviz",
        homepage: "https://graphviz.org/",
        version_flag: Some("-V"),
    };

    pub const ALL: &[Self] = &[
        Self::YOSYS,
        Self::ABC,
        Self::NEXTPNR,
        Self::ICEPACK,
        Self::ICEPROG,
        Self::ICEUNPACK,
        Self::ICEBOX_VLOG,
        Self::OPEN_FPGA_LOADER,
        Self::ALCHITRY,
        Self::VERILATOR,
        Self::CXX,
        Self::IVERILOG,
        Self::VVP,
        Self::GTKWAVE,
        Self::DOT,
    ];
}
