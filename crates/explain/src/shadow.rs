//! The Shadow tool: the player picks a digit, a box and a line, and learns what follows.

use nineset_grid::{Candidate, CellSet, Constraint, Digit, House, Position};
use nineset_proof::{Deduction, Group, Proof, Step, Technique};
use serde::{Deserialize, Serialize};

use crate::story::Story;
use crate::words::{a, agree, capital, house, the};
use crate::{Frame, Mark, Role};

/// What the Shadow tool found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shadow {
    /// The removals, if Shadow A or Shadow B makes any.
    pub deduction: Option<Deduction>,
    /// The reasoning, or else what stops both rules.
    pub frame: Frame,
}

/// Tries Shadow A and Shadow B for a digit where a box and a line cross.
///
/// ```
/// use nineset_grid::Position;
///
/// let givens = format!(".........123......456......{}", ".".repeat(54));
/// let position = Position::new(&givens.parse()?);
/// let found = nineset_explain::shadow(&position, "7".parse()?, "b1".parse()?, "r1".parse()?);
/// assert_eq!(found.deduction.map(|step| step.remove.len()), Some(6));
/// # Ok::<(), nineset_grid::ParseError>(())
/// ```
pub fn shadow(position: &Position, digit: Digit, block: House, line: House) -> Shadow {
    let group = |cells| Group { digit, cells: position.places(digit) & cells };
    let crossing = block.cells() & line.cells();
    let [shared, in_block, in_line] =
        [crossing, block.cells() - crossing, line.cells() - crossing].map(group);
    let placed =
        (position.possible_cells(digit) & position.filled() & (block.cells() | line.cells()))
            .first();
    let (block_name, line_name) = (house(block), house(line));

    let mut story = Story::default();
    story.keep(Mark::House(block, Role::Base));
    story.keep(Mark::House(line, Role::Cover));
    story.keep(Mark::Candidates(shared, Role::Base));
    let mut deduction = None;
    let text = match (placed, in_block.cells.is_empty(), in_line.cells.is_empty()) {
        _ if crossing.len() != 3 => format!("{line_name} does not cross {block_name}."),
        (Some(cell), ..) => {
            story.keep(Mark::Cells(CellSet::of(cell), Role::Blocker));
            format!("{cell} is already {}, so there is no shadow to cast.", a(digit))
        }
        _ if shared.cells.is_empty() => {
            format!(
                "No {digit} fits where {line_name} crosses {block_name}, so there is no shadow to \
                 cast."
            )
        }
        (_, true, true) => {
            format!(
                "Both rules hold, but {block_name} and {line_name} have no other {digit} to \
                 remove."
            )
        }
        (_, false, false) => {
            story.keep(Mark::Candidates(in_block, Role::Fin));
            story.keep(Mark::Candidates(in_line, Role::Fin));
            let [off_line, off_block] = [in_block, in_line]
                .map(|stray| format!("{} {}", the(stray), agree(stray.cells.len(), "lies", "lie")));
            format!(
                "Shadow A does not apply: {off_line} in {block_name} but off {line_name}. Nor does \
                 Shadow B: {off_block} in {line_name} but outside {block_name}."
            )
        }
        (_, is_pointing, _) => {
            let (technique, base, cover, gone) = if is_pointing {
                (Technique::Pointing, block, line, in_line)
            } else {
                (Technique::Claiming, line, block, in_block)
            };
            let [bases, covers] = [base, cover].map(|at| vec![Constraint::House(at, digit)]);
            let remove: Vec<Candidate> = gone.candidates().collect();
            story.keep(Mark::Candidates(gone, Role::Removed));
            let found = deduction.insert(Deduction {
                technique,
                place: None,
                remove,
                proof: Proof::Cover { bases, covers },
            });
            let name = technique.founding_name().unwrap_or_default();
            format!("{name}. {}", crate::summary(position, &Step::Deduce(found.clone())))
        }
    };
    story.say(&capital(&text));
    Shadow { deduction, frame: story.frames.pop().unwrap_or_default() }
}
