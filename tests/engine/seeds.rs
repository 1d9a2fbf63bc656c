//! Which cases the property tests run, and how to repeat one that fails.
//!
//! By default every run has the same few hundred cases. `PROPTEST_RNG_SEED` chooses other cases,
//! `PROPTEST_CASES` sets their number, and `FAILED_CASE` runs one case before the rest.

use std::{any::Any, fmt::Debug, str::FromStr};

use proptest::test_runner::{Config, FailurePersistence, PersistedSeed, RngAlgorithm, RngSeed};

pub fn config(default_cases: u32) -> Config {
    let seed = variable("PROPTEST_RNG_SEED").unwrap_or(1);
    Config {
        cases: variable("PROPTEST_CASES").unwrap_or(default_cases),
        rng_seed: RngSeed::Fixed(seed),
        // In a debug build, the default algorithm takes longer than many of the tests.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: Some(Box::new(PrintCommand { seed })),
        max_local_rejects: u32::MAX,
        max_shrink_iters: variable("PROPTEST_MAX_SHRINK_ITERS").unwrap_or(1000),
        ..Config::default()
    }
}

fn variable<T: FromStr>(name: &str) -> Option<T> {
    let text = std::env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} cannot be `{text}`")))
}

/// Prints a command that repeats a failed case, where proptest would save the case in a file.
#[derive(Clone, Debug, PartialEq)]
struct PrintCommand {
    seed: u64,
}

impl FailurePersistence for PrintCommand {
    fn load_persisted_failures2(&self, _file: Option<&'static str>) -> Vec<PersistedSeed> {
        Vec::from_iter(variable("FAILED_CASE"))
    }

    #[allow(clippy::print_stderr, reason = "the test harness shows it with the failure")]
    fn save_persisted_failure2(
        &mut self,
        _file: Option<&'static str>,
        case: PersistedSeed,
        _input: &dyn Debug,
    ) {
        let thread = std::thread::current();
        let test = thread.name().unwrap_or_default();
        eprintln!(
            "A case of PROPTEST_RNG_SEED={} failed. To repeat it:\n\
             FAILED_CASE='{case}' PROPTEST_CASES=0 cargo test --no-default-features --test engine {test}",
            self.seed
        );
    }

    fn box_clone(&self) -> Box<dyn FailurePersistence> {
        Box::new(self.clone())
    }

    fn eq(&self, other: &dyn FailurePersistence) -> bool {
        other.as_any().downcast_ref() == Some(self)
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
