//! What assumptions lead to, and what several of them agree on.

use super::findings::{Case, Findings};
use super::trail::{Node, Trail};
use std::ops::Range;

#[derive(Default)]
pub struct Outcomes {
    /// For each assumption, its part of the trail. Empty until it has been followed.
    spans: Vec<Range<u32>>,
    /// The same as sets of nodes, in `words` words each.
    sets: Vec<u64>,
    words: usize,
    common: Vec<u64>,
    /// For each node, its entry in each branch of a case.
    ends: Vec<u32>,
}

impl Outcomes {
    pub fn clear(&mut self, node_count: usize) {
        self.words = node_count.div_ceil(64);
        self.spans.clear();
        self.spans.resize(node_count, 0..0);
        self.sets.clear();
        self.sets.resize(node_count * self.words, 0);
    }

    pub fn has(&self, assumption: Node) -> bool {
        !self.spans[assumption.index()].is_empty()
    }

    pub fn record(&mut self, trail: &Trail, assumption: Node, span: Range<u32>) {
        let set = &mut self.sets[assumption.index() * self.words..][..self.words];
        for entry in &trail.entries[span.start as usize..span.end as usize] {
            set[entry.node.index() / 64] |= 1 << (entry.node.index() % 64);
        }
        self.spans[assumption.index()] = span;
    }

    /// Offers every node that all of the assumptions lead to. Returns the work done.
    pub fn offer_common(
        &mut self,
        trail: &mut Trail,
        findings: &mut Findings,
        case: Case,
        assumptions: impl ExactSizeIterator<Item = Node> + Clone,
    ) -> usize {
        self.common.clear();
        self.common.resize(self.words, u64::MAX);
        for assumption in assumptions.clone() {
            let set = &self.sets[assumption.index() * self.words..][..self.words];
            self.common.iter_mut().zip(set).for_each(|(common, word)| *common &= word);
        }
        let (count, mut work) = (assumptions.len(), 1 + self.words / 8);
        if self.common.iter().all(|&word| word == 0) {
            return work;
        }
        self.ends.resize(self.ends.len().max(count * self.spans.len()), 0);
        for (branch, assumption) in assumptions.enumerate() {
            let span = self.spans[assumption.index()].clone();
            work += span.len() / 8;
            for (entry, index) in trail.entries[span.start as usize..span.end as usize].iter().zip(span) {
                self.ends[entry.node.index() * count + branch] = index;
            }
        }
        for (word, mut bits) in self.common.iter().copied().enumerate() {
            while bits != 0 {
                let node = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                findings.offer(trail, case, Node(node as u16), &self.ends[node * count..][..count]);
                work += 1;
            }
        }
        work
    }
}
