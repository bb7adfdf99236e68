//! What the length of a step adds to its value.

use crate::logic::se::Tenths;

/// The greatest length that earns no more than this bonus: 2 more than 4, 6, 8, 12, 16, 24, …
pub fn longest(bonus: Tenths) -> u32 {
    2 + ((4 + 2 * u32::from(bonus % 2)) << (bonus / 2).min(24))
}

pub fn bonus(length: u32) -> Tenths {
    (0..48).take_while(|&bonus| longest(bonus) < length).count() as Tenths
}

#[test]
fn the_bonus_rises_just_after_each_threshold() {
    assert_eq!([6, 7, 8, 9, 10, 11, 14, 15, 1026, 1027].map(bonus), [0, 1, 1, 2, 2, 3, 3, 4, 16, 17]);
}
