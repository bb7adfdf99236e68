//! Solving as people do: techniques, hints, explanations and ratings.

mod board;
mod catalogue;
mod deduction;
mod evidence;
mod grounds;
mod needs;
mod patterns;
mod se;
mod search;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod words;

pub use catalogue::Technique;
pub use evidence::{Branch, Evidence, Link, Place};
pub use step::Step;
pub use technique::{Family, Level, NameError};
