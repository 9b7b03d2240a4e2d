//! One sort for every type. The standard ones are compiled afresh for each use, at several
//! kilobytes of the page each.

use std::cmp::Ordering;

/// Stable. It moves each item once, so it also suits large ones.
pub fn sort_by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order = indices(items.len(), &|one, two| compare(&items[one], &items[two]));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

#[inline(never)]
fn indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&one, &two| compare(one, two).then(one.cmp(&two)));
    order
}
