//! Which candidate to decide next: the one that took part in most conflicts of late.

const DECAY: f32 = 0.98;
const ABSENT: u32 = u32::MAX;

/// A heap of variables by activity.
pub struct Order {
    activity: Vec<f32>,
    heap: Vec<u32>,
    places: Vec<u32>,
    bump: f32,
}

impl Order {
    pub fn new(activity: Vec<f32>) -> Self {
        let count = activity.len();
        let mut order =
            Self { activity, heap: Vec::with_capacity(count), places: vec![ABSENT; count], bump: 1.0 };
        (0..count).for_each(|variable| order.insert(variable));
        order
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(self.heap.len() - 1, variable as u32);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.bump;
        if self.places[variable] != ABSENT {
            self.rise(self.places[variable] as usize, variable as u32);
        }
    }

    /// Makes later conflicts count for more.
    pub fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity *= 1e-20);
            self.bump *= 1e-20;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        self.places[top as usize] = ABSENT;
        if top != last {
            let (mut at, activity) = (0, |variable: u32| self.activity[variable as usize]);
            while let Some(&left) = self.heap.get(2 * at + 1) {
                let is_right =
                    self.heap.get(2 * at + 2).is_some_and(|&right| activity(right) > activity(left));
                let child = 2 * at + 1 + usize::from(is_right);
                if activity(self.heap[child]) <= activity(last) {
                    break;
                }
                self.heap[at] = self.heap[child];
                self.places[self.heap[at] as usize] = at as u32;
                at = child;
            }
            (self.heap[at], self.places[last as usize]) = (last, at as u32);
        }
        Some(top as usize)
    }

    fn rise(&mut self, mut at: usize, variable: u32) {
        while at > 0 && self.activity[self.heap[(at - 1) / 2] as usize] < self.activity[variable as usize] {
            self.heap[at] = self.heap[(at - 1) / 2];
            self.places[self.heap[at] as usize] = at as u32;
            at = (at - 1) / 2;
        }
        (self.heap[at], self.places[variable as usize]) = (variable, at as u32);
    }
}
