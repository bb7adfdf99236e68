//! Writers for the text formats. Each returns the name of what it would lose, if anything.

use crate::model::{Cell, Digit, DigitSet, HouseKind, Layout, Puzzle};

type Written = Result<String, &'static str>;

pub fn line(puzzle: &Puzzle) -> Written {
    givens_say_everything(puzzle)?;
    has_usual_boxes(&puzzle.layout)?;
    Ok(puzzle.to_string())
}

pub fn grid(puzzle: &Puzzle) -> Written {
    givens_say_everything(puzzle)?;
    Ok(framed(&puzzle.layout, &givens(puzzle, ".")))
}

pub fn csv(puzzle: &Puzzle) -> Written {
    givens_say_everything(puzzle)?;
    has_usual_boxes(&puzzle.layout)?;
    let cells = givens(puzzle, if puzzle.symbols.digit('0').is_some() { "." } else { "0" });
    Ok(cells.chunks(puzzle.layout.size()).map(|row| row.join(",")).collect::<Vec<_>>().join("\n"))
}

pub fn candidates(puzzle: &Puzzle) -> Written {
    has_only_boxes(puzzle)?;
    let symbols = if puzzle.symbols.are_numbers() { Default::default() } else { puzzle.symbols.clone() };
    let group = |(index, digits): (usize, DigitSet)| {
        // Marks that the givens rule out anyway stand in for none, which cannot be written.
        let digits = if digits.is_empty() { puzzle.allowed_at(index) } else { digits };
        let is_sound = !digits.is_empty() && (digits - puzzle.allowed_at(index)).is_empty();
        is_sound.then(|| symbols.show_all(digits)).ok_or("limits on candidates")
    };
    let groups: Vec<String> =
        puzzle.candidates().into_iter().enumerate().map(group).collect::<Result<_, _>>()?;
    Ok(framed(&puzzle.layout, &groups))
}

fn has_only_boxes(puzzle: &Puzzle) -> Result<(), &'static str> {
    let lost = [
        (!puzzle.cages.is_empty(), "cages"),
        (puzzle.layout.is_samurai(), "samurai layout"),
        (puzzle.layout.has(HouseKind::Region), "regions"),
        (puzzle.layout.has(HouseKind::Diagonal), "diagonals"),
        (puzzle.layout.has(HouseKind::Window), "windows"),
        (puzzle.layout.has(HouseKind::Extra), "extra houses"),
    ];
    lost.into_iter().find(|(has, _)| *has).map_or(Ok(()), |(_, name)| Err(name))
}

fn givens_say_everything(puzzle: &Puzzle) -> Result<(), &'static str> {
    has_only_boxes(puzzle)?;
    if puzzle.has_binding_limits() { Err("limits on candidates") } else { Ok(()) }
}

fn has_usual_boxes(layout: &Layout) -> Result<(), &'static str> {
    let is_usual = layout.box_shape().is_none_or(|(rows, _)| rows == Layout::usual_box_rows(layout.size()));
    is_usual.then_some(()).ok_or("shape of boxes")
}

fn givens(puzzle: &Puzzle, empty: &str) -> Vec<String> {
    let show =
        |&value: &u8| Digit::new(value).map_or_else(|| empty.to_owned(), |digit| puzzle.symbols.show(digit));
    puzzle.givens.iter().map(show).collect()
}

/// The frame that forums use, with each column as wide as its widest cell.
fn framed(layout: &Layout, cells: &[String]) -> String {
    let (side, (box_rows, box_columns)) = (layout.side(), layout.box_shape().unwrap_or((1, 1)));
    let text = |row, column| layout.index(Cell::at(row, column)).map_or("", |index| &cells[index]);
    let width = |column| (0..side).map(|row| text(row, column).chars().count()).max().unwrap_or(1);
    let widths: Vec<usize> = (0..side).map(width).collect();
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + stack.len() + 1) + "+";
    let border = format!("+{}", widths.chunks(box_columns).map(dashes).collect::<String>());
    let mut lines = vec![border.clone()];
    for row in 0..side {
        let cell = |(column, &width): (usize, &usize)| {
            format!(
                " {:width$}{}",
                text(row, column),
                if (column + 1) % box_columns == 0 { " |" } else { "" }
            )
        };
        lines.push(format!("|{}", widths.iter().enumerate().map(cell).collect::<String>()));
        lines.extend(((row + 1) % box_rows == 0).then(|| border.clone()));
    }
    lines.join("\n")
}
