//! Which device to write to, and with which board's pins.

use std::env::consts::OS;

use anyhow::{Context, Result, bail, ensure};

use crate::board::Board;
use crate::flow::recipe::Recipe;
use crate::programmer::Target;
use crate::usb::{self, Device};

#[derive(clap::Args)]
pub struct Choice {
    /// Which board it is, by name or .toml file [default: as its USB name says]
    #[arg(long, value_parser = super::choice::board())]
    board: Option<&'static Board>,
    /// Among several boards, this one: its serial number or BUS:ADDRESS, as `parlor doctor` lists them
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
    /// Believe --board even if the USB name says otherwise
    #[arg(long, requires = "board")]
    force: bool,
}

impl Choice {
    pub fn among(&self, mut others: Vec<Device>) -> Result<Target> {
        let device = self.pick(&others)?.map(|index| others.remove(index));
        let listed = device
            .as_ref()
            .and_then(|device| device.board_given(self.board));
        if let (Some(listed), Some(said)) = (listed, self.board) {
            ensure!(
                listed == said || self.force,
                "the board that is plugged in is a {listed}, and a {said}'s bitstream could drive \
                 its inputs; leave out --board, or add --force if you are sure"
            );
        }
        let board = self.board.or(listed).with_context(|| {
            format!(
                "the USB list does not say which board this is, and the wrong bitstream could drive \
                 its inputs; say {}\n  {}",
                options(),
                usb::cure_for_absence(OS)
            )
        })?;
        Ok(Target {
            board,
            device,
            others,
        })
    }

    fn pick(&self, devices: &[Device]) -> Result<Option<usize>> {
        let those = |fits: &dyn Fn(&Device) -> bool| -> Vec<usize> {
            (0..devices.len())
                .filter(|&index| fits(&devices[index]))
                .collect()
        };
        let mut fitting = match &self.device {
            Some(name) => those(&|device| device.is_named(name)),
            None => those(&|device| device.board_given(self.board).is_some()),
        };
        let is_as_said = |&index: &usize| devices[index].board_given(self.board) == self.board;
        if fitting.iter().any(is_as_said) {
            fitting.retain(is_as_said);
        }
        let list = |indices: &[usize]| -> String {
            let lines = indices.iter().map(|&index| &devices[index]);
            lines
                .map(|device| format!("\n  --device {:<7} {device}", device.place()))
                .collect()
        };
        match (&fitting[..], &self.device) {
            ([], Some(name)) => bail!(
                "no USB device is called {name}; see `parlor doctor`{}",
                list(&those(&|_| true))
            ),
            ([], None) if devices.is_empty() => Ok(None),
            ([], None) => bail!(
                "no known board is in the USB list, and the programmer would write to another device; \
                 if one of these is yours, say {}, and:{}",
                options(),
                list(&those(&|_| true))
            ),
            (&[index], _) => Ok(Some(index)),
            _ => bail!(
                "several boards are plugged in; choose one:{}",
                list(&fitting)
            ),
        }
    }
}

/// The option for each board that parlor can flash.
fn options() -> String {
    let boards = Board::all()
        .iter()
        .filter(|board| Recipe::for_board(board).is_some());
    Vec::from_iter(boards.map(|board| format!("--board {board}"))).join(" or ")
}
