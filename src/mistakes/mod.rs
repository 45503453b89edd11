//! Wrong rule sets, and what a program that follows one would answer.
//!
//! This serves the checker and the tool that picks its cases. It is not a stable interface.

mod catalogue;
mod diagnosis;
mod evidence;
mod variation;

pub use catalogue::{Arrow, Mistake};
pub use diagnosis::{Diagnosis, random_dice};
pub use evidence::{Difference, Evidence};
pub use variation::{Position, Variation};
