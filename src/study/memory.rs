//! What outlasts a screen, for as long as the tab is open.

use std::cell::RefCell;
use std::rc::Rc;

use nineset_course::Attempt;
use nineset_study::Sealed;
use yew::AttrValue;

#[derive(Default)]
pub struct Kept {
    /// The exercise that Back returns to.
    pub attempt: Option<Attempt>,
    /// The lab's rules, collection and results.
    pub lab: Sealed,
    /// What was pasted into the lab.
    pub list: AttrValue,
}

pub type Memory = Rc<RefCell<Kept>>;

thread_local! {
    static KEPT: Memory = Memory::default();
}

/// The tab's one memory.
pub fn memory() -> Memory {
    KEPT.with(Rc::clone)
}
