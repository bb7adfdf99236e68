//! A breadth-first search from all candidates at once. It tells how long chains are, but not their paths.

use super::graph::{Graph, Links};

const WORDS: usize = 4;
const LANES: usize = 64 * WORDS;

/// A set among `LANES` consecutive candidates.
#[derive(Clone, Copy, Default, PartialEq)]
struct Block([u64; WORDS]);

impl Block {
    #[inline]
    fn insert(&mut self, candidate: usize) {
        self.0[candidate / 64 % WORDS] |= 1 << (candidate % 64);
    }

    #[inline]
    fn contains(&self, candidate: usize) -> bool {
        self.0[candidate / 64 % WORDS] >> (candidate % 64) & 1 == 1
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// For each candidate, those that it turns OFF by a chain of up to `length` nodes.
#[derive(Default)]
pub struct Reach {
    pub length: u32,
    count: usize,
    /// One layer for each even length so far. It has the first block of every candidate, then the second
    /// of every candidate, and so on.
    rows: Vec<Block>,
    /// Pairs of which the first, if ON, turns the second ON by a weak link and a strong one.
    hops: Vec<[u16; 2]>,
    /// The candidates that turn themselves OFF.
    victims: Vec<Block>,
}

impl Reach {
    pub fn start(&mut self, graph: &Graph, links: Links) {
        (self.length, self.count) = (2, graph.len());
        self.victims.clear();
        self.victims.resize(self.count.div_ceil(LANES), Block::default());
        self.rows.clear();
        self.rows.resize(self.victims.len() * self.count, Block::default());
        self.hops.clear();
        for candidate in graph.candidates() {
            let (rivals, at) = (graph.rivals(candidate, links), usize::from(candidate));
            // Weak links hold both ways, so a column can be filled in place of a row.
            let rows = &mut self.rows[at / LANES * self.count..];
            rivals.iter().for_each(|&rival| rows[usize::from(rival)].insert(at));
            for partner in graph.partners(candidate, links) {
                self.hops.extend(rivals.iter().map(|&rival| [rival, partner.candidate]));
            }
        }
    }

    /// Allows two more nodes. False if that reaches nothing new.
    pub fn advance(&mut self) -> bool {
        let (start, end) = (self.layer(self.length), self.rows.len());
        self.length += 2;
        self.rows.extend_from_within(start..);
        let (shorter, longer) = self.rows[start..].split_at_mut(end - start);
        for (block, victims) in self.victims.iter_mut().enumerate() {
            let rows = &mut longer[block * self.count..][..self.count];
            let shorter = &shorter[block * self.count..][..self.count];
            for &[from, to] in &self.hops {
                rows[usize::from(from)] = rows[usize::from(from)].or(shorter[usize::from(to)]);
            }
            for (lane, row) in rows[block * LANES..].iter().take(LANES).enumerate() {
                victims.0[lane / 64] |= row.0[lane / 64] & 1 << (lane % 64);
            }
        }
        longer != shorter
    }

    fn layer(&self, length: u32) -> usize {
        (length as usize / 2 - 1) * self.victims.len() * self.count
    }

    /// What the layers so far have cost.
    pub fn work(&self) -> usize {
        (self.hops.len() + self.count) * self.victims.len() * self.length as usize / 16
    }

    pub fn has_victims(&self) -> bool {
        self.victims.iter().any(|&victims| victims != Block::default())
    }

    pub fn is_victim(&self, candidate: u16) -> bool {
        self.victims[usize::from(candidate) / LANES].contains(candidate.into())
    }

    /// Whether one turns the other OFF by up to `length` nodes, as far as the search has gone.
    #[inline]
    pub fn reaches(&self, one: u16, other: u16, length: u32) -> bool {
        let row = usize::from(other) / LANES * self.count + usize::from(one);
        length > 0 && self.rows[self.layer(length.min(self.length)) + row].contains(other.into())
    }

    /// Whether both turn the same victim OFF.
    pub fn share_victim(&self, one: u16, other: u16) -> bool {
        self.victims.iter().zip(self.rows[self.layer(self.length)..].chunks(self.count)).any(
            |(victims, rows)| {
                victims.and(rows[usize::from(one)]).and(rows[usize::from(other)]) != Block::default()
            },
        )
    }
}
