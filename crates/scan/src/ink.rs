//! The colour and weight of a digit's strokes.

use std::array::from_fn;

use crate::patch::{Patch, Tone, difference, median};

#[derive(Clone, Copy, Default)]
pub struct Ink {
    /// The tone at the heart of the strokes.
    pub tone: Tone,
    /// How far that is from the ground.
    pub contrast: f32,
    /// The width of the strokes, in cells.
    pub weight: f32,
    /// The digit's longer side, in cells.
    pub size: f32,
}

impl Ink {
    /// Measures a patch around a digit of that size.
    pub fn of(patch: &Patch, size: f32) -> Self {
        let strength = |tone: Tone| difference(tone, patch.ground);
        let peak = patch.contrast().max(1.0);
        let heart = || patch.inner().filter(|&tone| strength(tone) > 0.88 * peak);
        let tone = from_fn(|i| median(heart().map(|tone| tone[i])));
        // A stroke's width is twice its area over its outline.
        let cover: Vec<f32> =
            patch.inner().map(|tone| (strength(tone) / peak - 0.15).max(0.0)).collect();
        let side = cover.len().isqrt();
        let slope = |i: usize| (cover[i + 1] - cover[i]).hypot(cover[i + side] - cover[i]);
        let outline: f32 = (0..cover.len() - side).filter(|i| (i + 1) % side != 0).map(slope).sum();
        let width = 2.0 * cover.iter().sum::<f32>() / outline.max(1.0);
        Self { tone, contrast: strength(tone), weight: width / side as f32 * size, size }
    }
}
