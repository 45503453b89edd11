//! NumPy arrays in and out. The callers in `_batch.py` have imported NumPy, and made the outputs.

use std::num::NonZeroUsize;

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use super::convert::{NoneIs, to_dice};
use super::errors::{DiceError, dice_error};
use crate::{Cell, RowError, TURNS};

struct Outputs<'a> {
    scores: &'a mut [u16],
    pieces: Option<&'a mut [[u8; TURNS]]>,
}

/// Solves C-ordered, aligned, native `rows`, the first of which has the number `first_row`.
#[pyfunction]
pub fn fill_scores(
    rows: &Bound<'_, PyAny>,
    first_row: usize,
    mut scores: PyReadwriteArray1<'_, u16>,
    mut pieces: Option<PyReadwriteArray2<'_, u8>>,
    threads: Option<NonZeroUsize>,
) -> PyResult<()> {
    let pieces = pieces.as_mut().map(|pieces| pieces.as_slice_mut()).transpose()?;
    let outputs = Outputs {
        scores: scores.as_slice_mut()?,
        pieces: pieces.map(|flat| flat.as_chunks_mut().0),
    };
    macro_rules! try_types {
        ($($cell:ty)*) => {$(
            if let Ok(rows) = rows.cast::<PyArray2<$cell>>() {
                return fill(rows, first_row, outputs, threads);
            }
        )*};
    }
    try_types!(i64 i32 i16 i8 u64 u32 u16 u8 f64 f32);
    Err(PyTypeError::new_err("rows must be a two-dimensional array of numbers"))
}

fn fill<T: Cell + Element>(
    array: &Bound<'_, PyArray2<T>>,
    first_row: usize,
    outputs: Outputs<'_>,
    threads: Option<NonZeroUsize>,
) -> PyResult<()> {
    let borrowed = array.try_readonly()?;
    let (rows, _) = borrowed.as_slice()?.as_chunks();
    let outcome = array.py().detach(|| match outputs.pieces {
        Some(pieces) => crate::solve_many(rows, outputs.scores, pieces, threads),
        None => crate::max_scores(rows, outputs.scores, threads),
    });
    outcome.map_err(|error| dice_error(RowError { row: first_row + error.row, ..error }))
}

/// Writes every answer.
#[pyfunction]
pub fn fill_all_scores(
    mut scores: PyReadwriteArray1<'_, u16>,
    threads: Option<NonZeroUsize>,
) -> PyResult<()> {
    let py = scores.py();
    let scores = scores.as_slice_mut()?;
    py.detach(|| crate::all_scores(scores, threads));
    Ok(())
}

/// Checks each of `rows`, and returns their dice end to end.
#[pyfunction]
pub fn read_rows<'py>(
    rows: Bound<'py, PyIterator>,
    first_row: usize,
) -> PyResult<Bound<'py, PyArray1<u8>>> {
    let py = rows.py();
    let mut flat = Vec::new();
    for (number, row) in (first_row..).zip(rows) {
        let dice = to_dice(&row?, NoneIs::Missing).map_err(|error| {
            if error.is_instance_of::<DiceError>(py)
                || error.get_type(py).is(py.get_type::<PyTypeError>())
            {
                PyErr::from_type(error.get_type(py), format!("row {number}: {}", error.value(py)))
            } else {
                error
            }
        })?;
        flat.extend(dice.values());
    }
    Ok(PyArray1::from_vec(py, flat))
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fill_all_scores, module)?)?;
    module.add_function(wrap_pyfunction!(fill_scores, module)?)?;
    module.add_function(wrap_pyfunction!(read_rows, module)?)
}
