//! A lesson for every technique. The words are in the text files beside this one.

use nineset_proof::Technique;
use serde::{Deserialize, Serialize};

use crate::names::technique_title;
use crate::words::number;

/// Sections headed `# id id ...`, each with one `Label: text` line for every part of a lesson.
/// Where a section serves subsets of several sizes, `{n}` stands for the size.
const TEXTS: [&str; 5] = [
    include_str!("founding.txt"),
    include_str!("fish.txt"),
    include_str!("uniqueness.txt"),
    include_str!("chains.txt"),
    include_str!("last_resorts.txt"),
];

/// What a lesson is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// The rules of the game.
    Rules,
    /// Candidates, and how a placed digit purges them.
    Bookkeeping,
    /// One technique.
    Technique(Technique),
    /// Guessing and backtracking.
    Guessing,
}

/// How to use a technique, in general terms.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The heading.
    pub title: String,
    /// The gist, in a sentence.
    pub idea: String,
    /// What follows "If".
    pub premise: String,
    /// What follows "then".
    pub conclusion: String,
    /// Why it holds.
    pub why: String,
    /// How to spot it.
    pub spot: String,
}

impl Topic {
    /// Every topic in teaching order: the ground rules, each technique after those that it builds
    /// on, and guessing last.
    pub fn all() -> impl Iterator<Item = Self> {
        let ids = sections().flat_map(|(ids, _)| ids.split(' '));
        ids.filter_map(Self::from_id)
    }

    /// The name in links: `rules`, `bookkeeping`, `guessing` or a technique's id.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Bookkeeping => "bookkeeping",
            Self::Technique(technique) => technique.id(),
            Self::Guessing => "guessing",
        }
    }

    /// The topic with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        let general = [Self::Rules, Self::Bookkeeping, Self::Guessing];
        (general.into_iter().find(|topic| topic.id() == id))
            .or_else(|| id.parse().ok().map(Self::Technique))
    }

    /// The lesson's heading.
    pub fn title(self) -> String {
        match self {
            Self::Technique(technique) => technique_title(technique),
            _ => self.part("Title: "),
        }
    }

    /// The lesson.
    ///
    /// ```
    /// use nineset_explain::Topic;
    /// use nineset_proof::Technique;
    ///
    /// let lesson = Topic::Technique(Technique::Pointing).lesson();
    /// assert_eq!(lesson.title, "Shadow A: pointing");
    /// assert_eq!(lesson.premise, "in a box, a digit fits only one row or one column");
    /// ```
    pub fn lesson(self) -> Lesson {
        Lesson {
            title: self.title(),
            idea: self.idea(),
            premise: self.part("If: "),
            conclusion: self.part("Then: "),
            why: self.part("Why: "),
            spot: self.part("Spot: "),
        }
    }

    pub(crate) fn idea(self) -> String {
        self.part("Idea: ")
    }

    fn part(self, label: &str) -> String {
        let section = sections().find(|(ids, _)| ids.split(' ').any(|id| id == self.id()));
        let text =
            section.and_then(|(_, body)| body.lines().find_map(|line| line.strip_prefix(label)));
        let size = self.id().rsplit('-').next().and_then(|size| size.parse().ok());
        text.unwrap_or_default().replace("{n}", &number(size.unwrap_or(0)))
    }
}

/// Each section's ids and the rest of it.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sections = TEXTS.into_iter().flat_map(|text| text.split('#'));
    sections.filter_map(|section| section.split_once('\n')).map(|(ids, body)| (ids.trim(), body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_one_whole_lesson() {
        let topics: Vec<Topic> = Topic::all().collect();
        assert_eq!(topics[..2], [Topic::Rules, Topic::Bookkeeping]);
        assert_eq!(topics.len(), Technique::ALL.len() + 3);
        assert!(Technique::ALL.iter().all(|&t| topics.contains(&Topic::Technique(t))));
        for topic in topics {
            let Lesson { title, idea, premise, conclusion, why, spot } = topic.lesson();
            assert!([title, premise, conclusion].iter().all(|part| !part.is_empty()), "{topic:?}");
            assert!([idea, why, spot].iter().all(|part| part.ends_with('.')), "{topic:?}");
        }
    }

    #[test]
    fn a_shared_lesson_names_its_size() {
        let lesson = Topic::Technique(Technique::Purge6).lesson();
        assert_eq!(lesson.premise, "six cells of a house hold only six digits between them");
    }
}
