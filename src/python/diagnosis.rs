//! The checker's view of [`crate::mistakes`].

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::board::PySquare;
use super::convert::{NoneIs, dice_tuple, to_dice};
use super::errors::reason;
use super::play::move_tuple;
use crate::mistakes::{self, Arrow, Diagnosis, Difference, Mistake};
use crate::{Refusal, Square};

/// The name of a sentence, and the squares and the number that go into it.
type Phrase = (&'static str, Vec<PySquare>, Option<u16>);

fn phrase(name: &'static str, squares: &[Square], number: Option<u16>) -> Phrase {
    (name, squares.iter().copied().map(PySquare).collect(), number)
}

fn describe_mistake(mistake: &Mistake) -> (&'static str, Phrase) {
    let key = mistake.key();
    let described = match *mistake {
        Mistake::SplitByRoute(ref squares) | Mistake::BlueSquaresShared(ref squares) => {
            phrase(key, squares, None)
        }
        Mistake::SplitFromTrack(square) => phrase("split-from-track", &[square], None),
        Mistake::SplitFromLastLane(square) => phrase("split-from-last-lane", &[square], None),
        Mistake::WrongPoints(square, points) => phrase(key, &[square], Some(points)),
        Mistake::WrongArrow(from, Arrow::Red, to) => phrase("wrong-red-arrow", &[from, to], None),
        Mistake::WrongArrow(from, Arrow::Blue, to) => phrase("wrong-blue-arrow", &[from, to], None),
        Mistake::WrongJump(from, die, to) => {
            phrase("wrong-jump", &[from, to], Some(die.value().into()))
        }
        Mistake::LastSquareMissing => phrase("last-square-missing", &[], None),
        Mistake::ThirtiesBlock => phrase("thirties-block", &[], None),
        _ => phrase(key, &[], None),
    };
    (key, described)
}

fn describe_difference(difference: Difference) -> Phrase {
    match difference {
        Difference::Refused(refusal @ Refusal::Finished) => phrase(reason(refusal), &[], None),
        Difference::Refused(refusal @ Refusal::Occupied { square, by }) => {
            phrase(reason(refusal), &[square], Some(by.index() as u16))
        }
        Difference::ExactFinish => phrase("exact-finish", &[], None),
        Difference::EndsOn(square) => phrase("ends-on", &[square], None),
        Difference::Scores(points) => phrase("scores", &[], Some(points)),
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

    fn alternatives(&self) -> Vec<Vec<(&'static str, Phrase)>> {
        let alternatives = self.0.alternatives();
        alternatives
            .iter()
            .map(|mistakes| mistakes.iter().map(describe_mistake).collect())
            .collect()
    }

    fn evidence<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Option<(Bound<'py, PyTuple>, usize, Phrase)>> {
        let Some(evidence) = self.0.evidence() else {
            return Ok(None);
        };
        Ok(Some((
            move_tuple(py, evidence.path)?,
            evidence.turn,
            describe_difference(evidence.difference),
        )))
    }
}

/// Seeded inputs, rich in fives.
#[pyfunction]
pub fn random_dice(py: Python<'_>, seed: u64, count: usize) -> PyResult<Vec<Bound<'_, PyTuple>>> {
    mistakes::random_dice(seed).take(count).map(|dice| dice_tuple(py, dice)).collect()
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyDiagnosis>()?;
    module.add_function(wrap_pyfunction!(random_dice, module)?)
}
