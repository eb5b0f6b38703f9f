//! The colours that words and drawings share.

use crate::explanation::Role;

/// A role, and what a reader sees of it. Each has a shape, for those who cannot tell the colours.
#[derive(Clone, Copy)]
pub struct Colour {
    pub role: Role,
    pub name: &'static str,
    /// How a candidate of this colour is drawn.
    pub shape: &'static str,
}

pub const BLUE: Colour = Colour { role: Role::Blue, name: "blue", shape: "circle" };
pub const ORANGE: Colour = Colour { role: Role::Orange, name: "orange", shape: "square" };
pub const GREEN: Colour = Colour { role: Role::Green, name: "green", shape: "diamond" };
pub const PURPLE: Colour = Colour { role: Role::Purple, name: "purple", shape: "hexagon" };

/// Each colour's opposite is its neighbour: flip the lowest bit of its index.
pub const COLOURS: [Colour; 4] = [BLUE, ORANGE, GREEN, PURPLE];
