//! Renders notes as samples. A note is noise, or a sine wave whose phase another modulates.

use super::RATE;

#[derive(Clone, Copy)]
pub struct Note {
    /// In seconds, as is `length`.
    pub start: f32,
    pub length: f32,
    pub hertz: f32,
    /// What the pitch is multiplied by over the note's length.
    pub glide: f32,
    pub loudness: f32,
    pub voice: Voice,
}

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Voice {
    Pluck,
    Bell,
    Reed,
    Bass,
    Pad,
    Noise,
}

impl Note {
    pub fn new(voice: Voice, hertz: f32, length: f32, loudness: f32) -> Self {
        Self { start: 0.0, length, hertz, glide: 1.0, loudness, voice }
    }
}

/// The pitch so many semitones from middle C.
pub fn hertz(semitones: i32) -> f32 {
    261.63 * (semitones as f32 / 12.0).exp2()
}

/// A fast sine, accurate to 0.1%. The angle is in turns, and must be at least -1.
fn sine(turns: f32) -> f32 {
    let within = turns - (turns + 1.5) as i32 as f32 + 1.0;
    let parabola = 8.0 * within * (1.0 - 2.0 * within.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

pub fn render(notes: &[Note]) -> Vec<f32> {
    let (mut samples, rate) = (Vec::new(), RATE as f32);
    for note in notes {
        let (first, count) = ((note.start * rate) as usize, (note.length * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        // The modulator's pitch and depth, the attack in seconds, and how well the note sustains.
        let (ratio, depth, attack, sustain) = match note.voice {
            Voice::Pluck | Voice::Noise => (2.0, 0.19, 0.002, 0.0),
            Voice::Bell => (3.0, 0.16, 0.003, 0.1),
            Voice::Reed => (1.0, 0.24, 0.012, 0.8),
            Voice::Bass => (1.0, 0.2, 0.006, 0.5),
            Voice::Pad => (2.0, 0.05, 0.12, 0.9),
        };
        let (step, bend) = (note.hertz / rate, (note.glide - 1.0) / 2.0);
        let (per_sample, rise) = (1.0 / count as f32, 1.0 / (attack * rate));
        for (sample, index) in samples[first..first + count].iter_mut().zip(0_i32..) {
            let (at, left) = (index as f32, 1.0 - index as f32 * per_sample);
            // An attack and a decay to nothing keep both ends from clicking.
            let decay = left * (sustain + (1.0 - sustain) * left * left);
            let turns = at * step * (1.0 + bend * (1.0 - left));
            let wave = match note.voice {
                Voice::Noise => {
                    index.wrapping_mul(index).wrapping_mul(0x2545_f491) as f32 / i32::MAX as f32
                }
                _ => sine(turns + depth * decay * sine(ratio * turns)),
            };
            *sample += note.loudness * (at * rise).min(1.0) * decay * wave;
        }
    }
    samples
}

#[cfg(test)]
pub fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_close_to_the_real_one() {
        let turns = (-500..20_000).map(|step| step as f32 / 997.0);
        assert!(
            peak(turns.map(|turns| sine(turns) - (turns * std::f32::consts::TAU).sin())) < 0.002
        );
    }
}
