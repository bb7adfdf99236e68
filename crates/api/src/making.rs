//! Orders for new puzzles.

use crate::request::{Request, wrong};
use crate::{Reply, Work, values};
use ninefold::{Generator, Level, Order, OrderError, Symmetry};
use serde_json::json;
use std::num::NonZero;

const MOST_PUZZLES: u64 = 1000;

impl Request {
    /// What is to be generated.
    pub fn order(&mut self) -> Result<Order, Reply> {
        let order = Order::new().minimal(self.flag("minimal")?);
        let order = self.variants()?.into_iter().fold(order, Order::variant);
        let order = self.parsed("size", values::size)?.into_iter().fold(order, Order::size);
        let shape = self.parsed("box", values::box_shape)?;
        let order = shape.into_iter().fold(order, |order, (rows, columns)| order.boxes(rows, columns));
        let order = self.parsed("level", str::parse)?.into_iter().fold(order, Order::level);
        let order = self.parsed("technique", str::parse)?.into_iter().fold(order, Order::technique);
        let order = self.parsed("rating", values::ratings)?.into_iter().fold(order, Order::rating);
        let order = self.parsed("clues", values::clues)?.into_iter().fold(order, Order::clues);
        let symmetry = self.parsed("symmetry", |name| values::one_of(Symmetry::ALL, name))?;
        let order = symmetry.into_iter().fold(order, Order::symmetry);
        let order = self.parsed("pattern", str::parse)?.into_iter().fold(order, Order::pattern);
        let order = self.symbols()?.into_iter().fold(order, Order::symbols);
        Ok(self.take::<NonZero<u64>>("attempts")?.map(NonZero::get).into_iter().fold(order, Order::attempts))
    }
}

impl From<OrderError> for Reply {
    fn from(error: OrderError) -> Self {
        Self::error(400, &error, Some(error.help()))
    }
}

pub fn generate(request: &mut Request) -> Result<Work, Reply> {
    let (order, tutor, clock) = (request.order()?, request.tutor()?, request.clock.clone());
    let seed = request.take("seed")?.unwrap_or(request.drawn_seed);
    let (start, count) = (request.take::<u64>("start")?.unwrap_or(0), request.take::<u64>("count")?);
    let end = start.checked_add(count.unwrap_or(1)).filter(|end| end - start <= MOST_PUZZLES);
    let end =
        end.ok_or_else(|| wrong("count", format_args!("expected up to {MOST_PUZZLES}, ending below 2⁶⁴")))?;
    Ok(Box::new(move || {
        let mut made = Vec::new();
        // A generator's time limit is for each puzzle, and the request's for them all.
        for index in start..end {
            let order = order.clone().tutor(tutor.clone().solver(clock.solver()));
            match Generator::new(order, seed)?.puzzle(index) {
                Ok(puzzle) => made.push(json!(puzzle)),
                Err(shortfall) => {
                    let message = format!("puzzle {index} of seed {seed}: {shortfall}");
                    let help = "ask for something less rare, or for fewer at a time";
                    let short =
                        json!({ "status": "timeout", "message": message, "help": help, "made": made });
                    return Ok(Reply::of(&short));
                }
            }
        }
        Ok(if count.is_some() { Reply::of(&made) } else { Reply::of(&made[0]) })
    }))
}

/// The levels to offer a player: not those known to be impossible, nor a hard 4×4, which no search has found.
pub fn levels(request: &mut Request) -> Result<Work, Reply> {
    let size = request.parsed("size", values::size)?;
    let order = size.into_iter().fold(request.order()?, Order::size);
    let hardest = if size == Some(4) { Level::Medium } else { Level::Extreme };
    Ok(Box::new(move || {
        Generator::new(order.clone(), 0)?;
        let can_be_had =
            |&level: &Level| level <= hardest && Generator::new(order.clone().level(level), 0).is_ok();
        Ok(Reply::of(&Level::ALL.iter().copied().filter(can_be_had).collect::<Vec<_>>()))
    }))
}
