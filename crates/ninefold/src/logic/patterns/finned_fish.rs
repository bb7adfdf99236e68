//! Fish with fins: a digit's places in *n* parallel lines lie in *n* crossing lines, but for a few, the
//! fins. Either a fin holds the digit or the fish is real, so a victim of the fish that sees every fin
//! loses it.
//!
//! The search starts from the victim. Were it the digit, the places that it sees would go, fins and all,
//! and the *n* base lines would be left with *n* − 1 crossing lines between them.

use super::combinations::{Sets, each_choice, has_at_most};
use super::fish::Fish;
use super::single_digit::marks;
use crate::logic::board::{Board, CellSet, Topology};
use crate::logic::deduction::Effect;
use crate::logic::grounds::Grounds;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::words::finned_fish::FinnedFish;
use crate::model::{Digit, bits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Body {
    /// Without the fins, each base line still has two places or more.
    Whole,
    /// Without the fins, a base line has only one.
    Sashimi,
}

/// Offers the finned fish of `count` lines that have this kind of body.
pub fn find<const W: usize>(board: &Board<W>, count: usize, body: Body, search: &mut Search) -> Flow {
    for grid in board.topology.grids() {
        for digit in board.digits().iter() {
            let Some(plane) = Plane::of(board, [grid.rows.start, grid.columns.start], digit, count) else {
                continue;
            };
            search.check_time()?;
            for row in bits(plane.usable[0]) {
                for column in bits(plane.spots[0][row]) {
                    let Some(victim) = plane.victim(board, [row, column]) else { continue };
                    plane.each_fish(&victim, &mut |way, fish| match plane.body(way, fish) == body {
                        true => plane.offer(board, way, fish, search),
                        false => GO_ON,
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// One digit's places in one grid. Each pair has the rows first, then the columns; a *way* picks one.
struct Plane {
    digit: Digit,
    /// How many base lines a fish has.
    count: usize,
    first_houses: [usize; 2],
    spots: [Sets; 2],
    /// The lines with two places or more.
    usable: [u32; 2],
}

/// A place, and what is left of the plane if it holds the digit.
struct Victim {
    lines: [usize; 2],
    /// The spots of each line, less those that the victim sees other than along its row or column.
    unseen: [Sets; 2],
    /// The lines that lose a spot in that way, and so could have a fin.
    finned: [u32; 2],
}

impl Plane {
    #[inline]
    fn of<const W: usize>(
        board: &Board<W>,
        first_houses: [usize; 2],
        digit: Digit,
        count: usize,
    ) -> Option<Self> {
        let (mut spots, mut usable) = ([Sets::default(); 2], [0; 2]);
        for way in 0..2 {
            for (line, spots) in spots[way][..board.size()].iter_mut().enumerate() {
                *spots = board.spots(first_houses[way] + line, digit);
                usable[way] |= u32::from(!has_at_most(*spots, 1)) << line;
            }
            // With just one line outside the base, the victim's, locked candidates would do as much.
            if has_at_most(usable[way], count + 1) {
                return None;
            }
        }
        Some(Self { digit, count, first_houses, spots, usable })
    }

    /// `None` if the place sees no other that could be a fin.
    #[inline]
    fn victim<const W: usize>(&self, board: &Board<W>, lines: [usize; 2]) -> Option<Victim> {
        let topology = board.topology;
        let [row, column] = [self.first_houses[0] + lines[0], self.first_houses[1] + lines[1]];
        let seen = board.places(self.digit) & topology.peers(topology.members(row)[lines[1]]);
        let fins = seen - topology.cells(row) - topology.cells(column);
        if fins.is_empty() {
            return None;
        }
        let mut victim = Victim { lines, unseen: self.spots, finned: [0; 2] };
        for [row, column] in fins.iter().filter_map(|fin| self.lines_of(topology, fin)) {
            victim.unseen[0][row] &= !(1 << column);
            victim.unseen[1][column] &= !(1 << row);
            victim.finned[0] |= 1 << row;
            victim.finned[1] |= 1 << column;
        }
        Some(victim)
    }

    /// The row and column of a cell, if it is in this grid.
    #[inline]
    fn lines_of<const W: usize>(&self, topology: &Topology<W>, cell: usize) -> Option<[usize; 2]> {
        topology.seats(cell).iter().find_map(|seat| {
            let row = seat.house().wrapping_sub(self.first_houses[0]);
            (row < topology.size).then_some([row, seat.spot.trailing_zeros() as usize])
        })
    }

    /// Calls `found` with the way and the lines of each fish that rules out the victim.
    fn each_fish(&self, victim: &Victim, found: &mut dyn FnMut(usize, Fish) -> Flow) -> Flow {
        let others = self.count - 1;
        for way in 0..2 {
            let (own_cover, in_own_cover) =
                (1 << victim.lines[1 - way], self.spots[1 - way][victim.lines[1 - way]]);
            let left = |line: usize| victim.unseen[way][line] & !own_cover;
            let mut among = self.usable[way] & !(1 << victim.lines[way]);
            for finned in bits(victim.finned[way] & among) {
                among &= !(1 << finned);
                if left(finned) == 0 || !has_at_most(left(finned), others) {
                    continue;
                }
                let (mut sets, mut fitting) = (Sets::default(), 0);
                for line in bits(among) {
                    sets[line] = left(line) | left(finned);
                    fitting |= u32::from((left(line) != 0) & has_at_most(sets[line], others)) << line;
                }
                each_choice(&sets, fitting, others, others, &mut |rest, cover| {
                    let fish = Fish { base: rest | 1 << finned, cover: cover | own_cover };
                    let has_fin = bits(fish.base).any(|line| self.spots[way][line] & !fish.cover != 0);
                    let is_full_size = fish.base & in_own_cover != 0 && !has_at_most(fish.cover, others);
                    if has_fin && is_full_size { found(way, fish) } else { GO_ON }
                })?;
            }
        }
        GO_ON
    }

    fn body(&self, way: usize, fish: Fish) -> Body {
        let is_thin = |line: usize| has_at_most(self.spots[way][line] & fish.cover, 1);
        if bits(fish.base).any(is_thin) { Body::Sashimi } else { Body::Whole }
    }

    fn offer<const W: usize>(&self, board: &Board<W>, way: usize, fish: Fish, search: &mut Search) -> Flow {
        let digit = self.digit;
        let [base, cover] = [(way, fish.base), (1 - way, fish.cover)]
            .map(|(way, lines)| bits(lines).map(|line| self.first_houses[way] + line).collect::<Vec<_>>());
        let [in_base, in_cover] = [&base, &cover]
            .map(|lines| lines.iter().fold(CellSet::EMPTY, |all, &line| all | board.places_in(line, digit)));
        let fins = in_base - in_cover;
        let victims = board.topology.seeing_all(fins, in_cover - in_base);
        search.offer(Effect::removing(digit, victims), || {
            let grounds = Grounds {
                covers: cover.clone(),
                groups: vec![marks(digit, fins)],
                ..Grounds::of(base.iter().map(|&line| board.house_fact(line, digit)))
            };
            (grounds, FinnedFish { digit, base, cover, fins: fins.to_vec() })
        })
    }
}
