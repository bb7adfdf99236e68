mod canon;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod man;
mod rate;
mod solve;
mod techniques;

pub use canon::{Canon, FirstOfEach};
pub use check::Check;
pub use convert::Convert;
pub use count::{Count, List};
pub use explain::Explain;
pub use generate::generate;
pub use hint::{Hint, Question};
pub use man::man_page;
pub use rate::Rate;
pub use solve::Solve;
pub use techniques::techniques;

/// `1 cell`, `2 cells`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
