//! Bytes from files and pipes, as text and as dice.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::convert::dice_tuple;
use super::errors::dice_error;
use crate::Dice;

/// Text in whatever encoding an editor or a compiler wrote it.
#[pyfunction]
fn decode(saved: &[u8]) -> Cow<'_, str> {
    crate::decode::decode(saved).0
}

/// Reads dice from the bytes of a file or a pipe.
#[pyfunction]
fn read_dice<'py>(py: Python<'py>, saved: &[u8]) -> PyResult<Bound<'py, PyTuple>> {
    dice_tuple(py, Dice::from_bytes(saved).map_err(dice_error)?)
}

/// Whether more text could still make these bytes ten dice.
#[pyfunction]
fn is_unfinished(typed: &[u8]) -> bool {
    Dice::from_bytes(typed).is_err_and(|error| error.is_unfinished())
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_TEXT_BYTES", crate::MAX_TEXT_BYTES)?;
    module.add_function(wrap_pyfunction!(decode, module)?)?;
    module.add_function(wrap_pyfunction!(read_dice, module)?)?;
    module.add_function(wrap_pyfunction!(is_unfinished, module)?)
}
