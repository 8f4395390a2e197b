//! What the committed bitstreams set in their pins' I/O cells, which a recovered netlist does not show.

mod with_ice40_tools {
    use parlor_kit::board::Direction;
    use parlor_kit::{Board, io_cells, recovery};
    use parlor_simulator::engine::BoardRig;

    use crate::rig::{board, committed_bitstream};

    fn layout(board: &Board) -> String {
        recovery::layout(&committed_bitstream(board)).unwrap()
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn committed_bitstreams_sample_the_seats_and_start_in_their_io_cells() {
        for board in ["cu-v1", "cu-v2"].map(board) {
            let layout = layout(board);
            let inputs = board
                .pins()
                .filter(|pin| pin.resource.direction() == Direction::In);
            let registered = inputs.filter(|pin| io_cells::is_registered(&layout, pin.ball));
            let seats = (0..8).map(|seat| format!("ext_button[{seat}]"));
            assert_eq!(
                Vec::from_iter(registered.map(|pin| pin.signal())),
                Vec::from_iter(seats.chain(["host_start".to_owned()])),
                "{board}"
            );
        }
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn committed_bitstreams_pull_up_just_the_inputs_that_rest_high() {
        for board in ["cu-v1", "cu-v2", "icebreaker"].map(board) {
            BoardRig::of(board)
                .unwrap()
                .check_pull_ups(&layout(board))
                .unwrap();
        }
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn bitstreams_missing_and_unwanted_pull_ups_are_named() {
        for (name, from, to, fault) in [
            ("cu-v1", "0", "1", "rst_n (ball P8) must not be off"),
            ("cu-v1", "1", "0", "clk (ball P7) must not be on"),
            ("icebreaker", "0", "1", "seats[0] (ball 4) must not be off"),
        ] {
            let alter = |line: &str| match line.starts_with('.') {
                true => format!("{line}\n"),
                false => line.replace(from, to) + "\n",
            };
            let altered: String = layout(board(name)).lines().map(alter).collect();
            let error = BoardRig::of(board(name))
                .unwrap()
                .check_pull_ups(&altered)
                .unwrap_err();
            assert!(error.to_string().contains(fault), "{error}");
        }
    }
}
