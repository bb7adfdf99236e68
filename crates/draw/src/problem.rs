use std::fmt::Display;

/// Why something is not printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong, and where.
    pub cause: String,
    /// What to do about it.
    pub help: String,
}

impl Problem {
    /// From its two parts.
    pub fn new(cause: impl Display, help: impl Display) -> Self {
        Self { cause: cause.to_string(), help: help.to_string() }
    }

    /// With the place put before the cause.
    pub fn within(self, place: impl Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}
