//! The candidates, and what the houses alone make of them: singles and locked candidates.

use super::houses::{Houses, Link, MOST_HOUSES};
use super::is_settled;
use crate::model::bits;

/// A house's word once the digit is placed: no position, yet neither empty nor a single.
const PLACED: u32 = 0b1111 << 28;

/// A stack that is pushed to without a branch, since whether a word has become a single is a coin toss.
#[derive(Default)]
struct Pending {
    words: Vec<u16>,
    length: usize,
}

impl Pending {
    #[inline]
    fn push_if(&mut self, condition: bool, word: usize) {
        self.words[self.length] = word as u16;
        self.length += usize::from(condition);
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        Some(self.words[self.length].into())
    }
}

pub struct Board<'a> {
    pub houses: &'a Houses,
    /// See [`Houses`]. The words of cells and of houses always agree.
    pub words: Vec<u32>,
    /// Words with one member or none. Each comes to be so at most twice.
    singles: Pending,
    /// Words of houses with three positions or fewer, once locked candidates are on.
    narrow: Pending,
    overlaps: &'a [u32],
    /// For each cell, the rules to run when it changes, and those that are due.
    pub watchers: Vec<u128>,
    pub due: u128,
    /// The word that was found empty.
    pub culprit: Option<usize>,
}

impl<'a> Board<'a> {
    /// `start` has each cell's digits. Those with one are placed in bulk.
    pub fn new(houses: &'a Houses, start: &[u32]) -> Option<Self> {
        let (mut words, mut taken) = (vec![0; houses.word_count()], [0; MOST_HOUSES]);
        let mut singles = Pending { words: vec![0; 2 * words.len() + 1], length: 0 };
        // The open cells wait at the far end of the stack, which is otherwise unused so far.
        let (mut given, mut open, mut repeated) = (0, singles.words.len(), 0);
        for (cell, &digits) in start.iter().enumerate() {
            (singles.words[given], singles.words[open - 1]) = (cell as u16, cell as u16);
            (given, open) = if is_settled(digits) { (given + 1, open) } else { (given, open - 1) };
        }
        for cell in singles.words[..given].iter().map(|&cell| usize::from(cell)) {
            words[cell] = Some(start[cell]).filter(|&digit| digit != 0)?;
            houses.each_link(cell, |link| {
                words[link.start() + start[cell].trailing_zeros() as usize] = PLACED;
                repeated |= taken[link.house()] & start[cell];
                taken[link.house()] |= start[cell];
            });
        }
        (repeated == 0).then_some(())?;
        for at in open..singles.words.len() {
            let cell = usize::from(singles.words[at]);
            let mut digits = start[cell];
            houses.each_link(cell, |link| digits &= !taken[link.house()]);
            for digit in bits(digits) {
                houses.each_link(cell, |link| words[link.start() + digit] |= link.bit);
            }
            words[cell] = digits;
            singles.push_if(is_settled(digits), cell);
        }
        for (word, &positions) in words.iter().enumerate().skip(houses.cell_count) {
            singles.push_if(is_settled(positions), word);
        }
        let (narrow, overlaps, watchers) = Default::default();
        Some(Self { houses, words, singles, narrow, overlaps, watchers, due: 0, culprit: None })
    }

    pub fn cells(&self) -> &[u32] {
        &self.words[..self.houses.cell_count]
    }

    /// The positions in the house with this `start` that may hold the digit; none once it is placed.
    #[inline]
    pub fn places(&self, start: usize, digit: usize) -> u32 {
        self.words[start + digit] & !PLACED
    }

    pub fn use_locked_candidates(&mut self) {
        self.overlaps = self.houses.overlaps();
        self.narrow = Pending { words: vec![0; 5 * self.words.len()], length: 0 };
        for word in self.houses.cell_count..self.words.len() {
            self.narrow.push_if(self.words[word] & PLACED == 0, word);
        }
    }

