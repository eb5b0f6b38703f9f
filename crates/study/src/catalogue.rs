//! The list of lessons.

use nineset_explain::Topic;
use nineset_proof::Technique;

use crate::progress::Progress;
use crate::screen::{Block, Screen, group, heading, link, text};

/// Each chapter's first topic, title and introduction. It runs on until the next one starts.
const CHAPTERS: [(&str, &str, &str); 11] = [
    ("rules", "First steps", "The rules, the pencil marks and the three ways to place a digit."),
    (
        "pointing",
        "Shadows and sets",
        "The first reasons to strike a candidate. With singles, these are the founding rules.",
    ),
    (
        "purge-5",
        "Larger sets",
        "Purge and Isolate at their other sizes. Each has a smaller twin, so you can skip these.",
    ),
    ("x-wing", "Fish", "One digit, counted across several rows and columns at once."),
    (
        "skyscraper",
        "Patterns on one digit",
        "Two houses with few places for a digit, joined at one end.",
    ),
    ("xy-wing", "Wings", "A few cells with short lists, of which one must hold a certain digit."),
    (
        "unique-rectangle-1",
        "Uniqueness",
        "What follows from knowing that the puzzle has just one solution.",
    ),
    ("remote-pair", "Colouring and chains", "Either-or pairs, followed as far as they lead."),
    ("als-xz", "Almost locked sets", "Groups of cells with one digit to spare."),
    (
        "grouped-chain",
        "Wider chains and fish",
        "The same arguments, with groups for cells and boxes for lines.",
    ),
    (
        "cell-forcing-chain",
        "Last resorts",
        "Suppose something and follow it through, when no pattern is left.",
    ),
];

pub(crate) fn screen(progress: &Progress) -> Screen {
    let mut chapters: Vec<Vec<Block>> = Vec::new();
    for topic in Topic::all() {
        if let Some((_, title, introduction)) = CHAPTERS.iter().find(|first| first.0 == topic.id())
        {
            chapters.push(vec![heading(title), text("aside", introduction)]);
        }
        chapters.last_mut().into_iter().for_each(|chapter| chapter.push(entry(topic, progress)));
    }
    let learnt = Technique::ALL.iter().filter(|&&technique| progress.is_learnt(technique)).count();
    let standing = match learnt {
        0 => format!("Solve {} exercises to mark one as learnt.", Progress::GOAL),
        _ => format!("You have learnt {learnt} of {}.", Technique::ALL.len()),
    };
    let lead = format!("Every technique that a hint can use, from the first rule on. {standing}");
    let chapters = chapters.into_iter().map(|blocks| group("chapter", blocks));
    Screen {
        title: "Learn".into(),
        blocks: vec![Block::Title, text("lead", &lead), group("chapters", chapters)],
        figure: None,
    }
}

fn entry(topic: Topic, progress: &Progress) -> Block {
    let (title, lesson) = (topic.title(), format!("learn={}", topic.id()));
    let Topic::Technique(technique) = topic else {
        return group("lesson-entry", [link("topic", &title, "Background", lesson)]);
    };
    let level = technique.level().name();
    let detail =
        progress.describe(technique).map_or(level.into(), |done| format!("{level} · {done}"));
    let practise = Block::Link {
        class: "chip".into(),
        label: "Practise".into(),
        detail: String::new(),
        name: Some(format!("Practise {}", technique.name())),
        fragment: format!("practice={technique}"),
    };
    let class = if progress.is_learnt(technique) { "lesson-entry learnt" } else { "lesson-entry" };
    group(class, [link("topic", &title, &detail, lesson), practise])
}
