//! The extension module `yut_dice._core`. It converts, and decides nothing.
//!
//! Doc comments here become Python docstrings, and pytest runs their examples.

mod batch;
mod board;
mod convert;
mod diagnosis;
mod errors;
mod game;
mod play;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::batch::{fill_all_scores, fill_scores, read_rows};
    #[pymodule_export]
    use super::board::{PyBoard, PySquare, arrows};
    #[pymodule_export]
    use super::convert::{is_unfinished, read_dice};
    #[pymodule_export]
    use super::diagnosis::{PyDiagnosis, random_dice};
    #[pymodule_export]
    use super::errors::{DiceError, IllegalMove};
    #[pymodule_export]
    use super::game::PyGame;
    #[pymodule_export]
    use super::play::{PyMove, PyPlay, best_plays, make_move, max_score, replay, solve};

    #[pymodule_export]
    const MAX_TEXT_BYTES: usize = crate::MAX_TEXT_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("BOARD", PyBoard)
    }
}
