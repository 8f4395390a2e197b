//! A board whose bitstream is from before the Restore order.

use anyhow::Result;
use crc::{CRC_32_ISO_HDLC, Crc};
use parlor_hdl::spec::link::{Deframer, END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE, Kind, STATE};
use parlor_hdl::spec::rules::Preset;
use serde_json::json;

use super::*;
use crate::referee::Setup;
use crate::virtual_board::{Contact, VirtualBoard};

const FLAGS: usize = 22;

/// Today's circuit, with the flags that early bitstreams lack taken out of its state.
struct EarlyBoard(Box<dyn Link>, Deframer);

impl Link for EarlyBoard {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        assert_ne!(bytes[2], Kind::Restore as u8);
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
fn early_bitstream_plays_on_and_the_console_says_what_a_new_one_would_bring() {
    let (folder, (board, link)) = (TempDir::new().unwrap(), VirtualBoard::spawn(|_| {}));
    let link = Box::new(EarlyBoard(link, Deframer::default()));
    let (_console, client) = start(&folder, Some(link), Access::Loopback, Timeouts::default());
    let mut socket = client.socket("/api/live").unwrap();
    let desk = socket.until("desk", |desk| desk["link"] == "up").unwrap();
    assert!(
        desk["advice"]["message"]
            .as_str()
            .unwrap()
            .contains("parlor flash")
    );

    let act = |action| client.post("/api/action", &action).unwrap();
    client
        .post("/api/match", &json!(Setup::new(Preset::TwoTeams)))
        .unwrap();
    act(json!({"type": "start"}));
    board.set_contact(Contact::Seat(1), true).unwrap();
    socket
        .until("desk", |desk| desk["match"]["buzz"]["id"] == 1)
        .unwrap();
    act(json!({"type": "wrong", "buzz": 1}));
    let desk = act(json!({"type": "undo", "entry": 1}));
    assert_eq!(desk["circuit"]["standing"]["locked"], 0x0f);
    assert!(desk["fault"].is_null());
    let desk = act(json!({"type": "right", "buzz": 1}));
    assert_eq!(desk["match"]["sides"][0]["score"], 10);
    assert_eq!(act(json!({"type": "clear"}))["match"]["question"], 2);
}
