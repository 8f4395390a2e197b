use parlor_hdl::on_bench;
use parlor_hdl::quiz::round::{Round, RoundState::*};

#[test]
fn every_state_answers_every_input_as_the_rules_say() {
    for from in [Cleared, Open, Won, TimedOut] {
        for inputs in 0..16 {
            let mut round = on_bench!(Round::default());
            if from != Cleared {
                round.pulse(|round| &mut round.start);
            }
            match from {
                Won => round.pulse(|round| &mut round.pressed),
                TimedOut => round.pulse(|round| &mut round.expiring),
                _ => {}
            }
            assert_eq!(round.state.val(), from);

            let [clear, start, pressed, expiring] = [1, 2, 4, 8].map(|bit| inputs & bit != 0);
            round.clear.next = clear;
            round.start.next = start;
            round.pressed.next = pressed;
            round.expiring.next = expiring;
            round.step();
            let expected = match from {
                _ if clear => Cleared,
                Cleared if start => Open,
                Open if pressed => Won,
                Open if expiring => TimedOut,
                _ => from,
            };
            assert_eq!(round.state.val(), expected, "from {from:?} on {inputs:04b}");
        }
    }
}
