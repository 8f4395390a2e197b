//! Checks that a `.fs` file configures a Gowin chip.
//!
//! Project Apicula documents the format. Each line spells its bytes in binary digits: a preamble,
//! commands, the frames that the last of those announces, and closing commands.

use anyhow::{Context, Result, bail, ensure};
use crc::{CRC_16_ARC, Crc};

const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_ARC);
const SYNC_WORD: [u8; 2] = [0xA5, 0xC3];
/// A frame ends in its CRC and then this many bytes, which count towards the next one's.
const PADDING: usize = 6;

// The first byte of each command.
const CHECK_IDCODE: u8 = 0x06;
const WRITE_FRAMES: u8 = 0x3B;
/// The one command that no CRC covers.
const SET_FLASH_ADDRESS: u8 = 0xD2;
const DONE: u8 = 0x08;
/// In the second byte of [`WRITE_FRAMES`].
const HAS_CRC: u8 = 0x80;

pub fn check(file: &[u8], idcode: u32) -> Result<()> {
    let lines = (1..).zip(file.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(b"//"));
    let mut next = || {
        let (number, line) = lines.next().context("it is cut short")?;
        bytes_of(line).with_context(|| format!("line {number} is not whole bytes in binary"))
    };
    let preamble = [(); 3].map(|()| next().ok());
    ensure!(
        preamble[2].as_deref() == Some(&SYNC_WORD),
        "it does not start like one; give a .fs file made by `parlor build` or gowin_pack"
    );

    let (mut covered, mut found_idcode) = (Vec::new(), None);
    let frames = loop {
        let command = next()?;
        if command[0] != SET_FLASH_ADDRESS {
            covered.extend(&command);
        }
        match command[..] {
            [CHECK_IDCODE, .., a, b, c, d] => found_idcode = Some(u32::from_be_bytes([a, b, c, d])),
            [WRITE_FRAMES, flags, high, low] => {
                ensure!(flags & HAS_CRC != 0, "it has no CRC over its data");
                break u16::from_be_bytes([high, low]);
            }
            _ => {}
        }
    };
    match found_idcode {
        Some(found) if found == idcode => {}
        Some(found) => {
            bail!("it is for another chip: its ID code is {found:08X}, not {idcode:08X}")
        }
        None => bail!("it does not say which chip it is for"),
    }
    ensure!(frames > 0, "it configures nothing");

    for _ in 0..frames {
        let frame = next()?;
        let (data, padding) = frame.split_at(frame.len().saturating_sub(PADDING));
        covered.extend(data);
        // Data followed by its own CRC sums to zero.
        ensure!(
            CRC.checksum(&covered) == 0,
            "it is damaged: a CRC does not match; download or build it again"
        );
        covered = padding.to_vec();
    }
    while next()?[0] != DONE {}
    Ok(())
}

fn bytes_of(line: &[u8]) -> Option<Vec<u8>> {
    let byte = |digits: &[u8]| {
        let mut bits = digits.iter().map(|digit| char::from(*digit).to_digit(2));
        let byte = bits.try_fold(0, |byte, bit| Some(byte << 1 | bit? as u8));
        byte.filter(|_| digits.len() == 8)
    };
    line.chunks(8).map(byte).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDCODE: u32 = 0x1100_481B;

    fn spelt(bytes: &[u8]) -> String {
        String::from_iter(bytes.iter().map(|byte| format!("{byte:08b}"))) + "\r\n"
    }

    /// Two frames of two bytes.
    fn small() -> Vec<String> {
        let commands = [&[6, 0, 0, 0, 0x11, 0, 0x48, 0x1B][..], &[0x3B, 0x80, 0, 2]];
        let frame = |before: &[u8]| {
            let crc = CRC.checksum(&[before, &[1, 2]].concat());
            spelt(&[&[1, 2], &crc.to_le_bytes()[..], &[0xFF; 6]].concat())
        };
        vec![
            "//a comment\n".to_owned() + &spelt(&[0xFF; 4]) + &spelt(&[0xFF; 2]),
            spelt(&SYNC_WORD),
            spelt(commands[0]) + &spelt(&[0xD2, 0]),
            spelt(commands[1]),
            frame(&commands.concat()),
            frame(&[0xFF; 6]),
            spelt(&[8, 0, 0, 0]),
        ]
    }

    #[test]
    fn whole_file_passes_only_for_its_own_chip() {
        let file = small().concat();
        check(file.as_bytes(), IDCODE).unwrap();
        let error = check(file.as_bytes(), 0x81B).unwrap_err();
        assert!(error.to_string().contains("another chip"));
    }

    #[test]
    fn file_that_lacks_any_line_or_ends_early_is_refused() {
        for line in 0..small().len() {
            let mut lines = small();
            assert!(check(lines[..line].concat().as_bytes(), IDCODE).is_err());
            lines.remove(line);
            assert!(check(lines.concat().as_bytes(), IDCODE).is_err(), "{line}");
        }
    }

    #[test]
    fn any_flipped_bit_of_a_frames_data_is_refused() {
        for (line, bit) in [4, 5]
            .into_iter()
            .flat_map(|line| (0..32).map(move |bit| (line, bit)))
        {
            let mut lines = Vec::from_iter(small().into_iter().map(String::into_bytes));
            lines[line][bit] ^= 1;
            let error = check(&lines.concat(), IDCODE).unwrap_err();
            assert!(error.to_string().contains("CRC does not match"));
        }
    }
}
