use std::collections::BTreeSet;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};

use crate::options::Options;
use crate::pages::Pages;
use crate::puzzle::Puzzle;
use crate::typeface::Weight;

/// A finished sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The file.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// The letters of titles that the typeface lacks. Each is printed as `□`.
    pub lacking: BTreeSet<char>,
}

/// Lays the puzzles out, numbered from 1. The same input gives the same bytes.
pub fn write(puzzles: &[Puzzle], options: &Options) -> Sheet {
    let topic = puzzles.first().and_then(Puzzle::explanation).map(|step| &*step.title);
    let title = options.title.as_deref().or(topic).unwrap_or("Sudoku");
    let canvas = Pages::draw(puzzles, options, title);

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Nineset"));
    let fonts = canvas.typefaces.each_ref().map(|typeface| typeface.embed(&mut pdf, &mut next));
    let (width, height) = options.paper.size();
    let mut pages = Vec::new();
    for content in &canvas.pages {
        let (page, stream) = (next.bump(), next.bump());
        pdf.page(page)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(stream)
            .resources()
            .fonts()
            .pairs(Weight::ALL.map(Weight::resource).into_iter().zip(fonts));
        pdf.stream(stream, &compress_to_vec_zlib(content, 3)).filter(Filter::FlateDecode);
        pages.push(page);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    let lacking = canvas.typefaces.into_iter().flat_map(|typeface| typeface.lacking).collect();
    Sheet { pdf: pdf.finish(), pages: canvas.pages.len(), lacking }
}
