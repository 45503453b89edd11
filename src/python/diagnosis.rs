//! The checker's view of [`crate::mistakes`].

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::board::PySquare;
use super::convert::{NoneIs, dice_tuple, to_dice};
use super::errors::reason;
use super::play::move_tuple;
use crate::mistakes::{self, Description, Diagnosis, Difference, Evidence, Mistake};
use crate::{Refusal, Square};

/// One form of a known mistake: its key, the name of its sentence, and what goes into that.
#[pyclass(name = "KnownMistake", module = "yut_dice._core", frozen)]
pub struct PyMistake(Description);

impl From<Mistake> for PyMistake {
    fn from(mistake: Mistake) -> Self {
        Self(mistake.describe())
    }
}

fn squares(squares: &[Square]) -> Vec<PySquare> {
    squares.iter().copied().map(PySquare).collect()
}

#[pymethods]
impl PyMistake {
    /// Every form of every mistake.
    #[staticmethod]
    fn catalogue() -> Vec<Self> {
        Mistake::catalogue().map(Self::from).collect()
    }

    #[getter]
    fn key(&self) -> &'static str {
        self.0.key
    }

    #[getter]
    fn phrase(&self) -> &'static str {
        self.0.phrase
    }

    #[getter]
    fn squares(&self) -> Vec<PySquare> {
        squares(&self.0.squares)
    }

    #[getter]
    fn routes(&self) -> Vec<PySquare> {
        squares(&self.0.routes)
    }

    #[getter]
    fn number(&self) -> Option<u16> {
        self.0.number
    }
}

/// A play, the turn on which a mistake shows, and the sentence that says how.
#[pyclass(name = "Evidence", module = "yut_dice._core", frozen, get_all)]
pub struct PyEvidence {
    path: Py<PyTuple>,
    turn: usize,
    phrase: &'static str,
    square: Option<Py<PySquare>>,
    number: Option<u16>,
}

impl PyEvidence {
    fn new(py: Python<'_>, Evidence { path, turn, difference }: Evidence) -> PyResult<Self> {
        let (phrase, square, number) = match difference {
            Difference::Refused(refusal @ Refusal::Finished) => (reason(refusal), None, None),
            Difference::Refused(refusal @ Refusal::Occupied { square, by }) => {
                (reason(refusal), Some(square), Some(by.index() as u16))
            }
            Difference::ExactFinish => ("exact-finish", None, None),
            Difference::EndsOn(square) => ("ends-on", Some(square), None),
            Difference::Scores(points) => ("scores", None, Some(points)),
        };
        let square = square.map(|square| Py::new(py, PySquare(square))).transpose()?;
        Ok(Self { path: move_tuple(py, path)?.unbind(), turn, phrase, square, number })
    }
}

/// The mistakes that fit a program's answers so far.
#[pyclass(name = "Diagnosis", module = "yut_dice._core")]
pub struct PyDiagnosis(pub Diagnosis);

#[pymethods]
impl PyDiagnosis {
    #[new]
    fn new() -> Self {
        Self(Diagnosis::default())
    }

    fn observe(&mut self, dice: &Bound<'_, PyAny>, got: &Bound<'_, PyAny>) -> PyResult<()> {
        // No rule set answers anywhere near this, so it stands for all that does not fit.
        let got = got.extract().unwrap_or(Some(u16::MAX));
        let (py, dice) = (dice.py(), to_dice(dice, NoneIs::WrongType)?);
        py.detach(|| self.0.observe(dice, got));
        Ok(())
    }

    fn is_hopeless(&self) -> bool {
        self.0.is_hopeless()
    }

    fn telling_cases<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        py.detach(|| self.0.telling_cases()).into_iter().map(|dice| dice_tuple(py, dice)).collect()
    }

    fn alternatives(&self) -> Vec<Vec<PyMistake>> {
        let alternatives = self.0.alternatives().into_iter();
        alternatives.map(|mistakes| mistakes.into_iter().map(PyMistake::from).collect()).collect()
    }

    fn evidence(&self, py: Python<'_>) -> PyResult<Option<PyEvidence>> {
        self.0.evidence().map(|evidence| PyEvidence::new(py, evidence)).transpose()
    }
}

/// Seeded inputs, rich in fives.
#[pyfunction]
pub fn random_dice(py: Python<'_>, seed: u64, count: usize) -> PyResult<Vec<Bound<'_, PyTuple>>> {
    mistakes::random_dice(seed).take(count).map(|dice| dice_tuple(py, dice)).collect()
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyDiagnosis>()?;
    module.add_class::<PyEvidence>()?;
    module.add_class::<PyMistake>()?;
    module.add_function(wrap_pyfunction!(random_dice, module)?)
}
