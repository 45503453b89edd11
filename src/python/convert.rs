//! Python objects as dice and pieces.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyFloat, PyInt, PyIterator, PyList, PyMapping, PyMemoryView,
    PyString, PyTuple,
};
use pyo3::{ffi, intern};

use super::errors::{dice_error, value_error};
use crate::dice::shorten;
use crate::play::PieceError;
use crate::{Dice, DiceError, Die, Piece, TURNS};

type Object<'py> = Bound<'py, PyAny>;

/// What `None` in the place of a die means.
#[derive(Clone, Copy, PartialEq)]
pub enum NoneIs {
    WrongType,
    Missing,
}

#[inline]
pub fn to_dice(object: &Object<'_>, none_is: NoneIs) -> PyResult<Dice> {
    plain_dice(object).map_or_else(|| any_dice(object, none_is), Ok)
}

/// The usual case: a list or a tuple of ten plain ints.
///
/// CPython keeps one object for each small int, evenly spaced, so an item's address tells which
/// die it is. Were that to change, no item would match, and `any_dice` would take over.
/// Extracting each int instead makes `max_score` take 160 ns in place of 93, with the tables cached.
#[inline(always)]
#[allow(unsafe_code)]
fn plain_dice(object: &Object<'_>) -> Option<Dice> {
    const SPACING: usize = 32;
    static FACES: PyOnceLock<[Py<PyInt>; Die::FACES]> = PyOnceLock::new();
    let py = object.py();
    let faces = FACES.get_or_init(py, || Die::ALL.map(|die| PyInt::new(py, die.value()).unbind()));
    if !object.is_exact_instance_of::<PyList>() && !object.is_exact_instance_of::<PyTuple>() {
        return None;
    }
    let items = pyo3::sync::critical_section::with_critical_section(object, || {
        let sequence = object.as_ptr();
        // SAFETY: it is a list or a tuple of ten items, which nothing can change meanwhile.
        unsafe {
            (ffi::PySequence_Fast_GET_SIZE(sequence) == TURNS as ffi::Py_ssize_t)
                .then(|| ffi::PySequence_Fast_ITEMS(sequence).cast::<[usize; TURNS]>().read())
        }
    })?;
    let mut dice = [Die::ALL[0]; TURNS];
    for (die, address) in dice.iter_mut().zip(&items) {
        let index = address.wrapping_sub(faces[0].as_ptr().addr()) / SPACING;
        if faces.get(index)?.as_ptr().addr() != *address {
            return None;
        }
        *die = Die::new(index + 1)?;
    }
    Some(dice.into())
}

#[inline(never)]
fn any_dice(object: &Object<'_>, none_is: NoneIs) -> PyResult<Dice> {
    if let Ok(text) = object.cast::<PyString>() {
        return text.to_string_lossy().parse().map_err(dice_error);
    }
    let mut items = ordered_items(object, "dice", dice_error)?;
    let mut dice = [Die::ALL[0]; TURNS];
    for (index, die) in dice.iter_mut().enumerate() {
        let item = items.next().ok_or_else(|| dice_error(DiceError::TooFew(index)))??;
        let message = || {
            let error = DiceError::Value { die: index + 1, found: describe(&item) };
            match item.is_instance_of::<PyString>() {
                true => format!("{error}: pass the whole line as one str, or use map(int, ...)"),
                false => error.to_string(),
            }
        };
        if item.is_none() && none_is == NoneIs::Missing {
            return Err(dice_error(message()));
        }
        *die = checked(&item, Die::new, message, dice_error)?;
    }
    match items.next().transpose()? {
        Some(extra) => Err(dice_error(DiceError::TooMany { found: describe(&extra) })),
        None => Ok(dice.into()),
    }
}

pub fn to_lone_die(object: &Object<'_>) -> PyResult<Die> {
    let message =
        || format!("a die must be a whole number from 1 to 5, found {}", describe(object));
    checked(object, Die::new, message, dice_error)
}

pub fn to_piece(object: &Object<'_>, turn: usize) -> PyResult<Piece> {
    let message = || PieceError::Value { turn, found: describe(object) }.to_string();
    checked(object, Piece::new, message, value_error)
}

/// A count of turns, from none to all.
pub fn to_turns(object: &Object<'_>, name: &str) -> PyResult<usize> {
    let message =
        || format!("{name} must be a whole number from 0 to 10, found {}", describe(object));
    checked(
        object,
        |count| count.try_into().ok().filter(|&count| count <= TURNS),
        message,
        value_error,
    )
}

