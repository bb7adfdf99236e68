//! Names of techniques on the command line.

use ninefold::{Family, Level, Solver, Technique, Tutor};

/// The techniques that a name stands for.
#[derive(Clone)]
pub enum Selection {
    One(Technique),
    Several(Vec<Technique>),
}

impl Selection {
    pub fn techniques(&self) -> &[Technique] {
        match self {
            Self::One(technique) => std::slice::from_ref(technique),
            Self::Several(techniques) => techniques,
        }
    }
}

#[derive(clap::Args)]
pub struct Without {
    /// Techniques or families to leave out; `ninefold techniques` lists them
    #[arg(long, value_name = "NAME[,NAME…]", value_delimiter = ',', value_parser = dispensable)]
    without: Vec<Selection>,
}

impl Without {
    pub fn tutor(&self, solver: Solver) -> Tutor {
        let techniques = self.without.iter().flat_map(Selection::techniques).copied();
        Tutor::new().solver(solver).without(techniques).expect("the parser has tried each of them")
    }
}

/// A technique, family or level. `unique-rectangle` and the like stand for all their numbered types.
pub fn selection(name: &str) -> Result<Selection, String> {
    let all = Technique::ALL.iter().copied();
    let techniques: Vec<Technique> = match (name.parse(), name.parse::<Family>(), name.parse::<Level>()) {
        (Ok(technique), ..) => return Ok(Selection::One(technique)),
        (_, Ok(family), _) => family.techniques().collect(),
        (.., Ok(level)) => all.filter(|technique| technique.level() == level).collect(),
        _ => (1..).map_while(|number| format!("{name}-{number}").parse().ok()).collect(),
    };
    if techniques.is_empty() {
        return Err("no technique or family has that name; `ninefold techniques` lists them".to_owned());
    }
    Ok(Selection::Several(techniques))
}

fn dispensable(name: &str) -> Result<Selection, String> {
    let selection = selection(name)?;
    Tutor::new().without(selection.techniques().iter().copied()).map_err(|error| error.to_string())?;
    Ok(selection)
}
