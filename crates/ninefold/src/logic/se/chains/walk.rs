//! A breadth-first search from one candidate, which keeps its paths.

use super::graph::{Graph, Links};

/// An ON node, and how it was first reached.
#[derive(Clone, Copy)]
pub struct Stop {
    pub on: u16,
    /// The OFF node before it, and the group that links the two.
    pub off: u16,
    pub group: u16,
    previous: u16,
    /// The nodes from the start up to this one.
    size: u32,
}

#[derive(Default)]
pub struct Walk {
    stops: Vec<Stop>,
    is_reached: Vec<bool>,
}

/// A path from the start to an OFF node.
pub struct Path<'a> {
    stops: &'a [Stop],
    last: Stop,
    pub end: u16,
}

impl Path<'_> {
    pub fn length(&self) -> u32 {
        self.last.size + 1
    }

    /// The ON nodes after the start, backwards.
    pub fn stops(&self) -> impl Iterator<Item = Stop> + Clone {
        std::iter::successors(Some(self.last), |stop| Some(self.stops[usize::from(stop.previous)]))
            .take_while(|stop| stop.size > 1)
    }
}

impl Walk {
    /// Offers the paths of up to `longest` nodes from `start` ON, shortest first, until one is accepted.
    #[inline]
    pub fn find<T>(
        &mut self,
        graph: &Graph,
        links: Links,
        start: u16,
        longest: u32,
        mut accept: impl FnMut(Path) -> Option<T>,
    ) -> Option<T> {
        self.stops.drain(..).for_each(|stop| self.is_reached[usize::from(stop.on)] = false);
        self.is_reached.resize(graph.len(), false);
        self.is_reached[usize::from(start)] = true;
        self.stops.push(Stop { on: start, off: start, group: 0, previous: 0, size: 1 });
        for previous in 0.. {
            let last = *self.stops.get(usize::from(previous)).filter(|stop| stop.size < longest)?;
            for &off in graph.rivals(last.on, links) {
                if let Some(accepted) = accept(Path { stops: &self.stops, last, end: off }) {
                    return Some(accepted);
                }
                for partner in graph.partners(off, links) {
                    let (on, group) = (partner.candidate, partner.group);
                    if !std::mem::replace(&mut self.is_reached[usize::from(on)], true) {
                        self.stops.push(Stop { on, off, group, previous, size: last.size + 2 });
                    }
                }
            }
        }
        None
    }
}
