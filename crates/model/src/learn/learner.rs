//! Where a player stands, and the one thing that they should do next.

use nineset_explain::{Message, Topic, message};
use nineset_game::{Game, Store, StoreError};
use nineset_proof::{Level, Technique};

use super::progress::EarlyPractice;
use super::record::{CourseRecord, Practised, Revision};
use super::skill::{Sighting, Standing};
use super::subject::Subject;
use super::training::Trial;
use super::{Rung, Training, schedule, syllabus};
use crate::review::Skills;

/// The days until a missed technique comes back, and then until it does again after each pass.
const REVISION_GAPS: [u32; 3] = [1, 3, 7];

/// A technique found this often in real games needs no lesson.
const FOUND_ENOUGH: u32 = 3;

/// What a player's own games say of each technique.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Evidence {
    /// When each game that took a hint on it was last played, in milliseconds since 1970.
    pub hinted_at: Vec<(Technique, u64)>,
    /// How often a review found the player stalled on it.
    pub stalled: Vec<(Technique, u32)>,
    /// How often a review found that the player saw it alone.
    pub found: Vec<(Technique, u32)>,
    /// Both of those, game by game.
    pub sightings: Vec<Sighting>,
}

impl Evidence {
    /// From the reviews' record, and from the latest games, which are the ones in the store.
    fn load(store: &Store) -> Self {
        let skills = Skills::load(store);
        let count = |of: fn(&Skills, Technique) -> u32| {
            Technique::ALL.iter().map(|&technique| (technique, of(&skills, technique))).collect()
        };
        let hints = |game: Game| {
            game.history.hinted().iter().map(move |technique| (technique, game.played_at))
        };
        let hinted_at = store.games().into_iter().flat_map(hints).collect();
        Self {
            hinted_at,
            stalled: count(Skills::stalled),
            found: count(Skills::found),
            sightings: skills.sightings().collect(),
        }
    }
}

/// The greatest value that a list has for a technique.
fn most<T: Copy + Default + Ord>(list: &[(Technique, T)], technique: Technique) -> T {
    list.iter().filter(|entry| entry.0 == technique).map(|entry| entry.1).max().unwrap_or_default()
}

/// All that is known of a player.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Learner {
    /// The part that changes here, and is to be saved.
    pub record: CourseRecord,
    /// The exercises that were solved before there was a course.
    pub earlier: EarlyPractice,
    /// Their drills and ladders.
    pub training: Training,
    /// What their games say.
    pub evidence: Evidence,
}

/// Why something comes next, the most pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It was missed in practice, and is due to come back.
    Missed,
    /// It has lately been missed in drills more often than found.
    Shaky,
    /// A review found the player stalled on it.
    Stalled,
    /// A game took a hint on it.
    Hinted,
    /// It is the next lesson of the course that is not done.
    Course,
    /// The course is done, and this is the simplest technique beyond it.
    Beyond,
}

/// The one thing to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Next {
    /// The lesson that it belongs to.
    pub subject: Subject,
    /// The technique to practise, unless the lesson should be read first.
    pub practise: Option<Technique>,
    /// The rung of its ladder to go on from.
    pub rung: Rung,
    /// Why.
    pub reason: Reason,
}

impl Learner {
    /// How many exercises make a technique count as learnt.
    pub const GOAL: u32 = 5;

    /// Gathers what the store knows. A record that cannot be read counts as empty.
    pub fn load(store: &Store) -> Self {
        Self {
            record: store.load_or_default(),
            earlier: store.load_or_default(),
            training: store.load_or_default(),
            evidence: Evidence::load(store),
        }
    }

    /// Keeps the record.
    ///
    /// # Errors
    /// The store could not keep it, or holds one that this release cannot read.
    pub fn save(&self, store: &Store) -> Result<(), StoreError> {
        store.save("", &self.record)
    }

    /// How many exercises of a technique have been solved.
    pub fn solved(&self, technique: Technique) -> u32 {
        self.record.of(technique).solved.max(self.earlier.solved(technique))
    }

