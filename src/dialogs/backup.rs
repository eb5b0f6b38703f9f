//! A file that holds everything.

use nineset_archive::Outcome;
use nineset_game::Settings;
use yew::prelude::*;

use crate::browser::{files, storage};
use crate::parts::{Button, Icon, file_button, progress};
use crate::saves::Saves;
use crate::{review, study};

/// About 100,000 games.
const LARGEST_FILE: f64 = 500e6;
const TOO_LARGE: &str = "That file is larger than the 500 MB that can be restored.";
const UNREAD: &str = "The browser could not read that file, so nothing was restored.";
const UNMADE: &str = "The browser could not read your games, so no backup was made. Try again.";
const SAFARI: &str = "Safari clears a site’s games after seven days without a visit, unless you \
                      add it to your Home Screen or Dock. Carry them there with a backup.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saves: Saves,
    pub on_restored: Callback<()>,
    /// Takes a backup's settings in place of the player's.
    pub on_settings: Callback<Settings>,
}

#[derive(Default)]
pub struct Backups {
    /// How far a backup or a restore has come, while one is under way.
    done: Option<f32>,
    outcome: Option<String>,
    /// A backup's settings, while they are on offer.
    offered: Option<Settings>,
}

pub enum Message {
    Save,
    Saved(bool),
    Picked(web_sys::File),
    Read(Option<Vec<u8>>),
    Progress(f32),
    Restored(Result<Outcome, String>),
    TakeSettings,
}

impl Component for Backups {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (Props { saves, on_restored, on_settings }, link) = (context.props(), context.link());
        let saying = |words: Option<String>| Self { outcome: words, ..Self::default() };
        match message {
            Message::Save => {
                self.done = Some(0.0);
                saves.download_backup(link.callback(Message::Saved));
            }
            Message::Saved(is_made) => *self = saying((!is_made).then(|| UNMADE.into())),
            Message::Picked(file) if file.size() > LARGEST_FILE => {
                *self = saying(Some(TOO_LARGE.into()))
            }
            Message::Picked(file) => {
                *self = Self { done: Some(0.0), ..Self::default() };
                files::read(&file, link.callback(Message::Read));
            }
            Message::Read(None) => *self = saying(Some(UNREAD.into())),
            Message::Read(Some(bytes)) => {
                let (report, changed) = (link.callback(Message::Progress), on_restored.clone());
                let restore = async move |saves: Saves| {
                    let file = String::from_utf8_lossy(&bytes);
                    let kinds = [study::RECORDS, review::RECORDS].concat();
                    let outcome = saves.restore(&file, &kinds, |done| report.emit(done)).await;
                    // The dialog may have closed meanwhile, and the game must still hear.
                    changed.emit(());
                    outcome.map_err(|error| format!("{error} Nothing was restored."))
                };
                saves.spawn(restore, link.callback(Message::Restored));
            }
            Message::Progress(done) => self.done = Some(done),
            Message::Restored(Ok(outcome)) => {
                *self =
                    Self { offered: outcome.other_settings, ..saying(Some(outcome.to_string())) };
            }
            Message::Restored(Err(words)) => *self = saying(Some(words)),
            Message::TakeSettings => {
                self.offered.take().into_iter().for_each(|settings| on_settings.emit(settings))
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let take =
            Button::new("Use the backup’s settings", link.callback(|()| Message::TakeSettings));
        html! {
            <div class="backups">
                <p class="nudge">
                    { "Your games, statistics and settings are kept in this browser alone. \
                       Restoring a backup adds to them." }
                    if storage::is_cleared_when_unvisited() { { " " }{ SAFARI } }
                </p>
                <div class="actions even">
                    { Button::new("Save a backup", link.callback(|()| Message::Save)).icon(Icon::Download).view() }
                    { file_button("Restore a backup", &link.callback(Message::Picked)) }
                </div>
                { self.done.map(|done| progress("Progress", done)) }
                if let Some(outcome) = &self.outcome {
                    <p class="outcome" role="status">
                        { outcome }
                        if self.offered.is_some() {
                            { " Your settings are as they were. " }{ take.class("text").view() }
                        }
                    </p>
                }
            </div>
        }
    }
}
