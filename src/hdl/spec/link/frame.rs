//! Frames: a message and its CRC-32, low byte first, in SLIP framing (RFC 1055).

use crc::{CRC_32_ISO_HDLC, Crc};

pub const END: u8 = 0xc0;
pub const ESCAPE: u8 = 0xdb;
pub const ESCAPED_END: u8 = 0xdc;
pub const ESCAPED_ESCAPE: u8 = 0xdd;

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// Room for messages that later versions add.
const LONGEST_FRAME: usize = 256;

/// The leading `END` cuts off whatever noise came before.
pub fn frame(message: &[u8]) -> Vec<u8> {
    let mut bytes = vec![END];
    for &byte in message.iter().chain(&CRC.checksum(message).to_le_bytes()) {
        match byte {
            END => bytes.extend([ESCAPE, ESCAPED_END]),
            ESCAPE => bytes.extend([ESCAPE, ESCAPED_ESCAPE]),
            _ => bytes.push(byte),
        }
    }
    bytes.push(END);
    bytes
}

/// Picks the sound frames out of a stream of bytes, in constant memory.
#[derive(Default)]
pub struct Deframer {
    bytes: Vec<u8>,
    escaped: bool,
}

impl Deframer {
    /// The message, if `byte` ends a frame whose checksum holds.
    pub fn push(&mut self, byte: u8) -> Option<Vec<u8>> {
        let escaped = std::mem::replace(&mut self.escaped, byte == ESCAPE);
        let byte = match byte {
            END => {
                let bytes = std::mem::take(&mut self.bytes);
                let (message, checksum) = bytes.split_last_chunk()?;
                let sound = CRC.checksum(message).to_le_bytes() == *checksum;
                return (sound && !message.is_empty()).then(|| message.to_vec());
            }
            ESCAPE => return None,
            ESCAPED_END if escaped => END,
            ESCAPED_ESCAPE if escaped => ESCAPE,
            _ => byte,
        };
        if self.bytes.len() < LONGEST_FRAME {
            self.bytes.push(byte);
        }
        None
    }
}
