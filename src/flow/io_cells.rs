//! The configuration bits of each pin's I/O cell.

/// Each ball of the HX8K's cb132 package, with the column and row of its I/O tile and its pad
/// there, as IceStorm's database gives them.
const SITES: &str = "\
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

/// The row and column of one bit in an I/O tile, for each of the tile's two pads.
pub type Setting = [(usize, usize); 2];

/// `layout` is a bitstream in IceStorm's text form.
pub fn read(layout: &str, ball: &str, setting: Setting) -> Option<bool> {
    let mut sites = SITES.split(' ').filter_map(|word| word.split_once(':'));
    let (tile, pad) = sites.find(|site| site.0 == ball)?.1.rsplit_once(',')?;
    let (row, column) = setting[usize::from(pad == "1")];
    let heading = format!(".io_tile {}\n", tile.replace(',', " "));
    let bits = layout.split_once(&heading)?.1.lines().nth(row)?;
    Some(*bits.as_bytes().get(column)? == b'1')
}

#[cfg(test)]
mod with_ice40_tools {
    use parlor_hdl::spec::pins::{Board, Direction};

    use super::*;
    use crate::bitstream::Bitstream;
    use crate::recovery;

    /// The low bits of `PINTYPE`. With neither set, the input goes through the cell's register.
    const UNREGISTERED: Setting = [(3, 17), (13, 17)];
    const LATCHED: Setting = [(3, 16), (13, 16)];

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn committed_bitstreams_sample_the_seats_and_start_in_their_io_cells() {
        for board in Board::ALL {
            let bytes = parlor_testing::committed_bitstream(board.name());
            let layout = recovery::layout(&Bitstream::parse(bytes).unwrap()).unwrap();
            let inputs = board
                .pins()
                .filter(|pin| pin.port.direction == Direction::In);
            let registered = inputs.filter(|pin| {
                [UNREGISTERED, LATCHED].map(|bit| read(&layout, pin.ball, bit)) == [Some(false); 2]
            });
            let seats = (0..8).map(|seat| format!("ext_button[{seat}]"));
            assert_eq!(
                Vec::from_iter(registered.map(|pin| pin.signal())),
                Vec::from_iter(seats.chain(["host_start".to_owned()])),
                "{board}"
            );
        }
    }
}