    /// Whether a lesson is behind the player. A technique must be practised, or found in games;
    /// anything else need only be read.
    pub fn is_done(&self, subject: Subject) -> bool {
        match subject.technique() {
            Some(technique) => self.solved(technique) >= Self::GOAL || self.finds(technique),
            // Whoever has finished a game knows the rules.
            None if subject == Subject::Topic(Topic::Rules)
                && !self.evidence.sightings.is_empty() =>
            {
                true
            }
            None => self.has_read(subject),
        }
    }

    /// How far the player is with a lesson, in a few words; nothing before they start.
    pub fn standing(&self, subject: Subject) -> Option<Message> {
        let Some(technique) = subject.technique() else {
            return self.has_read(subject).then(|| message!("standing-read"));
        };
        match self.solved(technique) {
            count if count >= Self::GOAL => {
                Some(message!("practice-learnt", count = count as usize))
            }
            _ if self.finds(technique) => Some(message!("standing-found")),
            0 => None,
            count => Some(message!(
                "practice-solved",
                count = count as usize,
                goal = Self::GOAL as usize
            )),
        }
    }

    pub fn has_passed(&self, technique: Technique, rung: Rung) -> bool {
        match rung {
            Rung::InTheWild => self.solved(technique) >= Self::GOAL,
            _ => self.training.has_passed(technique, rung),
        }
    }

    /// The rung above the highest that the player has reached.
    pub fn rung(&self, technique: Technique) -> Rung {
        let highest = Rung::of(technique).iter().rfind(|&&rung| self.has_passed(technique, rung));
        if self.solved(technique) > 0 {
            Rung::InTheWild
        } else {
            Rung::numbered(technique, highest.map_or(0, |&it| it as u8) + 1)
        }
    }

    /// Drills and games together, the earliest first.
    pub fn sightings(&self) -> Vec<Sighting> {
        let mut all = Vec::from_iter(
            self.training.sightings().chain(self.evidence.sightings.iter().copied()),
        );
        all.sort_by_key(|it| it.at);
        all
    }

