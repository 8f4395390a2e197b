use super::*;

fn board(name: &str) -> &'static Board {
    Board::find(name).unwrap()
}

/// What the tools get for a design with `signals`, or why they get nothing.
fn pass_on(name: &str, file: &str, signals: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pins");
    std::fs::write(&path, file).unwrap();
    let signals = Vec::from_iter(signals.split(' ').map(str::to_owned));
    let pinout = Pinout::read(&path, board(name)).map_err(|error| error.to_string())?;
    let checked = pinout.check(&signals, board(name));
    checked.map_err(|error| error.to_string())?;
    Ok(pinout
        .text(board(name))
        .split_once('\n')
        .unwrap()
        .1
        .to_owned())
}

#[test]
fn pull_ups_are_on_for_contacts_to_ground_and_off_for_the_shield() {
    for name in ["cu-v1", "cu-v2"] {
        let pcf = Pinout::of_resources(board(name)).text(board(name));
        let ports_with = |option: &str| {
            let lines = pcf.lines().filter_map(|line| line.strip_prefix(option));
            let mut ports = Vec::from_iter(lines.filter_map(|rest| rest.split(['[', ' ']).next()));
            ports.dedup();
            ports.join(" ")
        };
        let pulled = "rst_n usb_rx ext_button host_clear host_start";
        assert_eq!(ports_with("set_io -pullup yes "), pulled);
        assert_eq!(ports_with("set_io -pullup no "), "clk io_dip io_button");
        assert!(pcf.contains("\nset_frequency clk 100\n"));
    }
}

#[test]
fn pcf_as_people_write_it_reads_like_a_clean_one() {
    let file = "\u{feff}# Mine\r\n\r\nset_io --warn-no-port CLK p7 # 100 MHz\r\n\
                SET_IO\tkey P8 -pullup YES\r\nset_io -nowarn unused P8\r\n";
    assert_eq!(
        pass_on("cu-v1", file, "CLK key").unwrap(),
        "set_io CLK P7\nset_io -pullup yes key P8\nset_io unused P8\nset_frequency CLK 100\n"
    );
}

#[test]
fn file_cannot_loosen_the_check_of_the_boards_clock() {
    let file = "set_io c P7\nset_frequency c 12\nset_frequency slow 25";
    let pcf = pass_on("cu-v1", file, "c").unwrap();
    assert!(pcf.ends_with("set_frequency c 100\nset_frequency slow 25\n"));
}

#[test]
fn cst_gets_the_voltage_of_each_bank() {
    let file = "IO_LOC \"clk\" 52; // in\nIO_LOC \"led[0]\" 10;\nio_port \"led[0]\" DRIVE = 8;";
    assert_eq!(
        pass_on("tang-nano-9k", file, "clk led[0]").unwrap(),
        "IO_LOC \"clk\" 52;\nIO_PORT \"clk\" IO_TYPE=LVCMOS33;\n\
         IO_LOC \"led[0]\" 10;\nIO_PORT \"led[0]\" IO_TYPE=LVCMOS18 DRIVE=8;\n"
    );
}

#[test]
fn each_slip_is_refused_with_its_cause() {
    let wrong_bank = "IO_LOC \"a\" 10;\nIO_PORT \"a\" IO_TYPE=LVCMOS33;";
    for (name, file, cause) in [
        ("cu-v1", "set_io a P7", "no pin is given for b"),
        ("cu-v1", "set_io a P7\nset_io b p7", "a and b are both on"),
        ("cu-v1", "set_io a P7\nset_io a P8", "on P7 and on P8"),
        ("cu-v1", "\nset_io a", "line 2: \"set_io a\" does not name"),
        ("cu-v1", "set_io -pulup yes a P7", "unknown option -pulup"),
        ("cu-v1", "set_frequency a fast", "number of megahertz"),
        ("cu-v1", "IO_LOC \"a\" 10;", "takes a .pcf file"),
        ("tang-nano-9k", "set_io a 10", "takes a .cst file"),
        (
            "tang-nano-9k",
            wrong_bank,
            "pin 10 of the tang-nano-9k is LVCMOS18",
        ),
        ("basys3", "", "only Vivado builds"),
    ] {
        let refusal = pass_on(name, file, "a b").unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
