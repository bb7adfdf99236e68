//! The command line. Help, completions and the man page are all made from this.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueHint, value_parser};
use ninefold::{
    Cell, Family, Format, Layout, Level, ReadOptions, Solver, Symbols, Technique, Tutor, Variant,
};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Solve, check, explain, rate and convert Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version, propagate_version = true, max_term_width = 100)]
#[command(after_help = "Examples:
  ninefold solve 530070000600195000098000060800060003400803001700020006060000280000419005000080079
  ninefold solve puzzles.txt -o solutions.txt
  ninefold check copied.txt
  ninefold hint stuck.txt
  ninefold rate puzzles.txt
  ninefold convert puzzles.csv --to json

Exit status:
  0  all is well
  1  a puzzle had no solution or several, or ran out of time
  2  wrong usage, unreadable input or a failed write")]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the solution, after proving that there is no second one.
    ///
    /// Into a pipe or file it writes one line for each puzzle, in input order: the solution, or one
    /// of the words none, multiple, timeout and error.
    #[command(after_help = "Examples:
  ninefold solve 530070000600195000098000060800060003400803001700020006060000280000419005000080079
  ninefold solve puzzles.txt -o solutions.txt
  cat puzzles.csv | ninefold solve --json --timeout 1")]
    Solve(Shared),

    /// Tell whether a puzzle is proper; if not, why, and how to mend it.
    ///
    /// With no solution it names the clues in conflict, and with several it shows where they differ.
    /// It lists every single edit that makes the puzzle unique. If there is none, it spends about
    /// 10,000 searches on pairs of edits, and then settles for a longer repair.
    #[command(after_help = "Examples:
  ninefold check 530070000600195000098000060800060003400803001700020006060000280000419005000080077
  ninefold check book.txt --json")]
    Check(Shared),

    /// Count the solutions.
    ///
    /// Each puzzle gets a line with the number, and + after it if the limit stopped the count.
    #[command(after_help = "Examples:
  ninefold count puzzles.txt --limit 2
  ninefold count open.txt --list --limit 100")]
    Count {
        #[command(flatten)]
        shared: Shared,
        /// Stop at this many solutions
        #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=u64::MAX))]
        limit: u64,
        /// Print each solution on a line of its own, before the count
        #[arg(long)]
        list: bool,
    },

    /// Write the puzzles in another format.
    ///
    /// A puzzle is refused if the format would lose one of its rules; json holds them all.
    #[command(after_help = "Examples:
  ninefold convert pasted.txt --to line
  ninefold convert puzzle.txt --to candidates
  ninefold convert puzzles.csv --to json -o puzzles.jsonl")]
    Convert {
        #[command(flatten)]
        shared: Shared,
        /// The format to write
        #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
        #[arg(required_unless_present = "json")]
        to: Option<Format>,
    },

    /// Give the next step from a position, and the reason for it.
    ///
    /// A position is a grid as far as you have filled it, a grid of pencil marks, or puzzle JSON with
    /// entries and candidates. Wrong entries and wrongly erased candidates are named first.
    #[command(after_help = "Examples:
  ninefold hint 530070000600195000098000060800060003400803001700020006060000280000419005000080079
  ninefold hint stuck.txt --nudge
  ninefold hint stuck.txt --all --without uniqueness
  ninefold hint stuck.txt --cell r4c5")]
    Hint {
        #[command(flatten)]
        shared: Shared,
        #[command(flatten)]
        without: Without,
        /// Tell only where to look, and for which technique
        #[arg(long)]
        nudge: bool,
        /// List all steps on offer, the simplest first
        #[arg(long)]
        all: bool,
        /// Give a short way to this cell, such as r4c5
        #[arg(long, conflicts_with = "all")]
        cell: Option<Cell>,
        /// Draw the board with the pattern of each step; a terminal gets that for a single step anyway
        #[arg(long, conflicts_with_all = ["nudge", "json"])]
        board: bool,
    },

    /// Tell every step to the solution, in words.
    ///
    /// Eliminations that nothing later needs are left out.
    #[command(after_help = "Examples:
  ninefold explain puzzle.txt
  ninefold explain puzzle.txt --board --without uniqueness,als")]
    Explain {
        #[command(flatten)]
        shared: Shared,
        #[command(flatten)]
        without: Without,
        /// Draw the board with the pattern of each step
        #[arg(long, conflicts_with = "json")]
        board: bool,
    },

    /// Tell how hard a puzzle is.
    ///
    /// Into a pipe or file it writes one line for each puzzle: the level, then the rating, pearl and
    /// diamond of Sudoku Explainer 1.2.1 (ER/EP/ED), as in "hard 4.2/1.5/1.2". A terminal and --json
    /// also get the techniques used and the effort. For variants the scale is Ninefold's extension.
    #[command(after_help = "Examples:
  ninefold rate puzzle.txt
  ninefold rate puzzles.txt --level-only | sort | uniq -c")]
    Rate {
        #[command(flatten)]
        shared: Shared,
        /// Give the level alone, which is much quicker
        #[arg(long)]
        level_only: bool,
    },

    /// List the techniques, or teach one.
    #[command(after_help = "Examples:
  ninefold techniques
  ninefold techniques x-wing
  ninefold techniques uniqueness")]
    Techniques {
        /// A technique for its lesson, or a family or level to list
        #[arg(value_parser = selection)]
        name: Option<Selection>,
        /// Write one JSON object for each technique, with its lesson
        #[arg(long)]
        json: bool,
        /// Write to this file, which is replaced only when it is complete
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },

    /// Print a completion script for a shell.
    #[command(
        after_help = "Example:\n  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the man page.
    #[command(after_help = "Example:\n  ninefold man > ~/.local/share/man/man1/ninefold.1")]
    Man,
}

