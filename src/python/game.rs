//! `Game`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::board::square_tuple;
use super::convert::{NoneIs, dice_tuple, to_dice, to_piece};
use super::delegate::{Delegated, display, reduce};
use super::errors::value_error;
use super::play::{PyMove, PyPlay, move_tuple};
use crate::{Game, MoveError};

/// A play in progress. It never changes: `move` and `undo` return a new one.
///
/// `dice` is as for `max_score`. Printed, it says what each move cost. In a notebook, you can
/// play it by clicking.
///
/// >>> game = Game("1 2 3 4 1 2 3 4 1 2").move(0)
/// >>> game.turn, game.score, game.best_score()
/// (2, 2, 190)
#[pyclass(name = "Game", module = "yut_dice", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyGame(pub Game);

#[pymethods]
impl PyGame {
    #[new]
    fn new(dice: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(Game::new(to_dice(dice, NoneIs::WrongType)?)))
    }

    /// All ten dice, spent or not.
    #[getter]
    fn dice<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        dice_tuple(py, self.0.dice())
    }

    /// The next turn, from 1. It is 11 once the game is over.
    #[getter]
    fn turn(&self) -> usize {
        self.0.turn()
    }

    /// The points earned so far.
    #[getter]
    fn score(&self) -> u16 {
        self.0.score()
    }

    /// Where each piece stands.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        square_tuple(py, &self.0.squares())
    }

    /// The moves made so far.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        move_tuple(py, self.0.path().iter().cloned())
    }

    /// Whether all ten dice are spent.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Return one `Move` for each piece that can move, in order.
    fn legal_moves(&self) -> Vec<PyMove> {
        self.0.legal_moves().map(PyMove::from).collect()
    }

    /// Return the game after moving `piece` (0 to 3, or one of `legal_moves()`) by the next die.
    ///
    /// Raises `IllegalMove` if the rules refuse it, and `ValueError` once the game is over.
    ///
    /// >>> Game([1] * 10).move(0).move(1)
    /// Traceback (most recent call last):
    /// yut_dice.IllegalMove: turn 2: piece 1 cannot stop on outer 2, because piece 0 is there
    #[pyo3(name = "move")]
    fn play(&self, piece: &Bound<'_, PyAny>) -> PyResult<Self> {
        let Ok(wanted) = piece.cast::<PyMove>().map(Bound::get) else {
            return Ok(Self(self.0.play(to_piece(piece, self.turn())?)?));
        };
        let next = self.0.play(wanted.0.piece)?;
        if next.path().last() != Some(&*wanted.0) {
            return Err(value_error(format!("{} belongs to another position", wanted.__repr__())));
        }
        Ok(Self(next))
    }

    /// Return the game before the last move. Raises `ValueError` if none was made.
    fn undo(&self) -> PyResult<Self> {
        self.0.undo().map(Self).ok_or_else(|| value_error("there is no move to undo"))
    }

    /// Return the best final total that is still possible.
    fn best_score(&self) -> u16 {
        self.0.best_score()
    }

    /// Return the move of the lowest piece that keeps `best_score()`.
    ///
    /// Raises `ValueError` once the game is over.
    fn hint(&self) -> PyResult<PyMove> {
        Ok(self.0.hint().ok_or(MoveError::GameOver)?.into())
    }

    /// Return the `Play` that keeps the moves made, and goes on in the best way.
    ///
    /// >>> Game("5 1 2 3 4 5 5 3 2 4").move(0).move(1).best_play().score
    /// 205
    fn best_play(&self) -> PyPlay {
        PyPlay(self.0.best_play())
    }

    /// Return the picture as SVG text, which a notebook shows as the picture.
    ///
    /// `indices=True` labels each square with its index. `lang` is "en" or "ko".
    #[pyo3(signature = (*, indices = false, lang = None))]
    fn to_svg<'py>(
        slf: &Bound<'py, Self>,
        #[pyo3(from_py_with = Bound::is_truthy)] indices: bool,
        lang: Option<&str>,
    ) -> Delegated<'py> {
        display(slf.py(), "to_svg", (slf, indices, lang))
    }

    /// Return what a notebook shows, as a stand-alone page that needs no network.
    ///
    /// `indices=True` labels each square with its index. `lang` is "en" or "ko".
    #[pyo3(signature = (*, indices = false, lang = None))]
    fn to_html<'py>(
        slf: &Bound<'py, Self>,
        #[pyo3(from_py_with = Bound::is_truthy)] indices: bool,
        lang: Option<&str>,
    ) -> Delegated<'py> {
        display(slf.py(), "to_html", (slf, indices, lang))
    }

    #[pyo3(signature = (include = None, exclude = None))]
    fn _repr_mimebundle_<'py>(
        slf: &Bound<'py, Self>,
        include: Option<&Bound<'py, PyAny>>,
        exclude: Option<&Bound<'py, PyAny>>,
    ) -> Delegated<'py> {
        // IPython filters the bundle itself.
        let _ = (include, exclude);
        display(slf.py(), "mimebundle", (slf,))
    }

    fn _repr_html_<'py>(slf: &Bound<'py, Self>) -> Delegated<'py> {
        display(slf.py(), "fragment", (slf,))
    }

    fn __str__<'py>(slf: &Bound<'py, Self>) -> Delegated<'py> {
        display(slf.py(), "describe", (slf,))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Delegated<'py> {
        reduce(slf)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let pieces = PyTuple::new(py, self.0.path().iter().map(|made| made.piece.index()))?;
        Ok(format!("<Game score={} dice={} pieces={pieces}>", self.score(), self.dice(py)?))
    }
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyGame>()
}
