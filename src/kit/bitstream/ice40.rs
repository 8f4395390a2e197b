//! Checks that bytes configure an iCE40.
//!
//! The format is in Project IceStorm's "Bitstream File Format Documentation": a comment, a sync
//! word, then commands. A command's first byte holds its opcode and the length of its argument.

use anyhow::{Context, Result, bail, ensure};
use crc::{CRC_16_IBM_3740, Crc};

use crate::board::Ice40Device;

const COMMENT_START: [u8; 2] = [0xFF, 0x00];
const SYNC_WORD: [u8; 4] = [0x7E, 0xAA, 0x99, 0x7E];
const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

const BANKS: usize = 4;

// Opcodes.
const ACTION: u8 = 0;
const SET_BANK: u8 = 1;
const CHECK_CRC: u8 = 2;
const SET_BOOT_ADDRESS: u8 = 4;
const SET_OSCILLATOR: u8 = 5;
const SET_WIDTH: u8 = 6;
const SET_HEIGHT: u8 = 7;
const SET_FIRST_ROW: u8 = 8;
const SET_BOOT_MODE: u8 = 9;

// Arguments of ACTION.
const WRITE_CONFIGURATION: usize = 1;
const WRITE_BLOCK_RAM: usize = 3;
const RESET_CRC: usize = 5;
const WAKE_UP: usize = 6;

pub fn check(bytes: &[u8], device: Ice40Device) -> Result<()> {
    let sync = bytes
        .windows(SYNC_WORD.len())
        .position(|window| window == SYNC_WORD)
        .filter(|&sync| sync == 0 || bytes.starts_with(&COMMENT_START))
        .context(
            "it does not start like one; give a .bin file made by `parlor build` or icepack",
        )?;
    Loader::new(bytes, sync + SYNC_WORD.len(), device).load()
}

/// Follows the commands as the chip would, and keeps only what is needed to judge them.
struct Loader<'a> {
    bytes: &'a [u8],
    position: usize,
    bank: usize,
    width: usize,
    height: usize,
    first_row: usize,
    bank_width: usize,
    rows_written: [Vec<bool>; BANKS],
    crc_start: usize,
    has_unchecked_data: bool,
}

impl<'a> Loader<'a> {
    fn new(bytes: &'a [u8], position: usize, device: Ice40Device) -> Self {
        let (bank_width, heights) = device.banks();
        Self {
            bytes,
            position,
            bank: 0,
            width: 0,
            height: 0,
            first_row: 0,
            bank_width,
            rows_written: heights.map(|height| vec![false; height]),
            crc_start: position,
            has_unchecked_data: false,
        }
    }

    fn load(mut self) -> Result<()> {
        loop {
            let start = self.position;
            let command = self.take(1)?[0];
            let argument = self.take(usize::from(command & 0x0F))?;
            // Only the boot address is longer than two bytes, and it is not needed.
            let argument = argument
                .iter()
                .fold(0, |word: u16, &byte| (word << 8) | u16::from(byte));
            match (command >> 4, usize::from(argument)) {
                (ACTION, WRITE_CONFIGURATION) => self.write_configuration()?,
                (ACTION, WRITE_BLOCK_RAM) => self.skip_data()?,
                (ACTION, RESET_CRC) if !self.has_unchecked_data => self.crc_start = self.position,
                (ACTION, WAKE_UP) => return self.wake_up(),
                (CHECK_CRC, _) => self.check_crc()?,
                (SET_BANK, bank @ ..BANKS) => self.bank = bank,
                (SET_WIDTH, last_column) => self.width = last_column + 1,
                (SET_HEIGHT, height) => self.height = height,
                (SET_FIRST_ROW, row) => self.first_row = row,
                (SET_OSCILLATOR | SET_BOOT_MODE, _) => {}
                (SET_BOOT_ADDRESS, _) => bail!("it is a multi-boot image; give a single design"),
                _ => bail!("it is damaged: the command at byte {start} makes no sense"),
            }
        }
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.bytes[self.position..].get(..count).with_context(|| {
            format!("it is cut short: it ends after {} bytes", self.bytes.len())
        })?;
        self.position += count;
        Ok(taken)
    }

    fn write_configuration(&mut self) -> Result<()> {
        let rows = self.first_row..self.first_row + self.height;
        let (width, height) = (self.bank_width, self.rows_written[self.bank].len());
        ensure!(
            self.width == width && rows.end <= height,
            "it is for another chip: its banks are {} by {} bits, not {width} by {height}",
            self.width,
            rows.end
        );
        self.rows_written[self.bank][rows].fill(true);
        self.skip_data()
    }

    fn skip_data(&mut self) -> Result<()> {
        self.take(self.width * self.height / 8)?;
        let end = self.position;
        ensure!(
            self.take(2)? == [0, 0],
            "it is damaged: a block of data does not end at byte {end}"
        );
        self.has_unchecked_data = true;
        Ok(())
    }

