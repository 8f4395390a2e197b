//! A board whose bitstream is from before the Restore order.

use anyhow::Result;
use crc::{CRC_32_ISO_HDLC, Crc};
use parlor_hdl::spec::link::{Deframer, END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE, Kind, STATE};

use super::*;
use parlor_link::virtual_board::VirtualBoard;

const FLAGS: usize = 22;

/// Today's circuit, with the flags that such a bitstream lacks taken out of its state.
struct EarlyBoard(Box<dyn Link>, Deframer);

impl Link for EarlyBoard {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        assert_eq!(bytes[2], Kind::Ask as u8);
        self.0.send(bytes)
    }

    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for mut message in self
            .0
            .receive(wait)?
            .into_iter()
            .filter_map(|byte| self.1.push(byte))
        {
            if message[1] == STATE {
                message[FLAGS] &= 0x1f;
            }
            message.extend(
                Crc::<u32>::new(&CRC_32_ISO_HDLC)
                    .checksum(&message)
                    .to_le_bytes(),
            );
            bytes.extend(message.into_iter().flat_map(|byte| match byte {
                END => vec![ESCAPE, ESCAPED_END],
                ESCAPE => vec![ESCAPE, ESCAPED_ESCAPE],
                plain => vec![plain],
            }));
            bytes.push(END);
        }
        Ok(bytes)
    }
}

#[test]
fn early_bitstream_gets_no_order_and_the_host_is_told_to_flash_it() {
    let (folder, (_board, link)) = (TempDir::new().unwrap(), VirtualBoard::spawn(|_| {}));
    let link = Box::new(EarlyBoard(link, Deframer::default()));
    let (_console, client) = start(&folder, Some(link), Access::Loopback, Timeouts::default());
    let mut socket = client.socket("/api/live").unwrap();
    let told = "the board has an older bitstream than this parlor needs; run `parlor flash`";
    let desk = socket.until("desk", |desk| desk["link_reason"] == told);
    let desk = desk.unwrap();
    assert_eq!(
        [&desk["link"], &desk["fault"]["code"]],
        ["down", "other_bitstream"]
    );
}
