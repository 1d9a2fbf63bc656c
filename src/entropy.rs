//! Random numbers from the system, for keys, codes and ids. Games use seeded ones instead.

/// A number that nobody can guess.
pub(crate) fn random_u64() -> u64 {
    getrandom::u64().expect("every system has a source of random numbers")
}
