//! Solving as people do: techniques, hints, explanations and ratings.

mod board;
mod catalogue;
mod deduction;
mod effort;
mod evidence;
mod grounds;
mod hint;
mod ladder;
mod needs;
mod path;
mod patterns;
mod pruning;
mod rating;
mod se;
mod search;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod tutor;
mod way;
mod words;

pub use catalogue::Technique;
pub use evidence::{Branch, Evidence, Link, Place};
pub use hint::{Hint, Mistake};
pub use path::Explanation;
pub(crate) use path::first_use;
pub use rating::{Grade, Rating};
pub use step::Step;
pub use technique::{Family, Level, NameError};
pub use tutor::{Indispensable, Refusal, Tutor};
