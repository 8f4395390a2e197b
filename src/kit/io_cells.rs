//! The configuration bits of each pin's I/O cell.

/// Each ball of the HX8K's cb132 package, with the column and row of its I/O tile and its pad
/// there, as IceStorm's database gives them.
const CB132: &str = "\
    A1:2,33,0 A2:3,33,0 A3:3,33,1 A4:5,33,0 A5:10,33,1 A6:16,33,1 A7:17,33,0 A10:25,33,0 \
    A11:26,33,0 A12:30,33,1 B1:0,30,1 B14:33,28,0 C1:0,30,0 C3:0,27,1 C4:4,33,0 C5:8,33,1 \
    C6:11,33,1 C7:14,33,1 C9:20,33,1 C10:22,33,1 C11:28,33,1 C12:29,33,1 C14:33,24,1 D1:0,25,1 \
    D3:0,27,0 D4:0,22,1 D5:9,33,0 D6:11,33,0 D7:13,33,1 D9:21,33,1 D10:27,33,0 D11:26,33,1 \
    D12:33,27,1 D14:33,23,1 E1:0,25,0 E4:0,22,0 E11:33,20,1 E12:33,21,0 E14:33,21,1 F3:0,21,0 \
    F4:0,21,1 F11:33,19,1 F12:33,15,0 F14:33,16,1 G1:0,17,0 G3:0,17,1 G4:0,20,0 G11:33,14,1 \
    G12:33,11,0 G14:33,17,0 H1:0,16,1 H3:0,16,0 H4:0,20,1 H11:33,10,1 H12:33,6,1 J1:0,18,0 \
    J3:0,18,1 J11:33,6,0 J12:33,5,1 K3:0,11,1 K4:0,11,0 K11:33,4,1 K12:33,4,0 K14:33,5,0 \
    L1:0,6,1 L4:12,0,0 L5:11,0,1 L6:15,0,0 L8:20,0,1 L9:29,0,0 L12:33,2,0 L14:33,3,1 M1:0,6,0 \
    M3:8,0,0 M4:7,0,1 M6:14,0,1 M7:15,0,1 M9:22,0,1 M11:30,0,0 M12:33,1,0 N1:0,4,1 N14:33,2,1 \
    P1:0,4,0 P2:4,0,0 P3:5,0,1 P4:12,0,1 P5:13,0,0 P7:16,0,1 P8:17,0,0 P9:21,0,1 P10:29,0,1 \
    P11:30,0,1 P12:31,0,0 P13:31,0,1 P14:33,1,1";

/// Likewise for the UP5K's sg48. There, a pad's pull-up bit is among those of the tile's other
/// pad, so this names that one, and serves for nothing else.
const SG48: &str = "\
    2:8,0,1 3:9,0,0 4:9,0,1 6:13,0,0 9:15,0,1 10:16,0,1 11:17,0,1 12:18,0,1 13:19,0,1 14:23,0,1 \
    15:24,0,1 16:24,0,0 17:23,0,0 18:22,0,0 19:21,0,0 20:19,0,0 21:18,0,0 23:19,31,1 25:19,31,0 \
    26:18,31,1 27:18,31,0 28:17,31,1 31:16,31,0 32:16,31,1 34:13,31,0 35:12,31,0 36:9,31,0 \
    37:13,31,1 38:8,31,0 39:4,31,1 40:5,31,1 41:6,31,1 42:8,31,1 43:9,31,1 44:6,0,0 45:7,0,0 \
    46:5,0,1 47:6,0,1 48:7,0,1";

/// `REN`, which turns the pull-up off.
const NO_PULL_UP: Setting = [(6, 2), (1, 3)];
/// The low bits of `PINTYPE`. With neither set, the input goes through the cell's register.
const UNREGISTERED: Setting = [(3, 17), (13, 17)];
const LATCHED: Setting = [(3, 16), (13, 16)];

/// The row and column of one bit in an I/O tile, for each of the tile's two pads.
type Setting = [(usize, usize); 2];

/// `layout` is a bitstream in IceStorm's text form. A recovered netlist does not show pull-ups.
pub fn has_pull_up(layout: &str, ball: &str) -> Option<bool> {
    let sites = if layout.contains("\n.device 5k") {
        SG48
    } else {
        CB132
    };
    read(layout, sites, ball, NO_PULL_UP).map(|is_off| !is_off)
}

/// Whether an HX8K samples `ball` in its I/O cell.
pub fn is_registered(layout: &str, ball: &str) -> bool {
    [UNREGISTERED, LATCHED].map(|bit| read(layout, CB132, ball, bit)) == [Some(false); 2]
}

fn read(layout: &str, sites: &str, ball: &str, setting: Setting) -> Option<bool> {
    let mut sites = sites.split(' ').filter_map(|word| word.split_once(':'));
    let (tile, pad) = sites.find(|site| site.0 == ball)?.1.rsplit_once(',')?;
    let (row, column) = setting[usize::from(pad == "1")];
    let heading = format!(".io_tile {}\n", tile.replace(',', " "));
    let bits = layout.split_once(&heading)?.1.lines().nth(row)?;
    Some(*bits.as_bytes().get(column)? == b'1')
}
