//! A PDF's pages are drawn and read as pictures, so its digits may be text or pictures alike.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::page::Page;
use hayro::{PixmapSettings, RenderCache};
use nineset_scan::{Picture, Reading, scan};

use crate::{Document, DocumentError, Doubt, MOST_PAGES};

/// Twelve grids to a page still have cells of forty pixels.
const LONGER_SIDE: f32 = 2000.0;
/// A grid with more digits than this is an answer. No book sets such a puzzle.
const MOST_GIVENS: usize = 72;

pub fn read(bytes: Vec<u8>, progress: &mut dyn FnMut(f32)) -> Result<Document, DocumentError> {
    let pdf = Pdf::new(bytes).map_err(|_| DocumentError::Unreadable)?;
    let (pages, cache, mut document) = (pdf.pages(), RenderCache::new(), Document::default());
    if pages.len() > MOST_PAGES {
        return Err(DocumentError::TooLarge);
    }
    let mut count = 0;
    for (index, page) in pages.iter().enumerate() {
        progress(index as f32 / pages.len() as f32);
        let mut puzzles = grids(page, &cache).unwrap_or_default();
        puzzles.retain(|grid| grid.digits().filled().len() <= MOST_GIVENS);
        for reading in in_reading_order(puzzles) {
            let doubt = Doubt { puzzle: count, page: index + 1, cells: reading.unsure() };
            document.doubts.extend((!doubt.cells.is_empty()).then_some(doubt));
            document.text += &format!("{}\n", reading.digits());
            count += 1;
        }
    }
    if document.text.is_empty() { Err(DocumentError::NoPuzzle) } else { Ok(document) }
}

fn grids<'a>(page: &'a Page<'a>, cache: &RenderCache<'a>) -> Option<Vec<Reading>> {
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    let bg_color = hayro::vello_cpu::color::palette::css::WHITE;
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color };
    let pixmap = hayro::render(page, cache, &Default::default(), &Default::default(), &size);
    let (width, height) = (pixmap.width().into(), pixmap.height().into());
    scan(&Picture::from_rgba(width, height, pixmap.data_as_u8_slice()).ok()?).ok()
}

/// Row by row. Grids are in one row if each starts above the middle of the first.
fn in_reading_order(mut grids: Vec<Reading>) -> Vec<Reading> {
    let edge = |grid: &Reading, axis: usize| {
        grid.corners().map(|corner| corner[axis] as i32).into_iter().min()
    };
    let middle =
        |grid: &Reading| (grid.corners().iter().map(|corner| corner[1]).sum::<f32>() / 4.0) as i32;
    grids.sort_by_key(|grid| edge(grid, 1));
    let mut rest = &mut grids[..];
    while let Some(first) = rest.first() {
        let beside = rest.partition_point(|grid| edge(grid, 1) <= Some(middle(first)));
        let (row, below) = rest.split_at_mut(beside.max(1));
        row.sort_by_key(|grid| edge(grid, 0));
        rest = below;
    }
    grids
}
