//! The options of `generate`.

use super::selection::Without;
use super::shared::RunArgs;
use super::values::{one_of, pattern, variants};
use clap::value_parser;
use ninefold::{Level, Order, Pattern, Solver, Symbols, Symmetry, Technique, Variant};
use ninefold_api::values::{box_shape, clues, ratings, size, symbols};
use std::ops::RangeInclusive;

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// How many puzzles to make
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The rules; variants combine
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',', value_parser = variants(), ignore_case = true)]
    variant: Vec<Variant>,
    /// How many digits there are, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<usize>,
    /// The rows and columns of one box, such as 3x2
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    box_shape: Option<(usize, usize)>,
    /// The level, as `ninefold rate` gives it
    #[arg(long, value_parser = one_of(Level::ALL, Level::name), ignore_case = true)]
    level: Option<Level>,
    /// A technique that the puzzle needs, with none that `ninefold techniques` lists after it
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// The SE rating, such as 7.0..8.0
    #[arg(long, value_name = "RANGE", value_parser = ratings)]
    rating: Option<RangeInclusive<f64>>,
    /// The number of givens, such as 24..28
    #[arg(long, value_name = "RANGE", value_parser = clues)]
    clues: Option<RangeInclusive<usize>>,
    /// No single given can go
    #[arg(long)]
    minimal: bool,
    /// The symmetry of the givens [default: half-turn, or none with --minimal]
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), ignore_case = true)]
    symmetry: Option<Symmetry>,
    /// The cells that have givens: a file or text with . for each empty cell and x for each given
    #[arg(long, value_name = "DRAWING", value_parser = pattern, allow_hyphen_values = true)]
    pattern: Option<Pattern>,
    /// The symbols from lowest to highest, such as ABCDEFGHI, or "numbers"
    #[arg(long, value_parser = symbols)]
    pub symbols: Option<Symbols>,
    #[command(flatten)]
    without: Without,
    /// The same seed and options give the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The number of the first puzzle, for splitting or resuming a job
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub start: u64,
    /// Give up after trying this many grids for one puzzle [default: about a minute's worth]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    attempts: Option<u64>,
    #[command(flatten)]
    pub run: RunArgs,
}

impl GenerateArgs {
    pub fn order(&self, solver: Solver) -> Order {
        let order = Order::new().minimal(self.minimal).tutor(self.without.tutor(solver));
        let order = self.variant.iter().copied().fold(order, Order::variant);
        let order = self.size.into_iter().fold(order, Order::size);
        let order =
            self.box_shape.into_iter().fold(order, |order, (rows, columns)| order.boxes(rows, columns));
        let order = self.level.into_iter().fold(order, Order::level);
        let order = self.technique.into_iter().fold(order, Order::technique);
        let order = self.rating.iter().cloned().fold(order, Order::rating);
        let order = self.clues.iter().cloned().fold(order, Order::clues);
        let order = self.symmetry.into_iter().fold(order, Order::symmetry);
        let order = self.pattern.iter().cloned().fold(order, Order::pattern);
        let order = self.symbols.iter().cloned().fold(order, Order::symbols);
        self.attempts.into_iter().fold(order, Order::attempts)
    }
}
