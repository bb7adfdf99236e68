//! Results as the JSON objects that `docs/command.md` lists. Every front gives the same ones.

use crate::{Count, DigitSet, Note, ReadError, Report, Status, Symbols, Verdict};
use serde::ser::{Serialize, SerializeMap, Serializer};

fn add_verdict<M: SerializeMap>(object: &mut M, verdict: &Verdict) -> Result<(), M::Error> {
    object.serialize_entry("status", verdict.status().name())?;
    verdict.solution().map_or(Ok(()), |solution| object.serialize_entry("solution", solution))
}

fn add_unless_empty<M: SerializeMap, T: Serialize>(
    object: &mut M,
    key: &str,
    items: &[T],
) -> Result<(), M::Error> {
    if items.is_empty() { Ok(()) } else { object.serialize_entry(key, items) }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        add_verdict(&mut object, self)?;
        object.end()
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        let status = match *self {
            Self::Exactly(0) => Some(Status::None),
            Self::Exactly(1) => Some(Status::Unique),
            Self::Exactly(_) | Self::AtLeast(2..) => Some(Status::Multiple),
            Self::AtLeast(_) => None,
            Self::OutOfTime => Some(Status::OutOfTime),
        };
        status.map_or(Ok(()), |status| object.serialize_entry("status", status.name()))?;
        if let Self::Exactly(count) | Self::AtLeast(count) = self {
            object.serialize_entry("count", count)?;
            object.serialize_entry("exact", &matches!(self, Self::Exactly(_)))?;
        }
        object.end()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        add_verdict(&mut object, &self.verdict)?;
        object.serialize_entry("clues", &self.clues)?;
        object.serialize_entry("minimal", &self.is_minimal())?;
        object.serialize_entry("symmetry", &self.symmetry.to_string())?;
        if self.verdict.status() == Status::Unique {
            object.serialize_entry("redundant", &self.redundant)?;
        }
        if let Some(conflict) = &self.conflict {
            object.serialize_entry("conflict", &conflict.givens)?;
            add_unless_empty(&mut object, "conflict_cages", &conflict.cages)?;
            add_unless_empty(&mut object, "conflict_candidates", &conflict.limits)?;
            add_unless_empty(&mut object, "clashes", &conflict.clashes)?;
        }
        if let Some(ambiguity) = &self.ambiguity {
            object.serialize_entry("solutions", &ambiguity.solutions)?;
            object.serialize_entry("differing", &ambiguity.differing)?;
            let show = |&digits: &DigitSet| Symbols::default().show_all(digits);
            object.serialize_entry("possible", &ambiguity.possible.iter().map(show).collect::<Vec<_>>())?;
        }
        if self.conflict.is_some() || self.ambiguity.is_some() {
            object.serialize_entry("repairs", &self.repairs)?;
        }
        add_unless_empty(&mut object, "notes", &self.notes.iter().map(Note::to_string).collect::<Vec<_>>())?;
        if self.stopped_short {
            object.serialize_entry("stopped_short", &true)?;
        }
        object.end()
    }
}

impl Serialize for ReadError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("status", "error")?;
        object.serialize_entry("message", self.cause())?;
        self.line().map_or(Ok(()), |line| object.serialize_entry("line", &line))?;
        self.help().map_or(Ok(()), |help| object.serialize_entry("help", help))?;
        object.end()
    }
}
