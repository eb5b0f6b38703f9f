//! This browser's archive of games.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nineset_archive::Archive;
use nineset_game::Game;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::database::IndexedDb;
use crate::browser::{files, storage};

/// A database that takes longer does not hold up the board. What it has is joined in when it comes.
const MILLISECONDS_TO_FETCH: u32 = 2_000;

/// A handle to the archive.
#[derive(Clone)]
pub struct Saves(Rc<Archive<IndexedDb>>);

impl Deref for Saves {
    type Target = Archive<IndexedDb>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl PartialEq for Saves {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Saves {
    pub fn open() -> Self {
        Self(Rc::new(Archive::new(storage::local(), IndexedDb::default())))
    }

    /// Does some work on the archive, and passes on what comes of it.
    pub fn spawn<T: 'static>(
        &self,
        work: impl AsyncFnOnce(Self) -> T + 'static,
        done: Callback<T>,
    ) {
        let saves = self.clone();
        spawn_local(async move { done.emit(work(saves).await) });
    }

    /// Calls `open` once the game with this id is at hand, if it was ever saved: at once if it is recent.
    pub fn with_game(&self, id: String, open: impl FnOnce() + 'static) {
        if !matches!(self.store().load::<Game>(&id), Ok(None)) {
            return open();
        }
        let open = Cell::new(Some(open));
        let once = Callback::from(move |()| open.take().into_iter().for_each(|open| open()));
        self.spawn(async move |saves| drop(saves.fetch(&id).await), once.clone());
        Timeout::new(MILLISECONDS_TO_FETCH, move || once.emit(())).forget();
    }

    /// Offers a backup as a file to save, and says whether it could be made.
    pub fn download_backup(&self, done: Callback<bool>) {
        let download = async |saves: Self| {
            let file = saves.backup().await.ok();
            file.and_then(|file| files::download("nineset-backup.txt", "text/plain", &file))
                .is_some()
        };
        self.spawn(download, done);
    }
}
