//! An array that is filled a row at a time.

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2};
use pyo3::prelude::*;

/// It is as wide as its widest row, since a list may mix boards.
pub struct Table<T> {
    values: Vec<T>,
    rows: usize,
    width: usize,
    expected_rows: usize,
    blank: T,
}

impl<T: Copy + Element> Table<T> {
    pub fn new(expected_rows: usize, blank: T) -> Self {
        Self { values: Vec::new(), rows: 0, width: 0, expected_rows, blank }
    }

    /// Adds a row of at least `width` values, of which those that are missing are blank.
    #[inline]
    pub fn push(&mut self, width: usize, row: &[T]) {
        if width > self.width {
            self.widen(width);
        }
        self.rows += 1;
        self.values.extend_from_slice(row);
        self.values.resize(self.rows * self.width, self.blank);
    }

    fn widen(&mut self, width: usize) {
        let mut wider = Vec::with_capacity(self.expected_rows * width);
        for row in 0..self.rows {
            wider.extend_from_slice(&self.values[row * self.width..][..self.width]);
            wider.resize((row + 1) * width, self.blank);
        }
        (self.values, self.width) = (wider, width);
    }

    /// With no row to tell the width, it is `usual`.
    pub fn into_array(mut self, py: Python<'_>, usual: usize) -> Bound<'_, PyArray2<T>> {
        if self.width == 0 {
            self.widen(usual);
        }
        Array2::from_shape_vec((self.rows, self.width), self.values)
            .expect("the rows are whole")
            .into_pyarray(py)
    }
}
