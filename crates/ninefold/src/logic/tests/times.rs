//! `effort` against the times that people took, which are shared data.

use super::shared_file;
use crate::Puzzle;

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count =
        |is_counted: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| is_counted(other)).count() as f64;
    values.iter().map(|&value| count(&|other| other < value) + count(&|other| other == value) / 2.0).collect()
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let (middle, one, other) = (one.len() as f64 / 2.0, ranks(one), ranks(other));
    let product = |one: &[f64], other: &[f64]| {
        one.iter().zip(other).map(|(a, b)| (a - middle) * (b - middle)).sum::<f64>()
    };
    product(&one, &other) / (product(&one, &one) * product(&other, &other)).sqrt()
}

#[test]
#[ignore = "needs shared data"]
fn effort_follows_solving_times_more_closely_than_the_rating_does() {
    let (mut seconds, mut efforts, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
    for line in shared_file("rated/human-times.csv").lines().skip(1) {
        let fields: Vec<&str> = line.split(',').collect();
        let rating = fields[1].parse::<Puzzle>().unwrap().rate().unwrap();
        seconds.push(fields[3].parse().unwrap());
        efforts.push(rating.effort);
        ratings.push(rating.grade.rating);
    }
    let (effort, rating) = (spearman(&efforts, &seconds), spearman(&ratings, &seconds));
    println!("Spearman on {} puzzles: effort {effort:.3}, rating {rating:.3}", seconds.len());
    assert!(effort > rating + 0.08);
}
