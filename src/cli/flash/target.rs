//! Which device to write to, and with which board's pins.

use std::env::consts::OS;

use anyhow::{Context, Result, bail, ensure};
use parlor_flow::programmer::Target;
use parlor_flow::usb::{self, Device};
use parlor_hdl::spec::pins::Board;

#[derive(clap::Args)]
pub struct Choice {
    /// Which board it is; the two have different pins [default: as its USB name says]
    #[arg(long, value_parser = crate::cli::choice::board(), ignore_case = true)]
    board: Option<Board>,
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
        let listed = device.as_ref().and_then(Device::board);
        if let (Some(listed), Some(said)) = (listed, self.board) {
            ensure!(
                listed == said || self.force,
                "the board that is plugged in is a {listed}, and a {said}'s bitstream could drive \
                 its inputs; leave out --board, or add --force if you are sure"
            );
        }
        let board = self.board.or(listed).with_context(|| {
            format!(
                "the USB list does not say which Cu this is, and the wrong bitstream could drive \
                 its inputs; say --board cu-v1 or --board cu-v2\n  {}",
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
            None => those(&|device| device.board().is_some()),
        };
        let is_as_said = |&index: &usize| devices[index].board() == self.board;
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
                "no Cu is in the USB list, and the programmer would write to another device; \
                 if one of these is your Cu, say --board cu-v1 or --board cu-v2, and:{}",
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
