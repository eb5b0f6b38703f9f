//! DejaVu Sans, of which a sheet embeds the letters that it uses.

use std::collections::{BTreeMap, BTreeSet};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

/// What is printed for a letter that cannot be.
const STAND_IN: char = '□';
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// The name by which a page asks for it.
    pub fn resource(self) -> Name<'static> {
        Name(if self == Self::Bold { b"B" } else { b"R" })
    }
}

pub struct Typeface {
    name: Name<'static>,
    data: &'static [u8],
    face: Face<'static>,
    subset: GlyphRemapper,
    /// The letter behind each glyph of the subset, so that the text can be searched and copied.
    letters: BTreeMap<u16, char>,
    pub lacking: BTreeSet<char>,
}

impl Typeface {
    pub fn new(weight: Weight) -> Self {
        let (name, data) = match weight {
            Weight::Regular => (Name(b"NINESR+DejaVuSans"), dejavu::sans::regular()),
            Weight::Bold => (Name(b"NINESB+DejaVuSans-Bold"), dejavu::sans::bold()),
        };
        let face = Face::parse(data, 0).expect("the typeface is built in");
        let (letters, lacking) = Default::default();
        Self { name, data, face, subset: GlyphRemapper::new(), letters, lacking }
    }

    /// The width of a text at size 1.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(self.shown(letter).1)).sum()
    }

    /// The bytes that show a text.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for letter in text.chars() {
            let (shown, glyph) = self.shown(letter);
            self.lacking.extend((shown != letter).then_some(letter));
            let number = self.subset.remap(glyph.0);
            self.letters.insert(number, shown);
            bytes.extend(number.to_be_bytes());
        }
        bytes
    }

    /// Scripts that run from the right would come out backwards, so they count as lacking.
    fn shown(&self, letter: char) -> (char, GlyphId) {
        let runs_from_right = matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        match self.face.glyph_index(letter).filter(|_| !runs_from_right) {
            Some(glyph) => (letter, glyph),
            None => (STAND_IN, self.face.glyph_index(STAND_IN).unwrap_or_default()),
        }
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0))
            / f32::from(self.face.units_per_em())
    }

    /// Writes the font's objects, and gives the one that pages refer to.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        pdf.type0_font(font)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        let widths = self.subset.remapped_gids().map(|glyph| 1000.0 * self.advance(GlyphId(glyph)));
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(self.name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths);

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(self.face.units_per_em());
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(pdf_writer::Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(729.0)
            .stem_v(90.0)
            .font_file2(file);
        let subset =
            subsetter::subset(self.data, 0, &self.subset).expect("the typeface is built in");
        pdf.stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.letters.iter().for_each(|(&number, &letter)| map.pair(number, letter));
        pdf.cmap(to_unicode, &map.finish());
        font
    }
}