    /// After a contradiction.
    pub fn forget_pending(&mut self) {
        (self.singles.length, self.narrow.length, self.due, self.culprit) = (0, 0, 0, None);
    }

    pub fn pending_singles(&self) -> usize {
        self.singles.length
    }

    /// Leaves a cell only these digits.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: u32) -> Option<()> {
        let before = self.words[cell];
        if before & !digits != 0 {
            (before & digits != 0).then_some(())?;
            self.narrow_cell(cell, before & digits);
        }
        Some(())
    }

    #[inline]
    fn narrow_cell(&mut self, cell: usize, left: u32) {
        let gone = std::mem::replace(&mut self.words[cell], left) & !left;
        self.singles.push_if(is_settled(left), cell);
        self.due |= self.watchers.get(cell).unwrap_or(&0);
        for digit in bits(gone) {
            self.leave_houses(cell, digit);
        }
    }

    #[inline(always)]
    fn remove(&mut self, cell: usize, digit: usize) {
        self.words[cell] &= !(1 << digit);
        self.singles.push_if(is_settled(self.words[cell]), cell);
        self.due |= self.watchers.get(cell).unwrap_or(&0);
        self.leave_houses(cell, digit);
    }

    #[inline(always)]
    fn leave_houses(&mut self, cell: usize, digit: usize) {
        let (usual, further) = self.houses.split_links(cell);
        for link in usual {
            self.leave_house(link, digit);
        }
        for link in further {
            self.leave_house(link, digit);
        }
    }

    #[inline(always)]
    fn leave_house(&mut self, link: &Link, digit: usize) {
        let word = link.start() + digit;
        let left = self.words[word] & !link.bit;
        self.words[word] = left;
        let but_one = left & left.wrapping_sub(1);
        self.singles.push_if(but_one == 0, word);
        if !self.overlaps.is_empty() {
            self.narrow.push_if(but_one != 0 && is_settled(but_one & but_one.wrapping_sub(1)), word);
        }
    }

    /// Places singles until there are none.
    pub fn place_singles(&mut self) -> Option<()> {
        while let Some(word) = self.singles.pop() {
            let members = self.words[word];
            if members == 0 {
                self.culprit = Some(word);
                return None;
            }
            let lowest = members.trailing_zeros() as usize;
            if word < self.houses.cell_count {
                if self.words[self.houses.split_links(word).0[0].start() + lowest] != PLACED {
                    self.place(word, lowest);
                }
            } else if members != PLACED {
                let (start, digit) = self.houses.subject(word);
                let cell = self.houses.member(start, lowest);
                let others = std::mem::replace(&mut self.words[cell], 1 << digit) & !(1 << digit);
                self.due |= self.watchers.get(cell).unwrap_or(&0);
                for other in bits(others) {
                    self.leave_houses(cell, other);
                }
                self.place(cell, digit);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn place(&mut self, cell: usize, digit: usize) {
        let houses = self.houses;
        for link in houses.links(cell) {
            let start = link.start();
            let rivals = std::mem::replace(&mut self.words[start + digit], PLACED) & !link.bit;
            for position in bits(rivals) {
                self.remove(houses.member(start, position), digit);
            }
        }
    }

    /// Where a house's places for a digit all lie in a second house, the rest of that loses the digit.
    /// Stops as soon as there is a single.
    pub fn apply_locked_candidates(&mut self) {
        let houses = self.houses;
        while self.pending_singles() == 0
            && let Some(word) = self.narrow.pop()
        {
            let ((start, digit), places) = (houses.subject(word), self.words[word]);
            if places == PLACED {
                continue;
            }
            let own = (start - houses.cell_count) / houses.size;
            for cover in houses.links(houses.member(start, places.trailing_zeros() as usize)) {
                if places & !self.overlaps[own * houses.count + cover.house()] == 0 {
                    let shared = self.overlaps[cover.house() * houses.count + own];
                    for position in bits(self.places(cover.start(), digit) & !shared) {
                        self.remove(houses.member(cover.start(), position), digit);
                    }
                }
            }
        }
    }
}
