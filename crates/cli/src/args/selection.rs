//! Names of techniques on the command line.

use ninefold::{Solver, Technique, Tutor};

/// The techniques that a name stands for.
#[derive(Clone)]
pub struct Selection(pub Vec<Technique>);

#[derive(clap::Args)]
pub struct Without {
    /// Techniques or families to leave out; `ninefold techniques` lists them
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',', value_parser = dispensable)]
    without: Vec<Selection>,
}

impl Without {
    pub fn is_given(&self) -> bool {
        !self.without.is_empty()
    }

    pub fn tutor(&self, solver: Solver) -> Tutor {
        let techniques = self.without.iter().flat_map(|selection| &selection.0).copied();
        Tutor::new().solver(solver).without(techniques).expect("the parser has tried each of them")
    }
}

pub fn selection(name: &str) -> Result<Selection, String> {
    Technique::named(name)
        .map(Selection)
        .map_err(|error| format!("{error}; `ninefold techniques` lists them"))
}

fn dispensable(name: &str) -> Result<Selection, String> {
    let selection = selection(name)?;
    Tutor::new().without(selection.0.iter().copied()).map_err(|error| error.to_string())?;
    Ok(selection)
}
