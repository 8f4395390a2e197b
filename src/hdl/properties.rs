//! What `parlor prove` shows of each block, in SystemVerilog. Each file lies beside its block.

pub const BCD_COUNTER: &str = include_str!("quiz/bcd_counter.props.sv");
pub const CONTACT_FILTER: &str = include_str!("common/contact_filter.props.sv");
pub const CONTEST: &str = include_str!("contest/quiz.props.sv");
pub const CORE: &str = include_str!("core.props.sv");
pub const CORE_LINKED: &str = include_str!("core_linked.props.sv");
pub const CORE_REST: &str = include_str!("core_rest.props.sv");
pub const LIMIT: &str = include_str!("quiz/limit.props.sv");
pub const LINK: &str = include_str!("link/endpoint.props.sv");
pub const NIM_EVALUATOR: &str = include_str!("nim/evaluator.props.sv");
pub const PAD_RING: &str = include_str!("board/cu_v2.props.sv");
pub const PRIORITY_LATCH: &str = include_str!("quiz/priority_latch.props.sv");
pub const ROUND: &str = include_str!("quiz/round.props.sv");
pub const SEVEN_SEGMENT: &str = include_str!("quiz/seven_segment.props.sv");
pub const TIMEBASE: &str = include_str!("common/timebase.props.sv");
pub const UART: &str = include_str!("common/uart.props.sv");
