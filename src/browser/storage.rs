//! The browser's local storage.

use std::rc::Rc;

use nineset_game::{Storage, Store, StoreError};

/// `None` where the browser blocks it.
struct Local(Option<web_sys::Storage>);

/// The records of this browser.
pub fn open() -> Store {
    Store::new(Rc::new(Local(gloo::utils::window().local_storage().ok().flatten())))
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let storage = self.0.as_ref().ok_or(StoreError::Blocked)?;
        storage.set_item(key, text).map_err(|error| {
            let name = js_sys::Reflect::get(&error, &"name".into()).unwrap_or_default();
            if name == "SecurityError" { StoreError::Blocked } else { StoreError::Full }
        })
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
