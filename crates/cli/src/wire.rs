//! Steps and paths as JSON, written for `hint` and `path` and read back for `check`.

use std::borrow::Cow;

use nineset_grid::{Candidate, Constraint, Grid, Position};
use nineset_proof::{Deduction, Outcome, Path, PathRefusal, Proof, Step, Technique, check_path};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Deduce,
    Guess,
    Contradiction,
    Backtrack,
}

/// A step, whose proof is a `P`.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step")]
pub struct WireStep<'a, P> {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Technique>,
    #[serde(default)]
    place: Cow<'a, [Candidate]>,
    #[serde(default)]
    remove: Cow<'a, [Candidate]>,
    /// For people; it proves nothing, so it is not read back.
    #[serde(skip_deserializing)]
    text: String,
    size: Option<usize>,
    proof: Option<P>,
}

/// What stands under `proof` when a step is written.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Grounds<'a> {
    Proof(&'a Proof),
    DeadEnd(DeadEnd),
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "the constraint that is empty")]
pub struct DeadEnd {
    empty: Constraint,
}

/// A path, whose steps are each an `S`.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a path")]
pub struct WirePath<S> {
    puzzle: Grid,
    start: Option<Start>,
    outcome: Outcome,
    steps: Vec<S>,
}

/// The player's digits and struck candidates.
#[derive(Serialize, Deserialize, Default)]
#[serde(default, deny_unknown_fields, expecting = "a start")]
struct Start {
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
}

fn size(step: &Step) -> usize {
    match step {
        Step::Deduce(deduction) => deduction.proof.size(),
        Step::Contradiction(_) => 1,
        Step::Guess(_) | Step::Backtrack(_) => 0,
    }
}

impl<'a> WireStep<'a, Grounds<'a>> {
    /// The step, read against the position before it.
    pub fn new(position: &Position, step: &'a Step) -> Self {
        use std::slice::from_ref;
        let (kind, rule, place, remove, proof): (_, _, &[_], &[_], _) = match step {
            Step::Deduce(Deduction { technique, place, remove, proof }) => (
                Kind::Deduce,
                Some(*technique),
                place.as_slice(),
                remove,
                Some(Grounds::Proof(proof)),
            ),
            Step::Guess(guess) => (Kind::Guess, None, from_ref(guess), &[], None),
            &Step::Contradiction(empty) => {
                (Kind::Contradiction, None, &[], &[], Some(Grounds::DeadEnd(DeadEnd { empty })))
            }
            Step::Backtrack(guess) => (Kind::Backtrack, None, &[], from_ref(guess), None),
        };
        let text = nineset_explain::summary(position, step);
        Self {
            kind,
            rule,
            place: place.into(),
            remove: remove.into(),
            text,
            size: Some(size(step)),
            proof,
        }
    }
}

impl<'a> WirePath<WireStep<'a, Grounds<'a>>> {
    pub fn new(path: &'a Path) -> Self {
        let start = Start { place: path.start.entries().collect(), remove: path.start.struck() };
        Self {
            puzzle: path.start.givens(),
            start: Some(start).filter(|start| !start.place.is_empty() || !start.remove.is_empty()),
            outcome: path.outcome,
            steps: path
                .positions()
                .zip(&path.steps)
                .map(|(before, step)| WireStep::new(&before, step))
                .collect(),
        }
    }
}

/// Why `check` does not say `ok`.
#[derive(Debug)]
pub enum Objection {
    /// The line is not a path at all.
    Unreadable(String),
    /// It is one, and fails.
    Refused(String),
}

/// Verifies one line of `path --json`.
pub fn check(line: &[u8]) -> Result<(), Objection> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let wire: WirePath<&RawValue> = serde_json::from_slice(line).map_err(|error| {
        Objection::Unreadable(format!("not a path from `nineset path --json`: {}", cause(&error)))
    })?;
    let start =
        read_start(&wire.puzzle, wire.start.unwrap_or_default()).map_err(Objection::Refused)?;
    let mut path =
        Path { start, outcome: wire.outcome, steps: Vec::with_capacity(wire.steps.len()) };
    let first_malformed = wire.steps.iter().enumerate().find_map(|(index, text)| {
        let why = read_step(text, &mut path.steps).err()?;
        Some(format!("step {}: {why}", index + 1))
    });
    // The steps before a malformed one may already fail.
    match (check_path(&path, nineset_solver::outcome), first_malformed) {
        (Err(refusal @ PathRefusal::Step { .. }), _) | (Err(refusal), None) => {
            Err(Objection::Refused(refusal.to_string()))
        }
        (_, Some(objection)) => Err(Objection::Refused(objection)),
        (Ok(()), None) => Ok(()),
    }
}

fn read_start(puzzle: &Grid, start: Start) -> Result<Position, String> {
    let mut position = Position::new(puzzle);
    for entry in start.place {
        if let Some(digit) = position.value(entry.cell) {
            return Err(format!("start: {} already holds a {digit}", entry.cell));
        }
        position.place(entry);
    }
    for struck in start.remove {
        if position.value(struck.cell) == Some(struck.digit) {
            return Err(format!(
                "start: the {} in {} is both placed and struck",
                struck.digit, struck.cell
            ));
        }
        position.remove(struck);
    }
    Ok(position)
}

/// Adds the step if it has the form of one, and then compares its size.
fn read_step(text: &RawValue, steps: &mut Vec<Step>) -> Result<(), String> {
    let wire: WireStep<&RawValue> = parse(text)?;
    let step = match (wire.kind, wire.rule, &*wire.place, &*wire.remove, wire.proof) {
        (Kind::Deduce, None, ..) => Err("it names no rule"),
        (Kind::Deduce | Kind::Contradiction, .., None) => Err("it has no proof"),
        (Kind::Deduce, _, [_, _, ..], ..) => Err("a proof places one digit at most"),
        (Kind::Deduce, Some(technique), place, remove, Some(proof)) => {
            let (place, remove) = (place.first().copied(), remove.to_vec());
            Ok(Step::Deduce(Deduction { technique, place, remove, proof: parse(proof)? }))
        }
        (_, Some(_), ..) => Err("only a deduction has a rule"),
        (Kind::Guess, _, &[guess], [], None) => Ok(Step::Guess(guess)),
        (Kind::Guess, ..) => Err("a guess places one digit, removes none and has no proof"),
        (Kind::Contradiction, _, [], [], Some(proof)) => {
            Ok(Step::Contradiction(parse::<DeadEnd>(proof)?.empty))
        }
        (Kind::Contradiction, ..) => Err("a contradiction changes nothing"),
        (Kind::Backtrack, _, [], &[guess], None) => Ok(Step::Backtrack(guess)),
        (Kind::Backtrack, ..) => {
            Err("a backtrack removes one guess, places nothing and has no proof")
        }
    }?;
    let actual = size(&step);
    steps.push(step);
    match wire.size {
        Some(claimed) if claimed != actual => Err(format!("its size is {actual}, not {claimed}")),
        _ => Ok(()),
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a RawValue) -> Result<T, String> {
    serde_json::from_str(text.get()).map_err(|error| cause(&error))
}

/// The error on one short line, without its place in a fragment that the user never saw.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    cause.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
