//! The circuit's end of the serial link. It watches the quiz and passes on the host's orders, and
//! the quiz never waits for it.

pub mod change_detector;
pub mod composer;
pub mod crc;
pub mod deframer;
pub mod dispatcher;
pub mod endpoint;
pub mod event_log;
pub mod framer;
pub mod port;
pub mod recast;
pub mod reporter;
pub mod rules_check;
pub mod stamper;
