//! Every effect is a few notes. They keep to one pentatonic scale, so they clash with neither each
//! other nor the music.

use super::synth::{Note, Voice, hertz};
use crate::{Ending, Event};

/// A piece of this many squares lands heavily.
pub const BIG_PIECE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Shift,
    Turn,
    Hold,
    Lock,
    Drop,
    Thud,
    /// More rows play a longer run of notes.
    Clear(u8),
    Spin,
    /// A longer combo plays a higher note.
    Combo(u8),
    Perfect,
    Level,
    Danger,
    Incoming,
    Rumble,
    Count,
    Go,
    Win,
    Lose,
    Best,
    Award,
}

/// The pitch of a step of the scale, with step 0 at middle C.
fn pitch(step: i32) -> f32 {
    hertz(12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize])
}

fn blip(hertz: f32, glide: f32, length: f32, loudness: f32) -> Note {
    Note { glide, ..Note::new(Voice::Pluck, hertz, length, loudness) }
}

fn run(voice: Voice, steps: impl IntoIterator<Item = i32>, gap: f32, length: f32) -> Vec<Note> {
    let loudness = if voice == Voice::Pluck { 0.28 } else { 0.17 };
    let note = |(index, step): (usize, i32)| Note {
        start: index as f32 * gap,
        ..Note::new(voice, pitch(step), length, loudness)
    };
    steps.into_iter().enumerate().map(note).collect()
}

impl Effect {
    /// Each effect, with the name of the file that can replace it.
    pub const NAMES: [(Self, &str); 20] = [
        (Self::Shift, "move"),
        (Self::Turn, "turn"),
        (Self::Hold, "hold"),
        (Self::Lock, "lock"),
        (Self::Drop, "drop"),
        (Self::Thud, "big-piece"),
        (Self::Clear(4), "clear"),
        (Self::Spin, "spin"),
        (Self::Combo(7), "combo"),
        (Self::Perfect, "perfect-clear"),
        (Self::Level, "level"),
        (Self::Danger, "danger"),
        (Self::Incoming, "incoming"),
        (Self::Rumble, "garbage"),
        (Self::Count, "count"),
        (Self::Go, "go"),
        (Self::Win, "win"),
        (Self::Lose, "lose"),
        (Self::Best, "best"),
        (Self::Award, "award"),
    ];

    pub fn name(self) -> &'static str {
        let is_alike = |(other, _): &&(Self, &str)| {
            std::mem::discriminant(other) == std::mem::discriminant(&self)
        };
        Self::NAMES.iter().find(is_alike).map_or("", |(_, name)| name)
    }

    pub fn of(event: &Event) -> Vec<Self> {
        vec![match event {
            Event::Shifted | Event::Buffered => Self::Shift,
            Event::Turned => Self::Turn,
            Event::Held | Event::Undone | Event::Redone => Self::Hold,
            Event::Locked(lock) => {
                let landing = match lock.lines() {
                    _ if lock.is_perfect_clear() => Self::Perfect,
                    0 if lock.placement().shape().size() >= BIG_PIECE => Self::Thud,
                    0 => lock.dropped().map_or(Self::Lock, |_| Self::Drop),
                    rows => Self::Clear(rows.min(5) as u8),
                };
                let combo = (lock.combo() > 0).then(|| Self::Combo(lock.combo().min(7) as u8));
                return [landing]
                    .into_iter()
                    .chain(lock.placement().spin().map(|_| Self::Spin))
                    .chain(combo)
                    .collect();
            }
            Event::LevelRose | Event::GradeRose => Self::Level,
            Event::RowsRose(_) | Event::Wiped => Self::Rumble,
            Event::Ended(Ending::ToppedOut | Ending::Forfeited) => Self::Lose,
            Event::Ended(_) => Self::Win,
            _ => return Vec::new(),
        }]
    }

    pub fn notes(self) -> Vec<Note> {
        use Voice::{Bell, Noise, Pluck, Reed};
        let after = |start, note| Note { start, ..note };
        match self {
            Self::Shift => vec![blip(pitch(7), 0.9, 0.025, 0.13)],
            Self::Turn => vec![blip(pitch(5), 1.5, 0.05, 0.2)],
            Self::Hold => vec![blip(pitch(8), 0.55, 0.11, 0.22)],
            Self::Lock => vec![blip(190.0, 0.6, 0.08, 0.35)],
            Self::Drop => vec![blip(170.0, 0.3, 0.16, 0.6), blip(900.0, 0.3, 0.025, 0.15)],
            Self::Thud => vec![blip(115.0, 0.3, 0.34, 0.62), Note::new(Noise, 0.0, 0.16, 0.09)],
            Self::Clear(rows) => {
                let mut notes =
                    run(Pluck, (0..=i32::from(rows)).map(|note| 3 + note * 3 / 2), 0.045, 0.32);
                notes.extend((rows >= 4).then(|| Note::new(Voice::Bass, pitch(-5), 0.6, 0.25)));
                notes
            }
            Self::Spin => {
                vec![blip(pitch(3), 3.0, 0.18, 0.16), after(0.07, blip(pitch(8), 2.0, 0.2, 0.14))]
            }
            Self::Combo(count) => {
                vec![after(0.12, Note::new(Bell, pitch(6 + i32::from(count)), 0.4, 0.18))]
            }
            Self::Perfect => run(Bell, [5, 7, 8, 10, 12, 13, 15], 0.05, 0.8),
            Self::Level => run(Pluck, [5, 8, 10, 8, 13], 0.08, 0.3),
            Self::Danger => [0.0, 0.16, 0.55, 0.71]
                .map(|start| after(start, blip(pitch(-6), 0.8, 0.15, 0.45)))
                .into(),
            Self::Incoming => [0.0, 0.11]
                .map(|start| Note { start, glide: 0.7, ..Note::new(Reed, pitch(9), 0.1, 0.2) })
                .into(),
            Self::Rumble => vec![blip(70.0, 1.6, 0.25, 0.5), blip(76.0, 1.5, 0.25, 0.35)],
            Self::Count => run(Pluck, [3], 0.0, 0.14),
            Self::Go => run(Pluck, [5, 8], 0.0, 0.35),
            Self::Win => run(Pluck, [0, 2, 3, 5, 7, 10], 0.1, 0.6),
            Self::Lose => run(Pluck, [4, 2, 0, -1, -3], 0.15, 0.5),
            Self::Award => run(Bell, [8, 10, 13], 0.07, 0.45),
            Self::Best => run(Reed, [3, 3, 3, 5, 7, 5, 8, 10], 0.11, 0.3),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::synth::{peak, render},
        *,
    };

    #[test]
    fn every_effect_is_audible_unlike_the_others_stays_in_range_and_ends_in_silence() {
        let all = Effect::NAMES.map(|(effect, _)| render(&effect.notes()));
        for (index, (samples, (effect, _))) in all.iter().zip(Effect::NAMES).enumerate() {
            let peak = peak(samples.iter().copied());
            assert!((0.05..=1.0).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{effect:?} ends with a click");
            assert!(!all[..index].contains(samples), "{effect:?} is a copy");
        }
    }
}
