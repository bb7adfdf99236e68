//! All sentences about steps, apart from the searches so that they can be translated.
//!
//! A technique fills in one of the reasons here, and the reason says it. Each file of `lessons` has
//! three paragraphs: the idea, why it is sound, and how to spot it.

pub mod als;
pub mod cages;
pub mod chains;
pub mod colouring;
pub mod finned_fish;
pub mod fish;
pub mod forcing;
pub mod grave;
pub mod intersections;
pub mod leftovers;
pub mod mistakes;
mod names;
pub mod rectangles;
pub mod single_digit;
pub mod singles;
pub mod subsets;
pub mod two_digits;
pub mod wings;

pub use names::Names;

use super::deduction::Deduction;

/// The parts of a pattern that its sentences name.
pub trait Reason: Send + Sync {
    /// The whole step, from the technique's title to the conclusion.
    fn say(&self, names: &Names, step: &Deduction) -> String;

    /// Where to look, giving away neither the technique nor the conclusion: "Look at row 4."
    fn look(&self, names: &Names, step: &Deduction) -> String {
        names.where_to_look(&step.grounds)
    }

    /// A chain in Eureka notation.
    fn notation(&self, _: &Names, _: &Deduction) -> Option<String> {
        None
    }
}
