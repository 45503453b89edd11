//! The checker's view of [`crate::clues`].

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::convert::{NoneIs, to_dice};
use super::diagnosis::PyDiagnosis;
use super::play::move_tuple;
use crate::Dice;
use crate::clues::{self, Clue, Finding, Log, Moment};

/// [`Finding`], as a class for each kind.
#[pyclass(name = "Finding", module = "yut_dice._core", frozen)]
enum PyFinding {
    Illegal { legal_gains: Vec<u16>, is_only_position: bool, blocked: Option<(usize, usize)> },
    Missed { tried: Vec<u16>, is_only_play: bool },
    Drifted { total: i32 },
    Lost {},
}

/// A clue, before it is put into words.
#[pyclass(module = "yut_dice._core", frozen)]
struct Observation(Clue, Dice);

#[pymethods]
impl Observation {
    #[getter]
    fn finding(&self) -> PyFinding {
        match self.0.finding.clone() {
            Finding::Illegal { legal_gains, is_only_position, blocked } => {
                let blocked = blocked.map(|(square, piece)| (square.index(), piece.index()));
                PyFinding::Illegal { legal_gains, is_only_position, blocked }
            }
            Finding::Missed { tried, is_only_play } => PyFinding::Missed { tried, is_only_play },
            Finding::Drifted(total) => PyFinding::Drifted { total },
            Finding::Lost => PyFinding::Lost {},
        }
    }

    #[getter]
    fn points(&self) -> Vec<u16> {
        self.0.points.clone()
    }

    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        move_tuple(py, self.0.path.clone())
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        self.0.turn
    }

    #[getter]
    fn moment(&self) -> Option<(usize, usize, (i16, i16), usize)> {
        self.0.moment.map(|Moment { event, site, operands, hit }| (event, site, operands, hit))
    }

    fn contradicts(&self, diagnosis: &PyDiagnosis) -> bool {
        self.0.contradicts(self.1, &diagnosis.0)
    }
}

/// The clues in a log, how many moves it holds, and the points of its last play.
#[pyfunction]
fn examine_log(
    log: &[u8],
    is_chained: Vec<bool>,
    dice: &Bound<'_, PyAny>,
    got: Option<i64>,
) -> PyResult<(Vec<Observation>, usize, Vec<u16>)> {
    let (py, dice) = (dice.py(), to_dice(dice, NoneIs::WrongType)?);
    let found = py.detach(|| clues::examine(&Log::new(log, &is_chained), dice, got));
    let clues = found.clues.into_iter().map(|clue| Observation(clue, dice));
    Ok((clues.collect(), found.moves, found.last_points))
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("EVENT_BYTES", clues::EVENT_BYTES)?;
    module.add("MAX_EVENTS", clues::MAX_EVENTS)?;
    module.add_class::<PyFinding>()?;
    module.add_class::<Observation>()?;
    module.add_function(wrap_pyfunction!(examine_log, module)?)
}
