macro_rules! families {
    ($($family:ident $id:literal $name:literal,)*) => {
        /// A group of related techniques.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $name] $family,)*
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$family,)*];

            /// The name in flags and links.
            pub const fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The name for people.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

families! {
    Singles "singles" "Singles",
    Intersections "intersections" "Intersections",
    Subsets "subsets" "Subsets",
    Fish "fish" "Fish",
    SingleDigit "single-digit" "Single-digit patterns",
    Wings "wings" "Wings",
    Uniqueness "uniqueness" "Uniqueness",
    Colouring "colouring" "Colouring",
    Chains "chains" "Chains",
    Als "als" "Almost locked sets",
    Forcing "forcing" "Forcing chains",
    Contradiction "contradiction" "Contradiction",
    Exotic "exotic" "Patterns of the hardest puzzles",
}
