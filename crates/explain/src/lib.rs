//! Plain words and drawings for Sudoku steps, derived from their proofs.
//!
//! [`explain`] reads a step against the position before it. It checks nothing and never panics: a
//! proof that is wrong gets words that are wrong.
//!
//! ```
//! use nineset_grid::Position;
//! use nineset_proof::{Deduction, Proof, Step, Technique};
//!
//! let position = Position::new(&format!("12345678{}", ".".repeat(73)).parse()?);
//! let step = Step::Deduce(Deduction {
//!     technique: Technique::FullHouse,
//!     place: Some("9r1c9".parse()?),
//!     remove: Vec::new(),
//!     proof: Proof::Only("9r1".parse()?),
//! });
//! let explanation = nineset_explain::explain(&position, &step);
//! assert_eq!(explanation.look.sentence.to_string(), "Look at row 1.");
//! assert_eq!(
//!     explanation.summary.to_string(),
//!     "r1c9 is the last empty cell in row 1, so it takes the missing 9.",
//! );
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

mod backtracking;
mod chain;
mod colouring;
mod cover;
mod derivation;
mod explanation;
mod lesson;
mod names;
mod opening;
mod sentence;
mod shadow;
mod single;
mod story;
mod words;

use nineset_grid::{CellSet, Digit, Position};
use nineset_proof::{Deduction, Proof, Step};

pub use self::explanation::{Explanation, Frame, Mark, Role};
pub use self::lesson::{Lesson, Topic};
pub use self::names::{rating, technique_title, title};
pub use self::opening::opening;
pub use self::sentence::{Sentence, Token};
pub use self::shadow::{Shadow, shadow};
use self::story::{Account, Scene, Story};

/// Explains a step, read against the position before it.
pub fn explain(position: &Position, step: &Step) -> Explanation {
    let account = account(position, step);
    let mut story = Story::default();
    account.tell(&mut story);
    let technique = match step {
        Step::Deduce(deduction) => Some(deduction.technique),
        _ => None,
    };
    Explanation {
        technique,
        look: story.look,
        title: title(step),
        idea: technique.map_or(Topic::Guessing, Topic::Technique).idea(),
        summary: account.summary().as_str().into(),
        frames: story.frames,
        relies_on: in_context(story.relies_on, position),
    }
}

/// Among several digits, part of a cell's candidates would be taken for all of them.
fn in_context(relies_on: [CellSet; 9], position: &Position) -> [CellSet; 9] {
    if relies_on.iter().filter(|cells| !cells.is_empty()).count() < 2 {
        return relies_on;
    }
    let cells = relies_on.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
    std::array::from_fn(|index| relies_on[index] | cells & position.places(Digit::at(index)))
}

/// The text of [`Explanation::summary`], without the cost of the frames.
pub fn summary(position: &Position, step: &Step) -> String {
    account(position, step).summary()
}

fn account<'a>(position: &'a Position, step: &'a Step) -> Box<dyn Account + 'a> {
    let Deduction { technique, place, remove, proof } = match step {
        Step::Deduce(deduction) => deduction,
        Step::Guess(guess) => return Box::new(backtracking::Guess(position, *guess)),
        Step::Contradiction(empty) => return Box::new(backtracking::DeadEnd(position, *empty)),
        Step::Backtrack(guess) => return Box::new(backtracking::Backtrack(*guess)),
    };
    let scene = Scene { position, technique: *technique, removed: remove };
    let account: Option<Box<dyn Account>> = match proof {
        &Proof::Only(by) => place.map(|placed| {
            Box::new(single::Single { position, technique: *technique, placed, by }) as _
        }),
        Proof::Cover { bases, covers } => Some(cover::read(scene, bases, covers)),
        Proof::Chain(links) => chain::read(scene, links),
        Proof::Colouring(clusters) => {
            colouring::Colouring::read(scene, clusters).map(|colouring| Box::new(colouring) as _)
        }
        Proof::Derivation { split, cases } => Some(derivation::read(scene, *split, cases)),
    };
    account.unwrap_or_else(|| Box::new(scene))
}

/// All that can be said of a step whose proof is malformed.
impl Account for Scene<'_> {
    fn summary(&self) -> String {
        format!("This step claims that {}, but its proof cannot be read.", self.can_go())
    }

    fn tell(&self, story: &mut Story) {
        story.strike(self.removed, &self.summary());
    }
}
