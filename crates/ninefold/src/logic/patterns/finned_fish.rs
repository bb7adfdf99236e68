//! Pattern.
