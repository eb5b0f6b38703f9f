//! What the buttons ask for.

use nineset_proof::{Level, RuleSet};
use serde::{Deserialize, Serialize};

/// What a button asks for.
#[derive(Serialize, Deserialize)]
pub(crate) enum Command {
    AnotherExample,
    Practice(PracticeCommand),
    Lab(LabCommand),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum PracticeCommand {
    Check,
    Help,
    Next,
}

impl From<PracticeCommand> for Command {
    fn from(command: PracticeCommand) -> Self {
        Self::Practice(command)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum LabCommand {
    /// Uses exactly these rules.
    Use(RuleSet),
    /// Switches these on, or off if they are all on.
    Toggle(RuleSet),
    Source(Source),
    Size(usize),
    Run,
    Cancel,
}

impl From<LabCommand> for Command {
    fn from(command: LabCommand) -> Self {
        Self::Lab(command)
    }
}

/// Where the puzzles come from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Generated at each level from easy to expert in turn.
    Mixed,
    Level(Level),
    Imported,
}
