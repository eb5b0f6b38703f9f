//! The worker that reads PDFs and workbooks, an optional download.

mod serve;

use nineset_explain::message;
use nineset_model::file::bytes;
use nineset_model::import::{DocumentText, ReadDocument, Unsure};

fn main() {
    serve::serve(async |job: &[u8], progress: &mut dyn FnMut(f32)| {
        let ReadDocument(file) = postcard::from_bytes(job)?;
        let text = nineset_documents::read(file.to_vec(), progress).map(|document| DocumentText {
            text: bytes(document.text),
            doubts: document
                .doubts
                .iter()
                .map(|it| Unsure { puzzle: it.puzzle, page: it.page, cells: it.cells })
                .collect(),
        });
        postcard::to_allocvec(&text.map_err(|error| message!("fault", fault = error.message())))
    });
}
