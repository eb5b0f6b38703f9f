//! Decides what each line is, and hands it to the part that reads that kind.

use super::arrays::{Arrays, Event};
use super::block::Block;
use super::findings::{Findings, Origin};
use super::row::{self, Layout, Row};
use super::wrapped::Wrapped;
use super::xml::Xml;
use super::{Attempt, cells, clean, hodoku, line, lines, tokens, url};
use crate::{Entry, Fault, ReadError};

#[derive(Default)]
pub(super) struct Scanner {
    findings: Findings,
    block: Block,
    wrapped: Wrapped,
    arrays: Arrays,
    xml: Option<Xml>,
    /// Once a line of 81 has come through whole, nothing is wrapping lines.
    has_long_lines: bool,
}

impl Scanner {
    #[inline]
    pub fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.findings.pop()
    }

    /// Takes the next line, or `None` for one that was too long to keep.
    #[inline]
    pub fn feed(&mut self, number: usize, bytes: Option<&[u8]>) {
        let Some(bytes) = bytes else {
            let origin = Origin { line: number, is_comment: false };
            return self.add(origin, Err(Fault::TooLong.into()), "");
        };
        match line::plain(bytes).filter(|_| self.xml.is_none()) {
            Some((givens, [id, remark])) => {
                if !(self.block.is_empty() && self.wrapped.is_empty() && self.arrays.is_idle()) {
                    self.flush_all();
                }
                self.has_long_lines = true;
                match id {
                    "" => self.findings.add_plain(number, givens, remark),
                    _ => self.findings.add_plain(number, givens, &[id, remark].join(" ")),
                }
            }
            None => self.feed_text(number, &lines::to_text(bytes)),
        }
    }

    pub fn finish(&mut self, failure: Option<Fault>) {
        self.flush_all();
        self.findings.finish(failure.or(self.xml.take().map(|_| Fault::CutShort)));
    }

    fn feed_text(&mut self, number: usize, text: &str) {
        if self.xml.is_none() && Xml::starts(text) && clean::comment(text).is_none() {
            self.flush_all();
            self.xml = Some(Xml::default());
        }
        if let Some(xml) = &mut self.xml {
            xml.feed(number, text, &mut self.findings);
            self.xml.take_if(|xml| xml.is_closed());
        } else if clean::comment(text).is_some() {
            self.read(number, text);
        } else {
            clean::split(text).for_each(|piece| self.read(number, piece));
        }
    }

    fn read(&mut self, number: usize, written: &str) {
        let plain = clean::to_ascii_forms(&clean::unwrap(written));
        let comment = clean::comment(&plain);
        let origin = Origin { line: number, is_comment: comment.is_some() };
        let text = comment.unwrap_or(&plain);
        if self.read_sdk_mark(written.trim_end().trim_start_matches([' ', '\u{a0}']))
            || self.read_links(origin, text)
        {
            return;
        }
        if let Some(attempt) = hodoku::read(text) {
            return self.add(origin, attempt, "");
        }
        if origin.is_comment && !self.arrays.is_idle() || self.read_arrays(origin, text) {
            return;
        }
        // An arrow starts a remark, and its dashes are not blanks.
        let text = text
            .split_once(" <-")
            .filter(|(_, remark)| remark.len() < 60)
            .map_or(text, |(cells, _)| cells);
        let words = tokens::words(text);
        if self.read_whole(origin, text, &words) || self.read_continuation(origin, text, &words) {
            return;
        }
        if row::is_rule(text) {
            return self.block.note_rule();
        }
        let title = || {
            clean::title(&if origin.is_comment {
                written.to_owned()
            } else {
                clean::unwrap(written)
            })
        };
        if let Some(row) = Row::read(origin, text, &words) {
            self.wrapped.flush(&mut self.findings);
            if origin.is_comment && self.block.is_empty() {
                self.findings.entitle(&title());
            }
            self.block.push(Row { text: title(), ..row }, &mut self.findings);
        } else if words.is_empty() || origin.is_comment && self.block.is_between_bands() {
            self.block.note_gap(&mut self.findings);
        } else if !self.read_piece(origin, text, &words) {
            self.flush();
            self.findings.entitle(&title());
        }
    }

    /// `[Puzzle]` and other sections, and headers such as `#DA description`.
    fn read_sdk_mark(&mut self, text: &str) -> bool {
        if let [b'#', code @ b'A'..=b'Z', ..] = text.as_bytes() {
            self.flush();
            self.findings.open_header();
            if *code == b'D' {
                self.findings.entitle(&text[2..]);
            }
            return true;
        }
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        name.filter(|name| {
            name.len() > 4 && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ')
        })
        .is_some_and(|name| {
            self.findings.expect_section(name);
            self.flush();
            self.findings.open_section(name)
        })
    }

    fn read_links(&mut self, origin: Origin, text: &str) -> bool {
        let mut attempts = Vec::new();
        for link in url::links(text) {
            match url::read(link) {
                Some(attempt) => attempts.push(attempt),
                None if link == text.trim() => {
                    self.findings.hold_in_reserve(Err(Fault::PackedLink.into()), origin.line)
                }
                None => {}
            }
        }
        // Markdown and HTML often spell a link twice.
        attempts.dedup();
        let has_any = !attempts.is_empty();
        attempts.into_iter().for_each(|attempt| self.add(origin, attempt, ""));
        has_any
    }

    fn read_arrays(&mut self, origin: Origin, text: &str) -> bool {
        let (events, is_read) = self.arrays.feed(origin, text);
        events.into_iter().for_each(|event| self.take_array_event(event));
        is_read
    }

    fn take_array_event(&mut self, event: Event) {
        match event {
            Event::Items(origin, items) if items.len() > row::WIDEST => {
                self.add(origin, cells::givens(items.iter().map(String::as_str)), "");
            }
            Event::Items(origin, items) => {
                let items: Vec<_> = items.iter().map(String::as_str).collect();
                self.wrapped.flush(&mut self.findings);
                self.block.push(Row::new(origin, Layout::Fields, &items), &mut self.findings);
            }
            Event::Name(name) if self.block.is_empty() => self.findings.entitle(&name),
            Event::Name(_) => {}
            Event::End => self.flush(),
        }
    }

    fn read_whole(&mut self, origin: Origin, text: &str, words: &[&str]) -> bool {
        let Some(found) = line::read(text, words) else { return false };
        self.has_long_lines |= !origin.is_comment;
        let beside = if found.attempts.len() == 1 { found.beside } else { String::new() };
        found.attempts.into_iter().for_each(|attempt| self.add(origin, attempt, &beside));
        true
    }

    fn read_continuation(&mut self, origin: Origin, text: &str, words: &[&str]) -> bool {
        if self.wrapped.is_empty() {
            return false;
        }
        let run = tokens::longest_run(words);
        let cells = run.concat();
        let is_first = run.first().zip(words.first()).is_some_and(|(a, b)| std::ptr::eq(*a, *b));
        let is_spaced = run.len() > 1 && run.iter().all(|word| word.len() == run[0].len());
        let continues = is_first && self.wrapped.continues_with(origin, &cells, is_spaced);
        if continues {
            self.wrapped.push(origin, cells, line::failure(text, run), &mut self.findings);
        }
        continues
    }

    /// Many cells that are not a whole puzzle: a faulty line, or the start of a wrapped one.
    fn read_piece(&mut self, origin: Origin, text: &str, words: &[&str]) -> bool {
        let run = tokens::longest_run(words);
        let cells = run.concat();
        let length: usize = words.iter().map(|word| word.len()).sum();
        let has_content =
            cells.contains(|c: char| c.is_ascii_digit()) || cells.bytes().all(|byte| byte == b'.');
        let is_mostly_cells = cells.len() * 3 > length * 2 && !cells.contains('@');
        let is_mostly_blanks =
            run.len() == 1 && cells.matches(tokens::is_blank).count() * 2 > cells.len();
        let is_attempt = has_content
            && (cells.len() >= 40 || cells.len() >= 20 && (is_mostly_cells || is_mostly_blanks));
        if is_attempt {
            self.flush();
            self.wrapped.follow_words(length > cells.len());
            self.wrapped.push(origin, cells, line::failure(text, run), &mut self.findings);
            let is_last = run.last().zip(words.last()).is_some_and(|(a, b)| std::ptr::eq(*a, *b));
            let is_even =
                run.iter().rev().skip(1).all(|word| word.len() == run[0].len() && word.len() <= 27);
            if self.has_long_lines || !is_last || !is_even {
                self.flush();
            }
        }
        is_attempt
    }

    fn add(&mut self, origin: Origin, attempt: Attempt, beside: &str) {
        self.flush();
        self.findings.add(origin, attempt, beside);
    }

    /// Ends the grid or the wrapped line in hand.
    fn flush(&mut self) {
        self.wrapped.flush(&mut self.findings);
        self.block.flush(&mut self.findings);
    }

    fn flush_all(&mut self) {
        if let Some(event) = self.arrays.close() {
            self.take_array_event(event);
        }
        self.flush();
    }
}
