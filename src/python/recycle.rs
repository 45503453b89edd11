//! `Move` objects used again once nothing else refers to them, as `zip` does with its tuples.
//!
//! Making and freeing ten objects each time doubles the cost of `score, path = solve(dice)`.

#![allow(unsafe_code)]

use std::cell::{RefCell, UnsafeCell};
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use arrayvec::ArrayVec;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::play::PyMove;
use crate::{Move, TURNS};

/// Three paths: a loop still holds the last while it makes the next, and may look one further back.
const SPARES: usize = 3 * TURNS;

thread_local! {
    static RING: RefCell<Ring> = const { RefCell::new(Ring { spares: [const { None }; SPARES], next: 0 }) };
}

/// The objects that this thread handed out last.
struct Ring {
    spares: [Option<Py<PyMove>>; SPARES],
    next: usize,
}

impl Ring {
    #[inline(always)]
    fn object<'py>(&mut self, py: Python<'py>, made: Move) -> PyResult<Bound<'py, PyMove>> {
        let spare = &mut self.spares[self.next];
        self.next = if self.next + 1 == SPARES { 0 } else { self.next + 1 };
        let object = match spare {
            // SAFETY: the object is alive, since the ring holds it. This thread made it, so the
            // count is exact even in a Python with no GIL.
            Some(object) if unsafe { ffi::Py_REFCNT(object.as_ptr()) } == 1 => {
                // SAFETY: the one reference is the ring's, and a `Move` allows no weak ones.
                unsafe { *object.get().0.0.get() = made };
                object
            }
            _ => {
                let new = Py::new(py, PyMove::from(made))?;
                if let Some(in_use) = spare.take() {
                    in_use.drop_ref(py);
                }
                spare.insert(new)
            }
        };
        Ok(object.bind(py).clone())
    }
}

/// A path, or the beginning of one.
#[inline]
pub fn move_tuple(
    py: Python<'_>,
    moves: impl IntoIterator<Item = Move>,
) -> PyResult<Bound<'_, PyTuple>> {
    let mut objects = ArrayVec::<_, TURNS>::new();
    RING.with_borrow_mut(|ring| {
        for made in moves {
            objects.push(ring.object(py, made)?);
        }
        PyResult::Ok(())
    })?;
    // Making a tuple may collect garbage, and so run any code: the ring must be free by then.
    PyTuple::new(py, objects)
}

/// What a `Move` object holds. It never changes while anyone can see it.
pub struct MoveCell(UnsafeCell<Move>);

// SAFETY: only the ring writes, and only to an object that no one else can reach.
unsafe impl Sync for MoveCell {}

impl From<Move> for PyMove {
    fn from(made: Move) -> Self {
        Self(MoveCell(made.into()))
    }
}

impl Deref for MoveCell {
    type Target = Move;

    fn deref(&self) -> &Move {
        // SAFETY: the caller holds a reference to the object, so the ring leaves it alone.
        unsafe { &*self.0.get() }
    }
}

impl PartialEq for MoveCell {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Hash for MoveCell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