    /// How many lessons of the course are done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        let lessons = syllabus::lessons();
        (lessons.clone().filter(|&lesson| self.is_done(lesson)).count(), lessons.count())
    }

    /// What to do on this day, unless everything is learnt.
    pub fn next(&self, today: u32) -> Option<Next> {
        // Nested contradiction is there to be read; nobody is expected to find one.
        let techniques = || Technique::ALL.iter().copied().filter(|t| t.level() < Level::Monster);
        let pressing = [Reason::Missed, Reason::Shaky, Reason::Stalled, Reason::Hinted]
            .into_iter()
            .find_map(|reason| {
                let technique =
                    techniques().find(|&technique| self.has(reason, technique, today))?;
                Some(self.step(Subject::teaching(technique), Some(technique), reason))
            });
        let in_course = || {
            self.place_in_course()
                .map(|lesson| self.step(lesson, lesson.technique(), Reason::Course))
        };
        let beyond = || {
            let is_open =
                |&subject: &Subject| subject.technique().is_some() && !self.is_done(subject);
            let subject = techniques().map(Subject::teaching).find(is_open)?;
            Some(self.step(subject, subject.technique(), Reason::Beyond))
        };
        pressing.or_else(in_course).or_else(beyond)
    }

    /// Notes that a lesson has been opened.
    pub fn read(&mut self, subject: Subject) {
        self.record.read(subject.id());
    }

    /// Notes a wrong answer, or one that had to be shown. The technique comes back tomorrow.
    pub fn miss(&mut self, technique: Technique, now: u64, today: u32) {
        let revision = Some(Revision { due: today + REVISION_GAPS[0], passes: 0 });
        self.record
            .set(technique, Practised { changed_at: now, revision, ..self.record.of(technique) });
    }

    /// Notes a solved exercise. If the technique was due, it stays away for longer, or for good.
    pub fn solve(&mut self, technique: Technique, now: u64, today: u32) {
        let revision = self.record.of(technique).revision.and_then(|revision| {
            if today < revision.due {
                return Some(revision);
            }
            let passes = revision.passes.saturating_add(1);
            Some(Revision { due: today + REVISION_GAPS.get(usize::from(passes))?, passes })
        });
        let practised = Practised {
            changed_at: now,
            solved_at: now,
            solved: self.solved(technique).saturating_add(1),
            stalls_answered: self.stalls(technique),
            revision,
        };
        self.record.set(technique, practised);
    }

    fn has(&self, reason: Reason, technique: Technique, today: u32) -> bool {
        let practised = self.record.of(technique);
        match reason {
            Reason::Missed => practised.revision.is_some_and(|revision| revision.due <= today),
            Reason::Shaky => {
                let is_drilled =
                    |it: &Trial| it.difficulty.is_some() && it.technique == technique.id();
                self.training.trials.iter().any(is_drilled)
                    && Standing::by(&self.sightings(), technique) == Standing::Shaky
            }
            Reason::Stalled => self.stalls(technique) > practised.stalls_answered,
            Reason::Hinted => {
                most(&self.evidence.hinted_at, technique) > practised.solved_at
                    && !self.finds(technique)
            }
            Reason::Course | Reason::Beyond => false,
        }
    }

    /// The next lesson that is not done, on from the ladder that was climbed last and then from the
    /// start. Whoever has learnt a technique is spared the background that comes before it.
    fn place_in_course(&self) -> Option<Subject> {
        let lessons = syllabus::lessons().enumerate();
        let climbed_at = |(index, lesson): (usize, Subject)| {
            let practised = self.record.of(lesson.technique()?);
            (practised.solved >= Self::GOAL).then_some((practised.solved_at, index))
        };
        let latest = lessons.clone().filter_map(climbed_at).max().map_or(0, |(_, index)| index);
        let is_learnt = |lesson: Subject| lesson.technique().is_some() && self.is_done(lesson);
        lessons.clone().skip(latest).chain(lessons).find_map(|(index, lesson)| {
            let is_spared =
                lesson.technique().is_none() && syllabus::lessons().skip(index).any(is_learnt);
            (!self.is_done(lesson) && !is_spared).then_some(lesson)
        })
    }

    fn step(&self, subject: Subject, technique: Option<Technique>, reason: Reason) -> Next {
        let is_met = |&technique: &Technique| {
            reason == Reason::Missed || self.has_read(subject) || self.solved(technique) > 0
        };
        Next {
            subject,
            practise: technique.filter(is_met),
            rung: technique.map_or(Rung::InTheWild, |it| self.rung(it)),
            reason,
        }
    }

    fn has_read(&self, subject: Subject) -> bool {
        self.record.has_read(subject.id())
    }

    fn stalls(&self, technique: Technique) -> u32 {
        most(&self.evidence.stalled, technique)
    }

    fn finds(&self, technique: Technique) -> bool {
        let found = most(&self.evidence.found, technique);
        found >= FOUND_ENOUGH && found > self.stalls(technique) || self.is_placed_above(technique)
    }

    /// Whoever has found two techniques at least this hard in rated drills skips this one, until they miss it.
    fn is_placed_above(&self, technique: Technique) -> bool {
        let order = schedule::drilled();
        let harder = &order[order.iter().position(|&it| it == technique).unwrap_or(0)..];
        let is_found = |it: &&Trial| {
            it.is_found
                && it.difficulty.is_some()
                && harder.iter().any(|hard| hard.id() == it.technique)
        };
        let latest = self.training.trials.iter().rfind(|it| it.technique == technique.id());
        syllabus::techniques().any(|it| it == technique)
            && self.training.trials.iter().filter(is_found).nth(1).is_some()
            && latest.is_none_or(|it| it.is_found)
    }
}
