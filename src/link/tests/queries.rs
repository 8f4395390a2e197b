//! Nim queries through the client.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use parlor_hdl::spec::link::Query;

use crate::virtual_board::VirtualBoard;
use crate::{Client, Link};

type Board = (VirtualBoard, Box<dyn Link>);

/// A cable whose board can be exchanged for one just powered up.
struct Cable(Arc<Mutex<Board>>);

impl Link for Cable {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.lock().unwrap().1.send(bytes)
    }

    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>> {
        std::thread::sleep(wait);
        self.0.lock().unwrap().1.receive(Duration::ZERO)
    }
}

#[test]
fn power_cut_in_a_calculation_gives_an_error_and_not_a_wrong_answer() {
    let board = Arc::new(Mutex::new(VirtualBoard::spawn(|_| {})));
    let client = Client::spawn(Box::new(Cable(board.clone())), None, |_| {});
    // Only a stalled computer needs a second try.
    let ask = |query| (0..30).find_map(|_| client.query(query).ok()).unwrap();
    let solve = Query::Solve {
        misere: false,
        max_take: 0,
    };
    ask(Query::LoadX(0x05_04_03));
    assert_eq!(ask(solve).solution().takes[..3], [2, 0, 0]);

    *board.lock().unwrap() = VirtualBoard::spawn(|_| {});
    assert!((0..30).any(|_| {
        client
            .query(solve)
            .unwrap_err()
            .to_string()
            .contains("lost the numbers")
    }));
    ask(Query::LoadX(1));
    assert!(ask(solve).first_wins);
}
