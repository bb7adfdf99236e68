//! A report in words: phrases that make a line, or the sentences under a drawing.

use ninefold::{Cell, Conflict, Edit, Puzzle, Report, Status, Symmetry};

/// How many clashes or repairs a line names. JSON has them all.
const ON_A_LINE: usize = 3;

/// The words for a check.
pub struct Wording<'a> {
    /// What was checked.
    pub puzzle: &'a Puzzle,
    /// What was found.
    pub report: &'a Report,
}

impl Wording<'_> {
    /// The verdict, a tab, and the rest.
    pub fn on_a_line(&self) -> String {
        let mut parts = self.facts(ON_A_LINE);
        let repairs = self.repairs(ON_A_LINE);
        parts.extend((!repairs.is_empty()).then(|| format!("to mend it, {}", repairs.join(", or "))));
        parts.extend(self.remarks());
        format!("{}\t{}", self.report.verdict.status(), parts.join("; "))
    }

    /// What was found, naming at most so many clashes.
    pub fn facts(&self, most: usize) -> Vec<String> {
        let report = self.report;
        let clues = counted(report.clues, "given");
        match (report.verdict.status(), &report.conflict, &report.ambiguity) {
            (_, Some(conflict), _) => self.conflict(conflict, most),
            (_, _, Some(ambiguity)) => {
                let open = ambiguity.possible.iter().filter(|digits| digits.len() > 1).count();
                let verb = if report.clues == 1 { "leaves" } else { "leave" };
                let hedge = if report.stopped_short { "at least " } else { "" };
                vec![format!("{clues} {verb} {hedge}{} undecided", counted(open, "cell"))]
            }
            (Status::Unique, ..) => {
                let symmetry = match report.symmetry {
                    Symmetry::None => "no symmetry".to_owned(),
                    symmetry => format!("{symmetry} symmetry"),
                };
                let minimal = match report.is_minimal() {
                    Some(true) => Some("minimal: every given is needed".to_owned()),
                    Some(false) if report.redundant.len() == 1 => {
                        Some(format!("not minimal: {} is redundant", report.redundant[0]))
                    }
                    Some(false) => Some(format!(
                        "not minimal: each of {} is redundant on its own",
                        list(&report.redundant)
                    )),
                    None => None,
                };
                [format!("{clues}, {symmetry}")].into_iter().chain(minimal).collect()
            }
            _ => vec![clues],
        }
    }

    fn conflict(&self, conflict: &Conflict, most: usize) -> Vec<String> {
        if !conflict.clashes.is_empty() {
            let clashes = conflict.clashes.iter().map(|clash| {
                let digit = self.puzzle.symbols().show(clash.digit);
                format!("{} has {digit} twice, in {}", clash.place, list(&clash.cells))
            });
            return abridged(clashes, most, ["clash", "clashes"]);
        }
        let named = |cells: &[Cell], noun: &str| {
            (!cells.is_empty())
                .then(|| format!("the {noun}{} at {}", if cells.len() > 1 { "s" } else { "" }, list(cells)))
        };
        let parts: Vec<String> = [named(&conflict.givens, "given"), named(&conflict.cages, "cage sum")]
            .into_iter()
            .flatten()
            .collect();
        vec![match conflict.givens.len() + conflict.cages.len() {
            0 if !conflict.limits.is_empty() => {
                format!("the candidates at {} allow no solution, whatever the givens", list(&conflict.limits))
            }
            0 => "the layout allows no solution, whatever the givens".to_owned(),
            1 => format!("{} cannot stand", parts[0]),
            _ => format!("{} cannot stand together", parts.join(", with ")),
        }]
    }

    /// The notes, and whether the check stopped short.
    pub fn remarks(&self) -> Vec<String> {
        let cut = self
            .report
            .stopped_short
            .then(|| "the check stopped short: --timeout allows it more time".to_owned());
        self.report.notes.iter().map(ToString::to_string).chain(cut).collect()
    }

    /// At most so many repairs, and how many more there are.
    pub fn repairs(&self, most: usize) -> Vec<String> {
        abridged(self.report.repairs.iter().map(|edits| self.repair(edits)), most, ["way", "ways"])
    }

    pub(crate) fn repair(&self, edits: &[Edit]) -> String {
        list(&edits.iter().map(|edit| self.edit(edit)).collect::<Vec<_>>())
    }

    fn edit(&self, edit: &Edit) -> String {
        let show = |digit| self.puzzle.symbols().show(digit);
        match *edit {
            Edit::Given { cell, digit } => match (self.puzzle.given(cell), digit) {
                (Some(old), Some(new)) => format!("change {cell} from {} to {}", show(old), show(new)),
                (None, Some(new)) => format!("add {} at {cell}", show(new)),
                (_, None) => format!("erase {cell}"),
            },
            Edit::Sum { cage, sum } => format!("make the sum of the cage at {cage} {sum}"),
            _ => format!("{edit:?}"),
        }
    }
}

fn abridged(
    items: impl ExactSizeIterator<Item = String>,
    most: usize,
    [one, many]: [&str; 2],
) -> Vec<String> {
    let hidden = items.len().saturating_sub(most);
    let noun = if hidden == 1 { one } else { many };
    items.take(most).chain((hidden > 0).then(|| format!("{hidden} more {noun} (see --json)"))).collect()
}

/// `a`, `a and b`, `a, b and c`.
fn list<T: ToString>(items: &[T]) -> String {
    let items: Vec<String> = items.iter().map(T::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `1 given`, `2 givens`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
