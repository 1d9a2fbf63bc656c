//! Importing a match of 15 rounds, on one core.

#![expect(clippy::print_stdout, reason = "it reports")]

#[expect(dead_code, reason = "only a match is needed")]
#[path = "../tests/import/tetrio_files.rs"]
mod tetrio_files;

use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = tetrio_files::versus(19, 1, 15, 200).to_string();
    let mut times = Vec::new();
    for _ in 0..11 {
        let started = Instant::now();
        for round in polyfall::import::read(&text)?.rounds {
            std::hint::black_box(round.replay?.to_string());
        }
        times.push(started.elapsed());
    }
    times.sort();
    let megabytes = text.len() as f64 / 1e6;
    println!(
        "import of 15 rounds, {megabytes:.1} MB: median {:.0?}, longest {:.0?}",
        times[5], times[10]
    );
    Ok(())
}
