//! Everyone has the same puzzle on a day, whichever release they run.

use nineset_game::Game;
use nineset_game::jobs::{Reply, Request, answer};

#[test]
fn a_day_has_its_released_puzzle() {
    let days = include_str!("dailies.txt").lines().filter(|line| !line.starts_with('#'));
    let compared = days.inspect(|line| {
        let (day, expected) = line.split_once(' ').unwrap();
        let request = Request::Generate(Game::DAILY_LEVEL, day.parse().unwrap());
        let Reply::Puzzle(_, givens) = answer(request, &mut |_| {}) else {
            panic!("day {day} has no puzzle");
        };
        assert_eq!(givens.to_string(), expected, "day {day}");
    });
    assert_eq!(compared.count(), 52);
}