#[derive(clap::Args)]
pub struct Shared {
    /// A file, or a puzzle typed in place; - or none reads standard input
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    /// Write one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Write to this file, which is replaced only when it is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How many threads work; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=1024))]
    pub threads: u16,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Read this format, instead of detecting it
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
    from: Option<Format>,
    /// Rules that a bare grid cannot carry
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',', value_parser = variants(), ignore_case = true)]
    variant: Vec<Variant>,
    /// The rows and columns of one box of a bare grid, such as 3x2
    #[arg(long = "box", value_name = "RxC", value_parser = box_shape)]
    box_shape: Option<(usize, usize)>,
    /// The symbols from lowest to highest, such as ABCDEFGHI, or "numbers"
    #[arg(long, value_parser = symbols)]
    symbols: Option<Symbols>,
    /// The column of a table that has the puzzles, by name or by number from 1
    #[arg(long)]
    column: Option<String>,
}

impl Shared {
    pub fn solver(&self) -> Solver {
        self.timeout.into_iter().fold(Solver::new(), Solver::timeout)
    }

    pub fn read_options(&self) -> ReadOptions {
        let options = self.from.into_iter().fold(ReadOptions::new(), ReadOptions::format);
        let options = self.symbols.iter().cloned().fold(options, ReadOptions::symbols);
        let options = self.variant.iter().copied().fold(options, ReadOptions::variant);
        let options =
            self.box_shape.iter().fold(options, |options, &(rows, columns)| options.boxes(rows, columns));
        self.column.iter().fold(options, ReadOptions::column)
    }
}

/// The techniques that a name stands for.
#[derive(Clone)]
pub enum Selection {
    One(Technique),
    Several(Vec<Technique>),
}

impl Selection {
    pub fn techniques(&self) -> &[Technique] {
        match self {
            Self::One(technique) => std::slice::from_ref(technique),
            Self::Several(techniques) => techniques,
        }
    }
}

#[derive(clap::Args)]
pub struct Without {
    /// Techniques or families to leave out; `ninefold techniques` lists them
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',', value_parser = dispensable)]
    without: Vec<Selection>,
}

impl Without {
    pub fn tutor(&self, solver: Solver) -> Tutor {
        let techniques = self.without.iter().flat_map(Selection::techniques).copied();
        Tutor::new().solver(solver).without(techniques).expect("the parser has tried each of them")
    }
}

/// A technique, family or level. `unique-rectangle` and the like stand for all their numbered types.
fn selection(name: &str) -> Result<Selection, String> {
    let all = Technique::ALL.iter().copied();
    let techniques: Vec<Technique> = match (name.parse(), name.parse::<Family>(), name.parse::<Level>()) {
        (Ok(technique), ..) => return Ok(Selection::One(technique)),
        (_, Ok(family), _) => family.techniques().collect(),
        (.., Ok(level)) => all.filter(|technique| technique.level() == level).collect(),
        _ => (1..).map_while(|number| format!("{name}-{number}").parse().ok()).collect(),
    };
    if techniques.is_empty() {
        return Err("no technique or family has that name; `ninefold techniques` lists them".to_owned());
    }
    Ok(Selection::Several(techniques))
}

fn dispensable(name: &str) -> Result<Selection, String> {
    let selection = selection(name)?;
    Tutor::new().without(selection.techniques().iter().copied()).map_err(|error| error.to_string())?;
    Ok(selection)
}

fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}

fn variants() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL, Variant::name)
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}

fn box_shape(text: &str) -> Result<(usize, usize), String> {
    let number = |text: &str| text.trim().parse().ok();
    let shape =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| number(rows).zip(number(columns)));
    let (rows, columns) = shape.ok_or("expected rows and columns, such as 2x3")?;
    Layout::boxes(rows, columns).map_err(|error| error.to_string())?;
    Ok((rows, columns))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}

fn symbols(text: &str) -> Result<Symbols, ninefold::PuzzleError> {
    if text.eq_ignore_ascii_case("numbers") { Ok(Symbols::numbers()) } else { Symbols::new(text) }
}
