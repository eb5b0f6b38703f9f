//! Files, arguments and standard input, as one run of puzzles or of lines.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nineset_formats::{Entry, Fault, ReadError, Reader, read};

use crate::picture;
use crate::stream::{Source, complain};

/// The most bytes in one line given to `check`.
const LONGEST_PATH: u64 = 256_000_000;

type Bytes = Box<dyn Read + Send>;

/// Input that could not be read.
pub struct Unreadable {
    /// The cause and the place.
    pub message: String,
    /// Whether it stood where an answer is expected, as a missing file does not.
    pub wants_answer: bool,
}

/// Cuts one input into items.
pub trait Splitter: Send + 'static {
    type Item: Send + 'static;

    fn start(bytes: Bytes) -> Self;

    /// Whether an argument that names no file is the input itself.
    fn is_literal(argument: &str) -> bool;

    /// Adds the next item and those already at hand after it, or nothing at the end.
    fn read_batch(&mut self, name: &Arc<str>, batch: &mut Vec<Result<Self::Item, Unreadable>>);
}

/// The items of several inputs in turn.
pub struct Chain<S> {
    waiting: VecDeque<OsString>,
    current: Option<(Arc<str>, S)>,
    /// The size of all inputs, if they are all files.
    size: Option<u64>,
    bytes_read: Arc<AtomicU64>,
    items_read: u64,
    is_typed: bool,
}

impl<S: Splitter> Chain<S> {
    pub fn new(mut arguments: Vec<OsString>) -> Self {
        if arguments.is_empty() {
            arguments.push("-".into());
        }
        let size_of = |name| {
            Path::new(name).metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
        };
        Self {
            size: arguments.iter().map(size_of).sum(),
            is_typed: arguments.iter().any(|name| name == "-") && io::stdin().is_terminal(),
            waiting: arguments.into(),
            current: None,
            bytes_read: Arc::default(),
            items_read: 0,
        }
    }

    /// The input's bytes, and the prefix for messages about it.
    fn open(&self, argument: OsString) -> Result<(Arc<str>, Bytes), Unreadable> {
        if argument == "-" {
            if self.is_typed {
                eprintln!("Reading from the keyboard; end with Ctrl+D (Ctrl+Z on Windows).");
            }
            return Ok(("".into(), Box::new(io::stdin())));
        }
        let text = argument.to_string_lossy().into_owned();
        match File::open(&argument) {
            Ok(file) => {
                Ok((format!("{text}: ").into(), Box::new(Metered(file, self.bytes_read.clone()))))
            }
            Err(_) if S::is_literal(&text) => {
                Ok(("argument: ".into(), Box::new(io::Cursor::new(text))))
            }
            Err(error) => Err(Unreadable {
                message: format!("{text}: cannot open: {error}"),
                wants_answer: false,
            }),
        }
    }
}

impl<S: Splitter> Source for Chain<S> {
    type Item = Result<S::Item, Unreadable>;

    fn next_batch(&mut self) -> Option<Vec<Self::Item>> {
        let mut batch = Vec::new();
        while batch.is_empty() {
            if let Some((name, splitter)) = &mut self.current {
                splitter.read_batch(name, &mut batch);
                self.current.take_if(|_| batch.is_empty());
                continue;
            }
            let argument = self.waiting.pop_front()?;
            match self.open(argument) {
                Ok((name, bytes)) => self.current = Some((name, S::start(bytes))),
                Err(unreadable) => batch.push(Err(unreadable)),
            }
        }
        self.items_read += batch.len() as u64;
        Some(batch)
    }

    fn expected(&self) -> Option<u64> {
        let bytes_read = self.bytes_read.load(Ordering::Relaxed);
        self.size?.checked_mul(self.items_read)?.checked_div(bytes_read)
    }

    fn is_typed(&self) -> bool {
        self.is_typed
    }
}

struct Metered(File, Arc<AtomicU64>);

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

/// Puzzles, in any format.
pub enum Puzzles {
    Text(Box<Reader<Bytes>>),
    /// A picture's file, until it has been read.
    Picture(Option<Bytes>),
}

/// The position in a picture. What a person should know of its reading goes to standard error.
fn pictured(name: &str, file: Bytes) -> Result<String, Unreadable> {
    let readings = picture::read(file)
        .map_err(|cause| Unreadable { message: format!("{name}{cause}"), wants_answer: true })?;
    for remark in picture::passed_over(&readings).into_iter().chain(picture::doubts(&readings[0])) {
        complain(&format!("{name}{remark}"));
    }
    Ok(picture::text(&readings[0]))
}

