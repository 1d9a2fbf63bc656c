//! A stable sort whose callers share one copy of the algorithm.
//!
//! Each call of `sort_by_key` compiles its own, which adds over a kilobyte to the site's download.

use std::cmp::Ordering;

/// Sorts like `items.sort_by_key(key)`. Use it where code size matters more than speed.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut sources = order(items.len(), &|one, other| key(&items[one]).cmp(&key(&items[other])));
    for place in 0..items.len() {
        let mut source = sources[place];
        // An item from an earlier index has already been swapped away, so follow it.
        while source < place {
            source = sources[source];
        }
        sources[place] = source;
        items.swap(place, source);
    }
}

/// Each different item once, in order. Collecting a `BTreeSet` would compile another sort.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        if let Err(place) = sorted.binary_search(&item) {
            sorted.insert(place, item);
        }
    }
    sorted
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, RngSeed};

    proptest::proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn it_gives_the_order_of_a_stable_sort(mut items: Vec<u16>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 7);
            super::by_key(&mut items, |item| item % 7);
            assert_eq!(items, expected);
        }

        #[test]
        fn distinct_items_are_those_of_a_set(items: Vec<u8>) {
            let expected = std::collections::BTreeSet::from_iter(&items);
            assert_eq!(super::distinct(&items), Vec::from_iter(expected));
        }
    }
}
