//! `Square` and `Board`.

use pyo3::exceptions::{PyIndexError, PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyString, PyTuple};

use super::convert::{describe, is_bool, to_lone_die};
use super::delegate::{Delegated, display, reduce, translated_square};
use crate::Square;

/// One of the 33 squares. Get one from `BOARD`.
///
/// Six numbers stand on two squares each, so compare squares, never their points.
///
/// >>> BOARD["outer 30"].is_blue, BOARD["inner 30"].is_blue
/// (True, False)
#[pyclass(name = "Square", module = "yut_dice", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PySquare(pub Square);

#[pymethods]
impl PySquare {
    /// 0 for the start, 1 to 20 for the track, 21 to 31 inside it, 32 for the finish.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    /// The full name, such as "inner 30".
    #[getter]
    fn name(&self) -> String {
        self.0.to_string()
    }

    /// What a move that ends here earns.
    #[getter]
    fn points(&self) -> u16 {
        self.0.points()
    }

    /// Whether a move that starts here takes a blue arrow.
    #[getter]
    fn is_blue(&self) -> bool {
        self.0.blue_arrow().is_some()
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Delegated<'py> {
        reduce(slf)
    }

    fn __str__(&self) -> String {
        self.name()
    }

    fn __repr__(&self) -> String {
        format!("BOARD['{}']", self.0)
    }
}

/// The board. `BOARD` is the only one, and it draws itself in a notebook.
///
/// `BOARD[index or name]` is a `Square`. A method's `square` may be any of the three.
///
/// >>> BOARD[29]
/// BOARD['inner 25']
/// >>> BOARD["바깥쪽 30"]
/// BOARD['outer 30']
#[pyclass(name = "Board", module = "yut_dice", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBoard;

#[pymethods]
impl PyBoard {
    /// All 33 squares, by index.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        square_tuple(py, &Square::all().collect::<Vec<_>>())
    }

    /// Where a move from `square` ends, other pieces aside. The finish leads to itself.
    ///
    /// >>> BOARD.destination("outer 10", 4)
    /// BOARD['inner 25']
    fn destination(&self, square: &Bound<'_, PyAny>, die: &Bound<'_, PyAny>) -> PyResult<PySquare> {
        Ok(PySquare(to_square(square)?.destination(to_lone_die(die)?)))
    }

    /// The squares that a move from `square` passes over, and then its end.
    ///
    /// >>> BOARD.route("inner 35", 5)
    /// (BOARD['outer 40'], BOARD['finish'])
    fn route<'py>(
        &self,
        square: &Bound<'py, PyAny>,
        die: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        square_tuple(square.py(), &to_square(square)?.route(to_lone_die(die)?))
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

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Delegated<'py> {
        reduce(slf)
    }

    fn __getitem__(&self, square: &Bound<'_, PyAny>) -> PyResult<PySquare> {
        to_square(square).map(PySquare)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.squares(py)?.try_iter()
    }

    fn __contains__(&self, square: &Bound<'_, PyAny>) -> bool {
        to_square(square).is_ok()
    }

    fn __len__(&self) -> usize {
        Square::COUNT
    }

    fn __repr__(&self) -> &'static str {
        "BOARD"
    }
}

/// Every arrow, as its two squares and whether it is blue.
#[pyfunction]
pub fn arrows() -> Vec<(PySquare, PySquare, bool)> {
    let from = |square: Square| {
        [(square.red_arrow(), false), (square.blue_arrow(), true)]
            .into_iter()
            .filter_map(move |(to, is_blue)| Some((PySquare(square), PySquare(to?), is_blue)))
    };
    Square::all().flat_map(from).collect()
}

pub fn square_tuple<'py>(py: Python<'py>, squares: &[Square]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, squares.iter().copied().map(PySquare))
}

pub fn to_square(object: &Bound<'_, PyAny>) -> PyResult<Square> {
    if let Ok(square) = object.cast::<PySquare>() {
        return Ok(square.get().0);
    }
    let message = |wanted| format!("a square is {wanted}, found {}", describe(object));
    if let Ok(name) = object.cast::<PyString>() {
        let wanted = "named like 'start', 'outer 30', 'inner 30' or 'finish'";
        let square = match Square::from_name(&name.to_string_lossy()) {
            None => translated_square(name)?.cast::<PySquare>().ok().map(|found| found.get().0),
            square => square,
        };
        return square.ok_or_else(|| PyKeyError::new_err(message(wanted)));
    }
    let index = object.extract::<i64>().ok();
    if is_bool(object)? || (index.is_none() && !object.is_instance_of::<PyInt>()) {
        return Err(PyTypeError::new_err(message("a Square, an index or a name")));
    }
    index
        .and_then(|index| Square::new(index.try_into().ok()?))
        .ok_or_else(|| PyIndexError::new_err(message("indexed from 0 to 32")))
}

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBoard>()?;
    module.add_class::<PySquare>()?;
    module.add("BOARD", PyBoard)?;
    module.add_function(wrap_pyfunction!(arrows, module)?)
}