impl Splitter for Puzzles {
    type Item = Entry;

    fn start(mut bytes: Bytes) -> Self {
        let mut start = Vec::new();
        // A failure to read comes again, and is reported then.
        let _ = bytes.by_ref().take(16).read_to_end(&mut start);
        let is_picture = nineset_scan::picture_kind(&start).is_some();
        let whole: Bytes = Box::new(io::Cursor::new(start).chain(bytes));
        if is_picture { Self::Picture(Some(whole)) } else { Self::Text(Reader::new(whole).into()) }
    }

    fn is_literal(argument: &str) -> bool {
        let extension = Path::new(argument).extension().and_then(|ending| ending.to_str());
        let is_file_name = extension.is_some_and(|ending| {
            ending.len() > 1 && ending.bytes().all(|b| b.is_ascii_alphabetic() && b != b'x')
                || ending == "txt"
        });
        read(argument).any(|item| {
            item.map_or_else(|error| !is_file_name && *error.fault() != Fault::NoPuzzle, |_| true)
        })
    }

    fn read_batch(&mut self, name: &Arc<str>, batch: &mut Vec<Result<Entry, Unreadable>>) {
        const MOST: usize = 1024;
        let unreadable = |error: ReadError| Unreadable {
            message: format!("{name}{error}"),
            wants_answer: error.line().is_some(),
        };
        let reader = match self {
            Self::Text(reader) => reader,
            Self::Picture(file) => {
                match file.take().map(|file| pictured(name, file)) {
                    Some(Ok(text)) => batch.extend(read(&text).map(|it| it.map_err(unreadable))),
                    Some(Err(why)) => batch.push(Err(why)),
                    None => {}
                }
                return;
            }
        };
        let Some(first) = reader.next() else { return };
        batch.reserve(MOST);
        let items = std::iter::once(first).chain(std::iter::from_fn(|| reader.next_ready()));
        batch.extend(items.take(MOST).map(|item| item.map_err(unreadable)));
    }
}

/// One line that is not empty.
pub struct Line {
    name: Arc<str>,
    number: usize,
    pub bytes: Vec<u8>,
}

impl Line {
    pub fn unreadable(&self, cause: &str) -> Unreadable {
        Unreadable {
            message: format!("{}line {}: {cause}", self.name, self.number),
            wants_answer: true,
        }
    }
}

/// Paths, one a line.
pub struct Paths {
    bytes: BufReader<Bytes>,
    number: usize,
    has_any: bool,
    has_ended: bool,
}

impl Paths {
    fn read_line(&mut self, name: &Arc<str>) -> Result<Option<Line>, Unreadable> {
        let whole_input =
            |cause: &str| Unreadable { message: format!("{name}{cause}"), wants_answer: false };
        self.number += 1;
        let mut line = Line { name: name.clone(), number: self.number, bytes: Vec::new() };
        let count = (&mut self.bytes).take(LONGEST_PATH).read_until(b'\n', &mut line.bytes);
        self.has_ended = !matches!(count, Ok(1..));
        match count {
            Err(error) => Err(whole_input(&format!("cannot read: {error}"))),
            Ok(0) if !self.has_any => {
                Err(whole_input("no path found; expected the output of `nineset path --json`"))
            }
            Ok(count) if count as u64 == LONGEST_PATH && !line.bytes.ends_with(b"\n") => {
                self.has_ended = self.bytes.skip_until(b'\n').is_err();
                Err(line.unreadable(&format!(
                    "the line is longer than the limit of {} MB",
                    LONGEST_PATH / 1_000_000
                )))
            }
            Ok(_) => Ok(Some(line).filter(|line| !line.bytes.trim_ascii().is_empty())),
        }
    }
}

impl Splitter for Paths {
    type Item = Line;

    fn start(bytes: Bytes) -> Self {
        Self {
            bytes: BufReader::with_capacity(1 << 18, bytes),
            number: 0,
            has_any: false,
            has_ended: false,
        }
    }

    fn is_literal(argument: &str) -> bool {
        argument.starts_with('{')
    }

    fn read_batch(&mut self, name: &Arc<str>, batch: &mut Vec<Result<Line, Unreadable>>) {
        while !self.has_ended && (batch.is_empty() || self.bytes.buffer().contains(&b'\n')) {
            batch.extend(self.read_line(name).transpose());
            self.has_any |= !batch.is_empty();
        }
    }
}
