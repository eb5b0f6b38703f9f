use js_sys::{Array, Uint8Array};
use web_sys::{Blob, Url};
use yew::AttrValue;

/// A picture's file, which has an address for as long as this lives.
pub struct Image(AttrValue);

impl Image {
    pub fn of(file: &[u8]) -> Self {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file)));
        Self(
            blob.and_then(|blob| Url::create_object_url_with_blob(&blob))
                .unwrap_or_default()
                .into(),
        )
    }

    pub fn address(&self) -> AttrValue {
        self.0.clone()
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.0).ok();
    }
}
