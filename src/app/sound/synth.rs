//! Every effect is a few plucked notes. The tunes keep to one pentatonic scale, so they never clash.

use std::f32::consts::TAU;

use super::RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum Effect {
    Shift,
    Turn,
    Hold,
    Lock,
    Drop,
    /// A longer run for a greater clear, starting higher as a combo grows.
    Clear {
        notes: u8,
        combo: u8,
    },
    Level,
    Rumble,
    Count,
    Go,
    Win,
    Lose,
}

struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    /// What the pitch is multiplied by over the note's length.
    glide: f32,
    loudness: f32,
}

/// The pitch of a step of the scale, with step 0 at middle C.
fn pitch(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize];
    261.63 * (semitones as f32 / 12.0).exp2()
}

fn blip(hertz: f32, glide: f32, length: f32, loudness: f32) -> Note {
    Note { start: 0.0, length, hertz, glide, loudness }
}

fn run(steps: impl IntoIterator<Item = i32>, gap: f32, length: f32) -> Vec<Note> {
    let note = |(index, step): (usize, i32)| Note {
        start: index as f32 * gap,
        ..blip(pitch(step), 1.0, length, 0.3)
    };
    steps.into_iter().enumerate().map(note).collect()
}

impl Effect {
    fn notes(self) -> Vec<Note> {
        match self {
            Self::Shift => vec![blip(pitch(7), 0.9, 0.025, 0.13)],
            Self::Turn => vec![blip(pitch(5), 1.5, 0.05, 0.2)],
            Self::Hold => vec![blip(pitch(8), 0.55, 0.11, 0.22)],
            Self::Lock => vec![blip(190.0, 0.6, 0.08, 0.35)],
            Self::Drop => vec![blip(170.0, 0.3, 0.16, 0.65), blip(900.0, 0.3, 0.025, 0.15)],
            Self::Clear { notes, combo } => run(
                (0..i32::from(notes)).map(|note| 3 + i32::from(combo) + note * 3 / 2),
                0.045,
                0.32,
            ),
            Self::Level => run([5, 8, 10, 8, 13], 0.08, 0.3),
            Self::Rumble => vec![blip(70.0, 1.6, 0.25, 0.5), blip(76.0, 1.5, 0.25, 0.35)],
            Self::Count => run([3], 0.0, 0.14),
            Self::Go => run([5, 8], 0.0, 0.35),
            Self::Win => run([0, 2, 3, 5, 7, 10], 0.1, 0.6),
            Self::Lose => run([4, 2, 0, -1, -3], 0.15, 0.5),
        }
    }

    pub(super) fn render(self) -> Vec<f32> {
        let (mut samples, rate) = (Vec::new(), RATE as f32);
        for note in self.notes() {
            let (first, count) = ((note.start * rate) as usize, (note.length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            let mut phase = 0.0_f32;
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let progress = index as f32 / count as f32;
                phase =
                    (phase + TAU * note.hertz * (1.0 + (note.glide - 1.0) * progress) / rate) % TAU;
                // A short attack and a decay to nothing keep both ends from clicking.
                let (attack, decay) =
                    ((index as f32 / (0.002 * rate)).min(1.0), (1.0 - progress).powi(3));
                *sample += note.loudness
                    * attack
                    * decay
                    * (phase + 1.2 * decay * (2.0 * phase).sin()).sin();
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_audible_stays_in_range_and_ends_in_silence() {
        use Effect::*;
        for effect in [
            Shift,
            Turn,
            Hold,
            Lock,
            Drop,
            Clear { notes: 6, combo: 7 },
            Level,
            Rumble,
            Count,
            Go,
            Win,
            Lose,
        ] {
            let samples = effect.render();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..=1.0).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{effect:?} ends with a click");
        }
    }
}
