//! Text and boards that run down the page, and on to the next.

use crate::Fonts;
use ninefold_draw::{Anchor, Area, Measure, Page, Paper, Type};

pub struct Flow<'a> {
    pub pages: Vec<Page>,
    pub fonts: &'a Fonts<'a>,
    paper: Paper,
    /// The usable part of a right-hand page, and of a left-hand one.
    areas: [Area; 2],
    /// What is left of the last page.
    pub rest: Area,
}

impl<'a> Flow<'a> {
    pub fn new(paper: Paper, areas: [Area; 2], fonts: &'a Fonts) -> Self {
        Self { pages: Vec::new(), fonts, paper, areas, rest: Area { height: 0.0, ..areas[0] } }
    }

    pub fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a flow starts by turning to a page")
    }

    /// The size of the usable part.
    pub fn area(&self) -> Area {
        self.areas[0]
    }

    pub fn turn(&mut self) {
        self.rest = self.areas[self.pages.len() % 2];
        self.pages.push(self.paper.page());
    }

    /// Turns the page unless this much is left of it.
    pub fn keep_together(&mut self, height: f32) {
        if self.rest.height < height.min(self.areas[0].height) {
            self.turn();
        }
    }

    pub fn skip(&mut self, height: f32) {
        self.rest = self.rest.less(height, 0.0);
    }

    pub fn height_of(&self, text: &str, kind: Type, indent: f32) -> f32 {
        self.fonts.wrap(text, kind, self.rest.width - indent).len() as f32 * kind.leading()
    }

    pub fn paragraph(&mut self, text: &str, kind: Type, anchor: Anchor, indent: f32) {
        for line in self.fonts.wrap(text, kind, self.rest.width - indent) {
            self.keep_together(kind.leading());
            let x = if anchor == Anchor::Middle { self.rest.middle() } else { self.rest.left + indent };
            let at = [x, self.rest.top + kind.size];
            self.page().write(line, at, anchor, kind);
            self.skip(kind.leading());
        }
    }
}
