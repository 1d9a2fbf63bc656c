//! Timing for benchmarks that print their own figures.

use std::time::Instant;

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1000.0)
}

pub fn report(what: &str, mut times: Vec<f64>) {
    if times.is_empty() {
        return;
    }
    times.sort_by(f64::total_cmp);
    let (mean, runs) = (times.iter().sum::<f64>() / times.len() as f64, times.len());
    println!(
        "{what}: mean {mean:.1} ms, median {:.1}, longest {:.1}, of {runs}",
        times[runs / 2],
        times[runs - 1]
    );
}
