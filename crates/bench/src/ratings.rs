//! `ninefold rate` on bands of rated puzzles, as a whole process.

use crate::race::{self, Runner, Seconds, median, speed_up};
use crate::{Args, Outcome, tools};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use std::process::Stdio;

const BANDS: [(f64, f64); 3] = [(1.0, 6.1), (6.2, 7.5), (7.6, 9.0)];

pub fn run(args: &Args) -> Outcome {
    let ninefold = tools::ninefold()?;
    let mut runners = vec![
        Runner::new("rate", &ninefold, &["rate", "--threads", "1"]),
        Runner::new("level", &ninefold, &["rate", "--threads", "1", "--level-only"]),
        Runner::new("JSON", &ninefold, &["rate", "--threads", "1", "--json"]),
    ];
    let mut columns = ["puzzles", "µs", "`--level-only`", "`--json`"].map(str::to_owned).to_vec();
    for peer in &args.peers {
        runners.push(Runner::peer(peer)?);
        columns.extend(runners.last().map(|peer| format!("× {}", peer.name)));
    }
    race::table_head(&columns);
    let (rated, folder) = (std::fs::read_to_string(&args.folder)?, tempfile::tempdir()?);
    let (input, mut random) = (folder.path().join("puzzles.txt"), ChaCha8Rng::seed_from_u64(1));
    for (lowest, highest) in BANDS {
        let in_band = |line: &str| {
            let mut fields = line.split(' ');
            let (puzzle, rating) = (fields.next()?, fields.next()?.parse().ok()?);
            (lowest..=highest).contains(&rating).then(|| format!("{puzzle}\n"))
        };
        let lines: Vec<String> = rated.lines().filter_map(in_band).collect();
        std::fs::write(&input, lines.concat())?;
        let times = race::rounds(runners.len(), args.rounds, &mut random, |runner| {
            runners[runner].run(&input, Stdio::null())
        })?;
        let cpu = |time: &Seconds| time.cpu;
        let each = |times: &Vec<Seconds>| {
            format!(" {:.0} |", 1e6 * median(times.iter().map(cpu)) / lines.len() as f64)
        };
        let ratios = times[3..].iter().map(|peer| format!(" {:.1} |", speed_up(&times[0], peer, cpu)));
        let figures: String = times[..3].iter().map(each).chain(ratios).collect();
        println!("| {lowest:.1} to {highest:.1} | {} |{figures}", lines.len());
    }
    Ok(())
}
