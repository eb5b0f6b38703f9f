//! What lessons, practice and the rule lab ask of the worker.

use nineset_proof::Technique;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Title(Technique),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Title(String),
}

pub fn answer(Request::Title(technique): Request, _progress: &mut dyn FnMut(f32)) -> Reply {
    Reply::Title(nineset_explain::technique_title(technique))
}
