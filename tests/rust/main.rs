//! The crate as a Rust user sees it, against a reference that shares no code with it.

mod board;
#[path = "../../dev/choose_cases/every_answer.rs"]
mod every_answer;
#[path = "../../dev/choose_cases/faults.rs"]
mod faults;
mod mistakes;
mod reader;
mod reference;
mod solver;
mod whole_space;
