//! Arrays in and out, as buffers. The callers in `_batch.py` have made the outputs.
//!
//! The `numpy` crate would hide the `unsafe` here, and add 13 s of compiling to an install.

#![allow(unsafe_code)]

use std::num::NonZeroUsize;
use std::ptr::NonNull;

use pyo3::buffer::{Element, ElementType, PyBuffer, PyUntypedBuffer};
use pyo3::exceptions::{PyBufferError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator};

use super::convert::{NoneIs, to_dice};
use super::errors::{DiceError, dice_error};
use crate::{Cell, RowError, TURNS};

/// Solves C-ordered, aligned, native `rows`, the first of which has the number `first_row`.
#[pyfunction]
pub fn fill_scores(
    rows: &Bound<'_, PyAny>,
    first_row: usize,
    mut scores: PyBuffer<u16>,
    mut pieces: Option<PyBuffer<u8>>,
    threads: Option<NonZeroUsize>,
) -> PyResult<()> {
    use ElementType::{Float, SignedInteger, UnsignedInteger};
    let (py, rows) = (rows.py(), PyUntypedBuffer::get(rows)?);
    let fill = match ElementType::from_format(rows.format()) {
        SignedInteger { bytes: 1 } => fill::<i8>,
        SignedInteger { bytes: 2 } => fill::<i16>,
        SignedInteger { bytes: 4 } => fill::<i32>,
        SignedInteger { bytes: 8 } => fill::<i64>,
        UnsignedInteger { bytes: 1 } => fill::<u8>,
        UnsignedInteger { bytes: 2 } => fill::<u16>,
        UnsignedInteger { bytes: 4 } => fill::<u32>,
        UnsignedInteger { bytes: 8 } => fill::<u64>,
        Float { bytes: 4 } => fill::<f32>,
        // It refuses whatever else this may be.
        _ => fill::<f64>,
    };
    let pieces = pieces.as_mut().map(output).transpose()?;
    fill(py, &rows, output::<_, 1>(&mut scores)?.as_flattened_mut(), pieces, threads)?
        .map_err(|error| dice_error(RowError { row: first_row + error.row, ..error }))
}

fn fill<T: Cell + Element>(
    py: Python<'_>,
    rows: &PyUntypedBuffer,
    scores: &mut [u16],
    pieces: Option<&mut [[u8; TURNS]]>,
    threads: Option<NonZeroUsize>,
) -> PyResult<Result<(), RowError>> {
    // SAFETY: pyo3 has checked the type and the alignment, and the buffer keeps the memory alive.
    // As with any NumPy function, another thread may write to it: the solver trusts no value.
    let rows = unsafe { in_rows(rows.as_typed::<T>()?)?.as_ref() };
    Ok(py.detach(|| match pieces {
        Some(pieces) => crate::solve_many(rows, scores, pieces, threads),
        None => crate::max_scores(rows, scores, threads),
    }))
}

/// Writes every answer.
#[pyfunction]
pub fn fill_all_scores(
    py: Python<'_>,
    mut scores: PyBuffer<u16>,
    threads: Option<NonZeroUsize>,
) -> PyResult<()> {
    let scores = output::<_, 1>(&mut scores)?.as_flattened_mut();
    py.detach(|| crate::all_scores(scores, threads));
    Ok(())
}

fn output<T: Element, const WIDTH: usize>(buffer: &mut PyBuffer<T>) -> PyResult<&mut [[T; WIDTH]]> {
    if buffer.readonly() {
        return Err(PyBufferError::new_err("an output must be writable"));
    }
    // SAFETY: as in `fill`, and each output is a new array that only this call has.
    Ok(unsafe { in_rows(buffer)?.as_mut() })
}

fn in_rows<T: Element, const WIDTH: usize>(
    buffer: &PyBuffer<T>,
) -> PyResult<NonNull<[[T; WIDTH]]>> {
    let cells = buffer.as_slice_ptr().ok_or_else(|| PyBufferError::new_err("expected C order"))?;
    Ok(NonNull::slice_from_raw_parts(cells.cast(), cells.len() / WIDTH))
}

/// Checks each of `rows`, and returns their dice end to end.
#[pyfunction]
pub fn read_rows<'py>(
    rows: Bound<'py, PyIterator>,
    first_row: usize,
) -> PyResult<Bound<'py, PyBytes>> {
    let py = rows.py();
    let mut flat = Vec::new();
    for (number, row) in (first_row..).zip(rows) {
        py.check_signals()?;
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
    Ok(PyBytes::new(py, &flat))
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fill_all_scores, module)?)?;
    module.add_function(wrap_pyfunction!(fill_scores, module)?)?;
    module.add_function(wrap_pyfunction!(read_rows, module)?)
}
