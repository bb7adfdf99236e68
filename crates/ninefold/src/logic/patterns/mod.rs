//! The searches that several techniques share, with each other or with the SE ladder.

pub mod als;
pub mod cages;
pub mod chains;
pub mod colouring;
pub mod combinations;
pub mod finned_fish;
pub mod fish;
pub mod fish_steps;
pub mod forcing;
pub mod grave;
pub mod intersections;
pub mod leftovers;
pub mod rectangles;
pub mod single_digit;
pub mod singles;
pub mod subset_steps;
pub mod subsets;
pub mod swap;
pub mod wing_steps;
pub mod wings;
