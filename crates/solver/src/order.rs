//! Sorting, through one instance of the standard sort. Each further one adds kilobytes to the wasm.

/// The items by rising key, and otherwise in the order given. Keys fit in 32 bits.
pub fn sorted<T>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> usize,
) -> impl Iterator<Item = T> {
    let mut order = Vec::new();
    let mut keyed = |item| {
        order.push((key(&item) as u64) << 32 | order.len() as u64);
        Some(item)
    };
    let mut items: Vec<_> = items.into_iter().map(&mut keyed).collect();
    order.sort_unstable();
    order.into_iter().filter_map(move |entry| items[entry as u32 as usize].take())
}
