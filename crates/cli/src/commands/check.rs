use super::counted;
use crate::board::{self, Look, Role};
use crate::run::{Context, Job, Page, Style};
use ninefold::batch::Answers;
use ninefold::{Ambiguity, Batch, Cell, Conflict, Edit, Puzzle, Report, Status, Symmetry};

/// How many of a kind a line or drawing names. JSON has them all.
const ON_A_LINE: usize = 3;
const IN_A_DRAWING: usize = 10;
/// Two drawings go side by side if each is narrower.
const HALF_A_SCREEN: usize = 39;

pub struct Check;

impl Job for Check {
    const BATCH: usize = 16;

    fn work(&self, context: &Context, batch: &Batch, _: &mut Answers, page: &mut Page) {
        for (line, record) in batch.records() {
            let puzzle = match record {
                Ok(puzzle) => puzzle,
                Err(error) => {
                    page.bad_record(context.style, error);
                    continue;
                }
            };
            let report = context.solver.check(&puzzle);
            page.worsen(report.verdict.status());
            let telling = Telling { puzzle: &puzzle, report: &report };
            match context.style {
                Style::Json => page.json(&report),
                Style::Lines => page.line(telling.on_a_line()),
                Style::Drawn(look) => {
                    page.heading(batch, line);
                    page.line(telling.drawn(look).join("\n"));
                }
            }
        }
    }
}

struct Telling<'a> {
    puzzle: &'a Puzzle,
    report: &'a Report,
}

impl Telling<'_> {
    fn on_a_line(&self) -> String {
        let mut parts = self.facts(ON_A_LINE);
        let repairs = self.repairs(ON_A_LINE);
        parts.extend((!repairs.is_empty()).then(|| format!("to mend it, {}", repairs.join(", or "))));
        parts.extend(self.remarks());
        format!("{}\t{}", self.report.verdict.status(), parts.join("; "))
    }

    fn drawn(&self, look: Look) -> Vec<String> {
        let Self { puzzle, report } = self;
        let mut lines = match (&report.conflict, &report.ambiguity) {
            (Some(conflict), _) => {
                board::draw_puzzle(puzzle, None, &[&conflict.givens[..], &conflict.cages].concat(), look)
            }
            (_, Some(ambiguity)) => self.draw_ambiguity(ambiguity, look),
            _ => board::draw_puzzle(puzzle, None, &[], look),
        };
        let verdict = match report.verdict.status() {
            Status::Unique => "A proper puzzle: it has exactly one solution.",
            Status::None => "No solution.",
            Status::Multiple => "Multiple solutions.",
            _ => "Out of time.",
        };
        lines.push(format!("{0}{verdict}{0:#}", anstyle::Style::new().bold()));
        lines.extend(self.facts(IN_A_DRAWING).iter().chain(&self.remarks()).map(|fact| sentence(fact)));
        if !report.repairs.is_empty() {
            lines.push(format!(
                "\nTo make it unique{}:",
                if report.repairs.len() > 1 { ", do one of these" } else { "" }
            ));
            lines.extend(self.repairs(IN_A_DRAWING).iter().map(|repair| format!("  {repair}")));
        }
        lines
    }

    fn draw_ambiguity(&self, ambiguity: &Ambiguity, look: Look) -> Vec<String> {
        let puzzle = self.puzzle;
        let draw = |solution| board::draw_puzzle(puzzle, Some(solution), &ambiguity.differing, look);
        let [first, second] = ambiguity.solutions.each_ref().map(draw);
        let mut lines = vec!["Two solutions, with the cells that differ marked:".to_owned()];
        if anstream::adapter::strip_str(&first[0]).to_string().chars().count() <= HALF_A_SCREEN {
            lines.extend(first.iter().zip(&second).map(|(left, right)| format!("{left}  {right}")));
        } else {
            lines.extend(first.into_iter().chain(second));
        }
        lines.push("The digits that each cell can really take:".to_owned());
        lines.extend(board::draw(puzzle, look, |cell| {
            let digits =
                puzzle.layout().index(cell).map(|index| ambiguity.possible[index]).unwrap_or_default();
            let role = if puzzle.given(cell).is_some() { Role::Given } else { Role::Found };
            (puzzle.symbols().show_all(digits), role)
        }));
        lines
    }

    fn facts(&self, most: usize) -> Vec<String> {
        let report = self.report;
        let clues = counted(report.clues, "given");
        match (report.verdict.status(), &report.conflict, &report.ambiguity) {
            (_, Some(conflict), _) => self.conflict(conflict, most),
            (_, _, Some(ambiguity)) => {
                let open = ambiguity.possible.iter().filter(|digits| digits.len() > 1).count();
                vec![format!(
                    "{clues} leave{} {} undecided",
                    if report.clues == 1 { "s" } else { "" },
                    counted(open, "cell")
                )]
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
            return abridged(clashes, most, "clash");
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
            0 if self.puzzle.allowed().is_some() => {
                "the candidates allow no solution, whatever the givens".to_owned()
            }
            0 => "the layout allows no solution, whatever the givens".to_owned(),
            1 => format!("{} cannot stand", parts[0]),
            _ => format!("{} cannot stand together", parts.join(", with ")),
        }]
    }

    fn remarks(&self) -> Vec<String> {
        let cut = self
            .report
            .stopped_short
            .then(|| "the check stopped short: --timeout allows it more time".to_owned());
        self.report.notes.iter().map(ToString::to_string).chain(cut).collect()
    }

    fn repairs(&self, most: usize) -> Vec<String> {
        let repair = |edits: &Vec<Edit>| list(&edits.iter().map(|edit| self.edit(edit)).collect::<Vec<_>>());
        abridged(self.report.repairs.iter().map(repair), most, "way")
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

fn abridged(items: impl ExactSizeIterator<Item = String>, most: usize, noun: &str) -> Vec<String> {
    let hidden = items.len().saturating_sub(most);
    let plural = if hidden == 1 {
        ""
    } else if noun.ends_with('h') {
        "es"
    } else {
        "s"
    };
    items
        .take(most)
        .chain((hidden > 0).then(|| format!("{hidden} more {noun}{plural} (see --json)")))
        .collect()
}

/// `a`, `a and b`, `a, b and c`.
fn list<T: ToString>(items: &[T]) -> String {
    let items: Vec<String> = items.iter().map(T::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}
