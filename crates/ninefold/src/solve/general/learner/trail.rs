//! What is assumed, what follows from it, and why.

/// A candidate is true (even) or false (odd).
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Literal(u32);

impl Literal {
    pub const fn new(variable: usize, is_true: bool) -> Self {
        Self(2 * variable as u32 + !is_true as u32)
    }

    pub const fn variable(self) -> usize {
        self.0 as usize / 2
    }

    pub const fn is_positive(self) -> bool {
        self.0.is_multiple_of(2)
    }

    const fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub enum Reason {
    Decision,
    /// A rival was placed; this is the false literal that says it was not.
    Rival(Literal),
    Clause(Clause),
}

/// At least one of its literals is true. The first two are watched.
#[derive(Clone, Copy)]
pub struct Clause {
    start: u32,
    length: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Clause,
    /// Another literal of the clause. While it is true, the clause need not be looked at.
    blocker: Literal,
}

pub struct Trail {
    /// For each candidate, those that it rules out.
    rivals: Vec<Vec<Literal>>,
    /// Each with how many levels it spanned when it was learnt. Few are a sign of use; 0 is for ever.
    clauses: Vec<(Clause, u32)>,
    literals: Vec<Literal>,
    /// By literal: the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// By literal: 1 for true, −1 for false.
    values: Vec<i8>,
    pub levels: Vec<u32>,
    pub reasons: Vec<Reason>,
    pub assigned: Vec<Literal>,
    /// Where in `assigned` each level starts.
    level_starts: Vec<usize>,
    propagated: usize,
}

/// Literals that are all false, although one must be true: a reason, and perhaps one more.
pub type Conflict = (Reason, Option<Literal>);

impl Trail {
    pub fn new(rivals: Vec<Vec<Literal>>) -> Self {
        let count = rivals.len();
        let (clauses, literals, assigned, level_starts) = Default::default();
        let (watches, values) = (vec![Vec::new(); 2 * count], vec![0; 2 * count]);
        let (levels, reasons) = (vec![0; count], vec![Reason::Decision; count]);
        Self {
            rivals,
            clauses,
            literals,
            watches,
            values,
            levels,
            reasons,
            assigned,
            level_starts,
            propagated: 0,
        }
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Option<bool> {
        let value = self.values[literal.index()];
        (value != 0).then_some(value > 0)
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn clause_count(&self) -> usize {
        self.clauses.len()
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.assigned.len());
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        (self.values[literal.index()], self.values[(!literal).index()]) = (1, -1);
        (self.levels[literal.variable()], self.reasons[literal.variable()]) = (self.level() as u32, reason);
        self.assigned.push(literal);
    }

    /// Goes back to a level, and shows `undone` each literal that it takes back.
    pub fn go_back(&mut self, level: usize, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level) else { return };
        for literal in self.assigned.drain(start..) {
            (self.values[literal.index()], self.values[(!literal).index()]) = (0, 0);
            undone(literal);
        }
        self.level_starts.truncate(level);
        self.propagated = start;
    }

    /// The literals of a reason. A clause's include the one that it made true.
    #[inline]
    pub fn literals<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Decision => &[],
            Reason::Rival(literal) => std::slice::from_ref(literal),
            Reason::Clause(clause) => &self.literals[clause.start as usize..][..clause.length as usize],
        }
    }

    /// Adds a clause of two or more literals.
    pub fn add(&mut self, literals: &[Literal], levels: u32) -> Reason {
        let clause = Clause { start: self.literals.len() as u32, length: literals.len() as u32 };
        self.clauses.push((clause, levels));
        self.literals.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        Reason::Clause(clause)
    }

    /// At level 0: drops the clauses that are met, and the worse half of those that were learnt.
    pub fn forget_poor_clauses(&mut self) {
        let (clauses, literals) = (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        let mut spans: Vec<u32> =
            clauses.iter().map(|&(_, levels)| levels).filter(|&levels| levels > 0).collect();
        spans.sort_unstable();
        let median = spans.get(spans.len() / 2).map_or(0, |&levels| levels.max(4));
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for (clause, levels) in clauses.into_iter().filter(|&(_, levels)| levels < median.max(1)) {
            let literals = &literals[clause.start as usize..][..clause.length as usize];
            if !literals.iter().any(|&literal| self.value(literal) == Some(true)) {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| self.value(literal).is_none()));
                self.add(&open, levels);
            }
        }
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.assigned.get(self.propagated) {
            self.propagated += 1;
            if literal.is_positive() {
                let rivals = std::mem::take(&mut self.rivals[literal.variable()]);
                let clash = self.rule_out(&rivals, Reason::Rival(!literal));
                self.rivals[literal.variable()] = rivals;
                clash?;
            }
            if self.watches[(!literal).index()].is_empty() {
                continue;
            }
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            let clash = self.visit(&mut watches, !literal);
            self.watches[(!literal).index()] = watches;
            clash?;
        }
        Ok(())
    }

    #[inline]
    fn rule_out(&mut self, rivals: &[Literal], reason: Reason) -> Result<(), Conflict> {
        for &absent in rivals {
            match self.value(absent) {
                None => self.assign(absent, reason),
                Some(false) => return Err((reason, Some(absent))),
                Some(true) => {}
            }
        }
        Ok(())
    }

    /// Each clause that watches a literal that has become false finds another, or forces its last.
    #[inline]
    fn visit(&mut self, watches: &mut Vec<Watch>, fallen: Literal) -> Result<(), Conflict> {
        let mut index = 0;
        while let Some(&Watch { clause, blocker }) = watches.get(index) {
            index += 1;
            if self.values[blocker.index()] > 0 {
                continue;
            }
            let literals = &mut self.literals[clause.start as usize..][..clause.length as usize];
            let other = if literals[0] == fallen { literals[1] } else { literals[0] };
            watches[index - 1].blocker = other;
            if self.values[other.index()] > 0 {
                continue;
            }
            if let Some(free) = (2..literals.len()).find(|&at| self.values[literals[at].index()] >= 0) {
                (literals[0], literals[1], literals[free]) = (other, literals[free], fallen);
                index -= 1;
                self.watches[literals[1].index()].push(watches.swap_remove(index));
            } else if self.values[other.index()] == 0 {
                self.assign(other, Reason::Clause(clause));
            } else {
                return Err((Reason::Clause(clause), None));
            }
        }
        Ok(())
    }
}