    fn check_crc(&mut self) -> Result<()> {
        // Data followed by its own CRC sums to zero.
        ensure!(
            CRC.checksum(&self.bytes[self.crc_start..self.position]) == 0,
            "it is damaged: its CRC does not match; download or build it again"
        );
        self.has_unchecked_data = false;
        Ok(())
    }

    fn wake_up(&self) -> Result<()> {
        ensure!(
            !self.rows_written.concat().contains(&false),
            "it configures only part of the chip"
        );
        ensure!(!self.has_unchecked_data, "it has no CRC over its data");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::bitstream::Bitstream;
    use crate::board::Board;

    fn good() -> Vec<u8> {
        parlor_testing::committed_bitstream("cu-v1")
    }

    fn refusal(bytes: Vec<u8>) -> String {
        check(&bytes, Ice40Device::Hx8k).unwrap_err().to_string()
    }

    fn commands_start(bytes: &[u8]) -> usize {
        bytes.windows(4).position(|word| word == SYNC_WORD).unwrap() + 4
    }

    /// A blank configuration of `banks` banks, up to but without its CRC.
    fn blank(banks: u8, width: u16, height: u16) -> Vec<u8> {
        let mut bytes = [&SYNC_WORD[..], &[0x01, 0x05, 0x62]].concat();
        bytes.extend((width - 1).to_be_bytes());
        bytes.push(0x72);
        bytes.extend(height.to_be_bytes());
        for bank in 0..banks {
            bytes.extend([0x11, bank, 0x01, 0x01]);
            bytes.extend(vec![0; usize::from(width) * usize::from(height) / 8 + 2]);
        }
        bytes
    }

    fn finished(mut bytes: Vec<u8>) -> Vec<u8> {
        bytes.push(0x22);
        bytes.extend(CRC.checksum(&bytes[6..]).to_be_bytes());
        bytes.extend([0x01, 0x06]);
        bytes
    }

    #[test]
    fn someone_elses_bitstream_is_accepted_and_names_no_board() {
        let bitstream = Bitstream::parse(finished(blank(4, 872, 272)), Board::usual(), "theirs");
        assert_eq!(bitstream.unwrap().board(), None);
    }

    #[test]
    fn hx1k_bitstream_suits_only_that_chip() {
        check(&finished(blank(4, 332, 144)), Ice40Device::Hx1k).unwrap();
        assert!(refusal(finished(blank(4, 332, 144))).contains("another chip"));
    }

    #[test]
    fn missing_bank_is_refused() {
        assert!(refusal(finished(blank(3, 872, 272))).contains("only part"));
    }

    #[test]
    fn data_without_a_crc_is_refused() {
        let bytes = [blank(4, 872, 272), vec![0x01, 0x06]].concat();
        assert!(refusal(bytes).contains("no CRC"));
    }

    #[test]
    fn bitstream_inside_another_file_is_refused() {
        let bytes = [b"archive".to_vec(), good()].concat();
        assert!(refusal(bytes).contains("does not start like one"));
    }

    #[test]
    fn cut_anywhere_before_the_wake_up_is_refused() {
        let good = good();
        // icepack pads the wake-up with one byte.
        let needed = good.len() - 1;
        let start = commands_start(&good);
        for length in (start..needed).step_by(997).chain(needed - 8..needed) {
            assert!(refusal(good[..length].to_vec()).contains("cut short"));
        }
    }

    #[test]
    fn any_flipped_bit_under_the_crc_is_refused() {
        let good = good();
        // The oscillator range and the CRC's reset come before the CRC starts.
        let covered = commands_start(&good) + 4..good.len() - 3;
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let in_commands =
            (covered.start..covered.start + 16).flat_map(|at| (0..8).map(move |bit| (at, bit)));
        let anywhere = (0..200).map(|bit| (random.random_range(covered.clone()), bit % 8));
        for (at, bit) in in_commands.chain(anywhere) {
            let mut bytes = good.clone();
            bytes[at] ^= 1 << bit;
            assert!(
                check(&bytes, Ice40Device::Hx8k).is_err(),
                "byte {at}, bit {bit}"
            );
        }
    }

    #[test]
    fn any_jumble_of_commands_is_refused() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..3000 {
            let mut bytes = blank(0, 872, 1);
            for _ in 0..random.random_range(0..8) {
                let argument = match random.random() {
                    true => random.random_range(0..7),
                    false => random.random::<u16>(),
                };
                bytes.push((random.random_range(0..10) << 4) | 2);
                bytes.extend(argument.to_be_bytes());
            }
            bytes.extend([0x01, 0x01]);
            bytes.extend(vec![0; random.random_range(0..200)]);
            assert!(check(&bytes, Ice40Device::Hx8k).is_err());
        }
    }
}
