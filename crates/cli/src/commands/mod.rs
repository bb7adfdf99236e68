mod check;
mod convert;
mod count;
mod man;
mod solve;

pub use check::Check;
pub use convert::Convert;
pub use count::{Count, List};
pub use man::man_page;
pub use solve::Solve;

/// `1 cell`, `2 cells`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