/// A number that `check` accepts. Any other number is a `bad_value`, and the rest a `TypeError`.
fn checked<T>(
    object: &Object<'_>,
    check: fn(i64) -> Option<T>,
    message: impl Fn() -> String,
    bad_value: fn(String) -> PyErr,
) -> PyResult<T> {
    match number(object)? {
        Number::Small(value) => check(value).ok_or_else(|| bad_value(message())),
        Number::Other => Err(bad_value(message())),
        Number::Not => Err(PyTypeError::new_err(message())),
    }
}

pub fn to_pieces(object: &Object<'_>) -> PyResult<[Piece; TURNS]> {
    if let Ok(text) = object.cast::<PyString>() {
        return crate::read_pieces(&text.to_string_lossy()).map_err(value_error);
    }
    let items = ordered_items(object, "pieces", value_error)?
        .take(TURNS + 1)
        .collect::<PyResult<Vec<_>>>()?;
    if items.len() != TURNS {
        return Err(value_error(PieceError::Count(items.len())));
    }
    let mut pieces = [Piece::ALL[0]; TURNS];
    for (index, (piece, item)) in pieces.iter_mut().zip(&items).enumerate() {
        *piece = to_piece(item, index + 1)?;
    }
    Ok(pieces)
}

/// Iterates over `object`, unless doing so would give something other than its values in order.
fn ordered_items<'py>(
    object: &Object<'py>,
    what: &str,
    miscount: fn(String) -> PyErr,
) -> PyResult<Bound<'py, PyIterator>> {
    if let Ok(iterator) = object.cast::<PyIterator>() {
        return Ok(iterator.clone());
    }
    let py = object.py();
    let refuse = |found: String| {
        PyTypeError::new_err(format!(
            "{what} must be ten numbers in order, or a str; found {found}"
        ))
    };
    if let Some(shape) = object.getattr_opt(intern!(py, "shape"))? {
        if !shape.len().is_ok_and(|axes| axes == 1) {
            return Err(miscount(format!(
                "expected 10 {what} in a flat array, found shape {shape}"
            )));
        }
    } else if object.cast::<PyMapping>().is_ok() || is_a(object, "collections.abc", "Set")? {
        return Err(refuse(kind(object)));
    }
    if object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyMemoryView>()
    {
        return Err(refuse(kind(object)));
    }
    object.try_iter().map_err(|error| match error.is_instance_of::<PyTypeError>(py) {
        true => refuse(kind(object)),
        false => error,
    })
}

enum Number {
    /// Whole, and possibly a die, a piece or a turn.
    Small(i64),
    /// A fraction, a huge number or a missing one.
    Other,
    Not,
}

fn number(item: &Object<'_>) -> PyResult<Number> {
    // NumPy counts a span of time as an integer.
    if is_bool(item)? || is_named(item, &["timedelta64"])? {
        return Ok(Number::Not);
    }
    if let Ok(float) = item.cast::<PyFloat>() {
        let whole = float.value() as i64;
        return Ok(if whole as f64 == float.value() {
            Number::Small(whole)
        } else {
            Number::Other
        });
    }
    if is_named(item, &["MaskedConstant", "NAType"])? {
        return Ok(Number::Other);
    }
    if let Ok(whole) = item.extract() {
        return Ok(Number::Small(whole));
    }
    if !is_a(item, "numbers", "Real")? && !is_a(item, "decimal", "Decimal")? {
        return Ok(Number::Not);
    }
    // Comparing is exact, where converting would round 1.00000000000000000001 to 1.
    let equal = (0..=TURNS as i64).find(|value| item.eq(value).unwrap_or(false));
    Ok(equal.map_or(Number::Other, Number::Small))
}

/// NumPy's and pandas's types are known by name here, so that neither has to be imported.
fn is_named(item: &Object<'_>, names: &[&str]) -> PyResult<bool> {
    Ok(names.contains(&item.get_type().name()?.to_str()?))
}

pub fn is_bool(item: &Object<'_>) -> PyResult<bool> {
    Ok(item.is_instance_of::<PyBool>() || is_named(item, &["bool", "bool_"])?)
}

fn is_a(item: &Object<'_>, module: &str, class: &str) -> PyResult<bool> {
    item.is_instance(&item.py().import(module)?.getattr(class)?)
}

fn kind(object: &Object<'_>) -> String {
    match object.get_type().name() {
        Ok(name) if !object.is_none() => format!("an object of type {name}"),
        _ => "None".into(),
    }
}

/// A short `repr`. Python refuses one for an int of thousands of digits.
pub fn describe(object: &Object<'_>) -> String {
    match object.repr() {
        Ok(text) => shorten(&text.to_string_lossy().replace('\n', " ")),
        Err(_) => kind(object),
    }
}

pub fn dice_tuple(py: Python<'_>, dice: Dice) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, dice.values())
}
