//! One lesson, with its live example.

use nineset_explain::{Lesson, Topic};
use nineset_proof::{Family, Technique};

use crate::command::Command;
use crate::examples;
use crate::progress::Progress;
use crate::screen::{Block, Screen, Weight, button, group, heading, link, listed, text};

pub(crate) fn screen(topic: Topic, example: u64, progress: &Progress) -> Screen {
    let Lesson { title, idea, premise, conclusion, why, spot } = topic.lesson();
    let clause = |word, words: &str| group("clause", [text("word", word), text("", words)]);
    let statement = [
        link("crumb", "All lessons", "", "learn".into()),
        Block::Title,
        text("lead", &idea),
        group("rule", [clause("If", &(premise + ",")), clause("then", &(conclusion + "."))]),
    ];

    let finding = if topic == Topic::Rules { "Finding your way" } else { "How to spot it" };
    let finding =
        if matches!(topic, Topic::Bookkeeping | Topic::Guessing) { "In practice" } else { finding };
    let mut prose =
        vec![heading("Why it holds"), text("", &why), heading(finding), text("", &spot)];
    let mut actions = Vec::new();
    if let Topic::Technique(technique) = topic {
        prose.extend(pre_emption(technique).map(|note| text("note", &note)));
        actions.push(link("button primary", "Practise", "", format!("practice={technique}")));
    }
    actions.push(button(Weight::Plain, "Another example", Command::AnotherExample));
    if let Topic::Technique(technique) = topic {
        actions.extend(progress.describe(technique).map(|done| text("aside", &done)));
    }
    prose.extend([group("actions", actions), neighbours(topic)]);

    let parts = [
        group("statement", statement),
        group("example", [Block::Board, Block::Reading]),
        group("prose", prose),
    ];
    Screen {
        title,
        blocks: vec![group("lesson", parts)],
        figure: examples::example(topic, example),
    }
}

/// Says which simpler rules always get there first, if any do.
pub fn pre_emption(technique: Technique) -> Option<String> {
    let simpler = nineset_solver::set_aside(technique);
    let names = match technique.family() {
        _ if simpler.is_empty() => return None,
        Family::Subsets => "smaller sets".into(),
        _ => format!("the {}", listed(simpler.iter().map(Technique::name))),
    };
    Some(format!(
        "A simpler rule always finds the same removals, so the example and the exercises put \
         {names} aside."
    ))
}

fn neighbours(topic: Topic) -> Block {
    let topics: Vec<Topic> = Topic::all().collect();
    let at = topics.iter().position(|&other| other == topic).unwrap_or(0);
    let ends = [("before", "Previous", at.wrapping_sub(1)), ("after", "Next", at + 1)];
    let links = ends.into_iter().filter_map(|(class, word, index)| {
        let topic = topics.get(index)?;
        Some(link(class, &topic.title(), word, format!("learn={}", topic.id())))
    });
    group("neighbours", links)
}
