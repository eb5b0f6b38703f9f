//! The diagnosis of typed givens, in a player's words.

use nineset_diagnosis::{Diagnosis, FEWEST_GIVENS, Repair, diagnose};
use nineset_grid::{CellSet, Digit, Grid, House};
use nineset_search::count;

use super::{Standing, Verdict, counted};

/// More cells than this are only marked, not named.
const MOST_NAMED: usize = 6;

pub(super) fn judge(givens: &Grid, is_complete: bool) -> Verdict {
    let typed = givens.filled().len();
    let say = |standing, headline: &str, advice: &str| Verdict {
        standing,
        headline: headline.into(),
        advice: advice.into(),
        ..Verdict::default()
    };
    if typed == 0 {
        return say(
            Standing::Empty,
            "Copy the puzzle row by row",
            "Give each cell its digit, or Blank if it is empty; the cursor moves on by itself.",
        );
    }
    if !is_complete && count(givens, 2) == 2 {
        let advice = "Nothing is wrong yet, but there is still more than one solution.";
        return say(Standing::Unfinished, &format!("{} so far", counted(typed, "given")), advice);
    }
    match diagnose(givens) {
        Diagnosis::Proper => say(
            Standing::Proper,
            "Exactly one solution",
            &format!("With its {}, this is a proper puzzle.", counted(typed, "given")),
        ),
        Diagnosis::Several { differing } => {
            let cause = match typed {
                ..FEWEST_GIVENS => format!(
                    "With fewer than {FEWEST_GIVENS} givens there are always several, and this has {typed}."
                ),
                _ => "There are several, so a given may be missing.".into(),
            };
            let advice = format!(
                "{cause} They differ in {}. If you start anyway, hints give only what holds in all of them.",
                named(differing, "cell")
            );
            Verdict {
                marked: differing,
                ..say(Standing::Several, "More than one solution", &advice)
            }
        }
        Diagnosis::NoSolution { clashes, suspects, repairs } => {
            let advice = advice_for_none(givens, clashes, suspects, &repairs);
            Verdict {
                marked: if clashes.is_empty() { suspects } else { CellSet::EMPTY },
                repairs: repairs
                    .iter()
                    .map(|repair| (repair.to_string(), repair.applied_to(givens)))
                    .collect(),
                ..say(
                    Standing::NoSolution,
                    if clashes.is_empty() { "No solution" } else { "Givens clash" },
                    &advice,
                )
            }
        }
    }
}

fn advice_for_none(
    givens: &Grid,
    clashes: CellSet,
    suspects: CellSet,
    repairs: &[Repair],
) -> String {
    let cause = match first_clash(givens, clashes) {
        Some(clash) => clash,
        None if suspects.is_empty() => {
            "More than one given is wrong. Compare each row with the original.".into()
        }
        None if suspects.len() == 1 => {
            format!("If just one given is wrong, it is the one in {suspects}.")
        }
        None => format!("If just one given is wrong, it is among {}.", named(suspects, "given")),
    };
    let offer = match repairs.len() {
        0 => String::new(),
        1 => " One change gives exactly one solution:".into(),
        count => format!(
            " These {count} changes each give exactly one solution. Pick the one that matches the original:"
        ),
    };
    cause + &offer
}

fn first_clash(givens: &Grid, clashes: CellSet) -> Option<String> {
    House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))).find_map(
        |(house, digit)| {
            let cells: CellSet =
                house.cells().filter(|&cell| givens[cell] == Some(digit)).collect();
            let (kind, number) = (house.kind().name(), house.offset() + 1);
            let others = if cells == clashes { "" } else { " The other marked givens clash too." };
            (cells.len() > 1).then(|| {
                format!(
                    "The {digit} stands more than once in {kind} {number}: in {}.{others}",
                    named(cells, "cell")
                )
            })
        },
    )
}

/// "r1c2, r1c3 and r4c2", or "the 12 marked cells".
fn named(cells: CellSet, noun: &str) -> String {
    let names: Vec<_> = cells.map(|cell| cell.to_string()).collect();
    match &names[..] {
        [others @ .., last] if (2..=MOST_NAMED).contains(&names.len()) => {
            format!("{} and {last}", others.join(", "))
        }
        _ => format!("the {}", counted(names.len(), &format!("marked {noun}"))),
    }
}
