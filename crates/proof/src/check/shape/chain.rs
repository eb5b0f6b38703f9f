//! The shapes of named chains.

use nineset_grid::{CandidateSet, Constraint, DigitSet, HouseKind};

use super::shared::shared;
use crate::check::chain::{against, is_loop};
use crate::{Link, Technique, Within};

pub(super) fn fits(technique: Technique, links: &[Link], removed: &CandidateSet) -> bool {
    use HouseKind::{Box, Column, Row};
    use Technique::*;

    let [first, .., last] = links else { return false };
    let may_close =
        matches!(technique, ContinuousLoop | GroupedChain | AlsXz | AlsXyWing | AlsChain);
    let removes_along_the_way = technique == RemotePair || may_close && is_loop(links);
    if !removes_along_the_way && !removed.is_within(&(against(first.from) & against(last.to))) {
        return false;
    }
    let all = |is_wanted: fn(&Link) -> bool| links.iter().all(is_wanted);
    let has_one_digit = shared(links.iter().flat_map(|l| [l.from.digit, l.to.digit])).is_some();
    let is_x_chain = has_one_digit && all(is_plain);
    let is_turbot = is_x_chain && links.len() == 2;
    let ends_agree = first.from.digit == last.to.digit;
    let kinds = [first, last].map(house_kind);
    let is_joined_in =
        |kind| (first.to.cells | last.from.cells).common_houses().any(|house| house.kind() == kind);
    match technique {
        Skyscraper => {
            is_turbot
                && (kinds == [Some(Row); 2] && is_joined_in(Column)
                    || kinds == [Some(Column); 2] && is_joined_in(Row))
        }
        TwoStringKite => {
            is_turbot
                && kinds.contains(&Some(Row))
                && kinds.contains(&Some(Column))
                && is_joined_in(Box)
        }
        TurbotFish => is_turbot,
        EmptyRectangle => {
            let is_line = |link| is_plain(link) && house_kind(link) != Some(Box);
            has_one_digit
                && links.len() == 2
                && kinds.contains(&Some(Box))
                && (is_line(first) || is_line(last))
        }
        XyWing => links.len() == 3 && all(is_cell) && ends_agree,
        WWing => {
            matches!(links, [_, bridge, _] if is_plain(bridge) && house_kind(bridge).is_some())
                && is_cell(first)
                && is_cell(last)
                && digits(first) == digits(last)
                && ends_agree
        }
        RemotePair => {
            links.len() >= 4 && all(is_cell) && shared(links.iter().map(digits)).is_some()
        }
        XChain => is_x_chain,
        XyChain => all(is_cell) && ends_agree,
        ContinuousLoop => all(is_plain) && is_loop(links),
        AlternatingChain => all(is_plain),
        GroupedChain => true,
        AlsXz => links.len() == 2 && all(is_set),
        AlsXyWing => links.len() == 3 && all(is_set),
        AlsChain => all(is_set),
        _ => false,
    }
}

fn digits(link: &Link) -> DigitSet {
    DigitSet::of(link.from.digit).with(link.to.digit)
}

fn house_kind(link: &Link) -> Option<HouseKind> {
    match link.within {
        Within::Constraint(Constraint::House(house, _)) => Some(house.kind()),
        _ => None,
    }
}

fn is_cell(link: &Link) -> bool {
    matches!(link.within, Within::Constraint(Constraint::Cell(_)))
}

fn is_set(link: &Link) -> bool {
    house_kind(link).is_none()
}

/// Whether it joins two single candidates through one constraint.
fn is_plain(link: &Link) -> bool {
    matches!(link.within, Within::Constraint(_))
        && link.from.cells.len() == 1
        && link.to.cells.len() == 1
}
