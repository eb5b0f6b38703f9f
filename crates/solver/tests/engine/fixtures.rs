//! For each technique, a position where it must fire and a near miss where it must not.

use nineset_grid::{Candidate, Cell, Grid, Position};
use nineset_proof::{Deduction, Refusal, RuleSet, Technique, Uniqueness, check_deduction};
use nineset_solver::all_steps;

const FIXTURES: &str = include_str!("fixtures.txt");

pub struct Fixture {
    pub position: Position,
    pub step: Deduction,
    near_miss: Position,
    effect: Candidate,
}

pub fn all() -> Vec<Fixture> {
    FIXTURES.lines().filter(|line| !line.starts_with('#')).map(read).collect()
}

fn read(line: &str) -> Fixture {
    let [id, effect, spoiler, givens, digits, struck] = line.split(' ').collect::<Vec<_>>()[..]
    else {
        panic!("six columns are needed: {line}");
    };
    let [givens, digits]: [Grid; 2] = [givens, digits].map(|grid| grid.parse().unwrap());
    let build = |spoiler: &str| {
        let blank =
            |grid: Grid| Grid::from_fn(|c| grid[c].filter(|_| spoiler.parse::<Cell>() != Ok(c)));
        let mut givens = blank(givens);
        if let Some(Ok(cell)) = spoiler.strip_prefix('=').map(str::parse::<Cell>) {
            givens[cell] = digits[cell];
        }
        let mut position = Position::new(&givens);
        blank(digits).digits().for_each(|digit| position.place(digit));
        let struck = struck.split(',').filter(|&name| name != spoiler && name != "-");
        struck.for_each(|name| position.remove(name.parse().unwrap()));
        position
    };
    let (position, effect) = (build(""), effect.parse().unwrap());
    let step =
        step_with(effect, &position, id.parse().unwrap()).unwrap_or_else(|| panic!("no {line}"));
    Fixture { position, step, near_miss: build(spoiler), effect }
}

fn step_with(effect: Candidate, position: &Position, technique: Technique) -> Option<Deduction> {
    let steps = all_steps(position, technique.into());
    steps.into_iter().find(|step| step.place == Some(effect) || step.remove.contains(&effect))
}

#[test]
fn each_technique_fires_on_its_fixture_and_not_on_the_near_miss() {
    let mut missing = RuleSet::ALL;
    for Fixture { position, step, near_miss, effect } in all() {
        let technique = step.technique;
        assert_eq!(check_deduction(&position, &step, Uniqueness::Shown), Ok(()), "{technique}");
        assert!(near_miss.has(effect), "{technique}");
        assert_eq!(step_with(effect, &near_miss, technique), None);
        assert!(check_deduction(&near_miss, &step, Uniqueness::Shown).is_err(), "{technique}");
        missing = missing.without(technique);
    }
    assert_eq!(missing, RuleSet::EMPTY);
}

/// The other names that a technique's proof also deserves.
fn general_forms(technique: Technique) -> RuleSet {
    use Technique::*;
    let forms = match technique {
        FullHouse => "hidden-single",
        Skyscraper | TwoStringKite | TurbotFish => {
            "turbot-fish,empty-rectangle,x-chain,alternating-chain,grouped-chain"
        }
        XyWing => "als-xy-wing,als-chain,xy-chain,alternating-chain,grouped-chain",
        RemotePair | XyChain => "xy-chain,als-chain,alternating-chain,grouped-chain",
        WWing | XChain | AlternatingChain => "alternating-chain,grouped-chain",
        AlsXz | AlsXyWing | AlsChain => "als-chain,grouped-chain",
        EmptyRectangle | ContinuousLoop => "grouped-chain",
        SimpleColouring => "medusa",
        SkLoop => "msls",
        Tridagon => "tridagon-chain,contradiction-3",
        Exocet | TridagonChain => "contradiction-3",
        Contradiction1 | Contradiction2 => "contradiction-2,contradiction-3",
        _ => "",
    };
    forms.parse().unwrap()
}

#[test]
fn a_proof_fits_only_its_own_name_and_more_general_ones() {
    for Fixture { position, step, .. } in all() {
        let others = RuleSet::ALL.without(step.technique) - general_forms(step.technique);
        for technique in others.iter() {
            let renamed = Deduction { technique, ..step.clone() };
            let verdict = check_deduction(&position, &renamed, Uniqueness::Shown);
            assert_eq!(verdict, Err(Refusal::WrongName(technique)), "{}", step.technique);
        }
    }
}
