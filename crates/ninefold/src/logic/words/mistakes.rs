use crate::model::{Cell, Digit, Position};

pub fn say(position: &Position, cell: Cell, digit: Digit, is_erased: bool) -> String {
    let (puzzle, shown) = (position.puzzle(), position.puzzle().symbols().show(digit));
    if is_erased {
        return format!("{shown} is missing from the notes of {cell}, but nothing rules it out there.");
    }
    let clash =
        puzzle.distinct_groups().filter(|(cells, _)| cells.contains(&cell)).find_map(|(cells, place)| {
            let holds =
                |&&peer: &&Cell| peer != cell && puzzle.given(peer).or(position.entry(peer)) == Some(digit);
            Some((cells.iter().find(holds)?, place))
        });
    match clash {
        Some((peer, place)) => format!("The {shown} in {cell} is wrong: {place} has another in {peer}."),
        None => format!("The {shown} in {cell} is wrong, although nothing clashes with it yet."),
    }
}
