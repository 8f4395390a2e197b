use std::time::Duration;

use proptest::prelude::*;

use super::hosted_game::HostedGame;
use super::request::{Move, Request, Requests};
use super::{Options, Variant};

#[test]
fn only_renju_takes_any_unplayable_point_for_a_swap_and_only_once() {
    for (variant, swaps) in [(Variant::Renju, true), (Variant::Gomoku, false)] {
        let time = Duration::ZERO;
        let mut hosted_game = HostedGame::new(Options { variant, time });
        for x in 0..3 {
            hosted_game.play(Move { x, y: 0 }).unwrap();
        }
        assert_eq!(hosted_game.play(Move { x: 0, y: 0 }).is_ok(), swaps);
        assert!(hosted_game.play(Move { x: 0, y: 0 }).is_err());
    }
}

proptest! {
    #![proptest_config(parlor_testing::seeded::cases(500))]

    #[test]
    fn any_input_is_a_history_that_ends_with_the_opponent_or_is_refused(
        text in r#"([1-3]\n(-?1?[0-9] -?1?[0-9]\n){0,5}|-?[0-9]{1,21}\n|\PC{0,5}\n|\{"requests":\[(\{"x":-?[0-9.]{1,3},"y":[0-9"]\},?){0,2}\],"responses":(\[\]|\[7\]|null)\}\n){1,3}"#
    ) {
        let mut requests = Requests::new(text.as_bytes());
        while let Ok(Some((request, _))) = requests.read() {
            if let Request::History(moves) = request {
                prop_assert_eq!(moves.len() % 2, 1);
                let mut hosted_game = HostedGame::new(Options { variant: Variant::Renju, time: Duration::ZERO });
                let played = moves.iter().filter(|&&next| hosted_game.play(next).is_ok()).count();
                prop_assert_eq!(hosted_game.moves().len(), played);
            }
        }
    }
}
