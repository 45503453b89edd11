//! The crate as a Rust user sees it, against a reference that shares no code with it.

mod board;
mod reader;
mod reference;
mod solver;
mod whole_space;
