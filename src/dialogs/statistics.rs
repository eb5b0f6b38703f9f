//! What the finished games add up to.

use nineset_game::{Game, Statistics};
use nineset_proof::Level;
use yew::prelude::*;

use crate::labels::format_time;

pub fn view(games: &[Game]) -> Html {
    let time = |time: Option<u64>| time.map_or("–".into(), format_time);
    let row = |level: Level| {
        let record = Statistics::of(games, level);
        let figures = [
            record.finished.to_string(),
            record.unaided.to_string(),
            time(record.best),
            time(record.average()),
        ];
        html! {
            <tr data-kind={level.id()}>
                <th scope="row">{ level.name() }</th>
                for figure in figures { <td>{ figure }</td> }
            </tr>
        }
    };
    html! {
        <>
            <table class="statistics">
                <thead>
                    <tr>
                        for name in ["Level", "Solved", "Unaided", "Best", "Average"] {
                            <th scope="col">{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for Level::ALL.map(row) }</tbody>
            </table>
            <p class="nudge">
                { "This counts what is in My games, unless Solve had shown the answer." }
            </p>
        </>
    }
}
