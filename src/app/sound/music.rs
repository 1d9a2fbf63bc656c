//! The tunes of `config/music.ron`, arranged afresh at each eighth note for the level and the
//! danger.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    RATE,
    synth::{Note, Voice, hertz},
};
use crate::text::ron_file;

const STEPS_A_BAR: usize = 8;

/// What the music follows.
#[derive(Clone, Copy)]
pub struct Mood {
    pub level: u32,
    pub is_in_danger: bool,
    /// The game's seed, which picks a tune if the player has not chosen one.
    pub seed: u64,
}

#[derive(Deserialize)]
pub struct Tune {
    pub name: String,
    beats_a_minute: f32,
    lead: Voice,
    bass: String,
    arpeggio: String,
    /// Each bar, with the root of its chord.
    bars: Vec<(char, String)>,
}

#[derive(Deserialize)]
struct MusicFile {
    tunes: Vec<Tune>,
}

/// The semitones from middle C to the white key with this index.
fn white_key(letter: char) -> Option<i32> {
    "CDEFGABcdefgab".find(letter).map(|key| key as i32)
}

fn pitch(white_key: i32) -> f32 {
    hertz(12 * white_key.div_euclid(7) + [0, 2, 4, 5, 7, 9, 11][white_key.rem_euclid(7) as usize])
}

/// The written symbol at a step of a bar, and the number of steps for which it is held.
fn sign_at(bar: &str, step: usize) -> (char, f32) {
    let mut signs = bar.chars().skip(step);
    (signs.next().unwrap_or('.'), 1.0 + signs.take_while(|&sign| sign == '-').count() as f32)
}

impl Tune {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Tune>> = LazyLock::new(|| {
            ron_file::read(include_str!("../../../config/music.ron"), 1, |file: MusicFile| {
                Ok(file.tunes)
            })
            .expect("the tunes are tested")
        });
        &ALL
    }

    pub fn chosen(name: &str, seed: u64) -> &'static Self {
        let named = Self::all().iter().find(|tune| tune.name.eq_ignore_ascii_case(name));
        named.unwrap_or(&Self::all()[(seed % Self::all().len() as u64) as usize])
    }

    pub fn step_samples(&self, mood: Mood) -> u64 {
        let hurry = 1.0
            + 0.018 * (mood.level.clamp(1, 16) - 1) as f32
            + if mood.is_in_danger { 0.14 } else { 0.0 };
        (RATE as f32 * 30.0 / (self.beats_a_minute * hurry)) as u64
    }

    /// The notes that begin during this step.
    pub fn notes(&self, step: usize, mood: Mood) -> Vec<Note> {
        let (bar, within) = (step / STEPS_A_BAR, step % STEPS_A_BAR);
        let (pass, (root, melody)) = (bar / self.bars.len(), &self.bars[bar % self.bars.len()]);
        let (root, seconds) =
            (white_key(*root).unwrap_or(0), self.step_samples(mood) as f32 / RATE as f32);
        let of_chord = |index: u32| root + 7 * (index as i32 / 3) + 2 * (index as i32 % 3);
        let mut notes = Vec::new();

        // On every third repeat the lead rests for the first half, so that the tune does not get
        // tiring.
        let rests = pass % 3 == 2 && bar % self.bars.len() < self.bars.len() / 2;
        let (sign, held) = sign_at(melody, within);
        if let Some(key) = white_key(sign).filter(|_| !rests) {
            let voice = if pass % 2 == 1 { Voice::Pluck } else { self.lead };
            let lead = Note::new(
                voice,
                pitch(key),
                (held * seconds + 0.25).min(1.1),
                if voice == Voice::Reed { 0.16 } else { 0.23 },
            );
            notes
                .extend([lead, Note { start: 1.5 * seconds, loudness: 0.05, length: 0.3, ..lead }]);
            notes.extend(
                (mood.level >= 8).then(|| Note::new(Voice::Bell, 2.0 * lead.hertz, 0.3, 0.05)),
            );
        }
        let (sign, held) = if mood.is_in_danger { ('0', 1.0) } else { sign_at(&self.bass, within) };
        notes.extend(sign.to_digit(10).map(|index| {
            Note::new(Voice::Bass, pitch(of_chord(index) - 14), held * seconds + 0.04, 0.2)
        }));
        let arpeggio =
            sign_at(&self.arpeggio, within).0.to_digit(10).filter(|_| mood.level >= 2 || pass > 0);
        notes.extend(
            arpeggio.map(|index| Note::new(Voice::Pluck, pitch(of_chord(index) - 7), 0.3, 0.1)),
        );
        // A chord's notes come in one after another, which spreads the work over frames.
        notes.extend((within < 3).then(|| {
            Note::new(
                Voice::Pad,
                pitch(of_chord(within as u32 + 1) - 7),
                (6.0 * seconds).min(1.5),
                0.055,
            )
        }));
        if mood.is_in_danger {
            notes.extend(
                within
                    .is_multiple_of(2)
                    .then(|| Note::new(Voice::Reed, pitch(16 + within as i32 / 2 % 2), 0.1, 0.045)),
            );
        }
        notes.extend(drums(within, if mood.is_in_danger { mood.level.max(5) } else { mood.level }));
        notes
    }
}

fn drums(step: usize, level: u32) -> impl Iterator<Item = Note> {
    let kick = Note { glide: 0.25, ..Note::new(Voice::Pluck, 120.0, 0.15, 0.24) };
    let (hat, snare) =
        (Note::new(Voice::Noise, 0.0, 0.045, 0.035), Note::new(Voice::Noise, 0.0, 0.13, 0.07));
    let kit = [
        (kick, step.is_multiple_of(4) || (level >= 11 && step == 5)),
        (hat, level >= 3 && (step % 2 == 1 || level >= 7)),
        (snare, level >= 5 && step % 4 == 2),
    ];
    kit.into_iter().filter_map(|(drum, is_struck)| is_struck.then_some(drum))
}

#[cfg(test)]
mod tests {
    use super::{
        super::synth::{peak, render},
        *,
    };

    const MOODS: [Mood; 3] = [
        Mood { level: 1, is_in_danger: false, seed: 0 },
        Mood { level: 15, is_in_danger: false, seed: 0 },
        Mood { level: 15, is_in_danger: true, seed: 0 },
    ];

    /// Renders the tune three times through, mixed as the speaker would mix it.
    fn perform(tune: &Tune, mood: Mood) -> Vec<f32> {
        let mut mix = Vec::new();
        for step in 0..3 * tune.bars.len() * STEPS_A_BAR {
            let (samples, first) =
                (render(&tune.notes(step, mood)), step * tune.step_samples(mood) as usize);
            let ends = samples.first().into_iter().chain(samples.last()).copied();
            assert!(peak(ends) < 0.001, "{} clicks at step {step}", tune.name);
            mix.resize(mix.len().max(first + samples.len()), 0.0);
            mix[first..].iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
        }
        mix
    }

    /// With `--nocapture` it prints each one's peak and loudness.
    #[test]
    fn no_tune_clips_or_clicks_and_all_are_about_as_loud() {
        assert!(Tune::all().len() >= 3);
        for (tune, mood) in Tune::all().iter().flat_map(|tune| MOODS.map(|mood| (tune, mood))) {
            let mix = perform(tune, mood);
            let decibels = 10.0
                * (mix.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
                    / mix.len() as f64)
                    .log10();
            let (highest, steepest) =
                (peak(mix.iter().copied()), peak(mix.windows(2).map(|pair| pair[1] - pair[0])));
            let case = format!(
                "{}, level {}: peak {highest:.2}, steepest {steepest:.2}, {decibels:.1} dBFS",
                tune.name, mood.level
            );
            println!("{case}");
            // Only the drums' noise may jump from one sample to the next.
            let limit = if mood.level == 1 { 0.2 } else { 0.4 };
            assert!(
                highest < 0.9 && steepest < limit && (-23.0..-17.0).contains(&decibels),
                "{case}"
            );
        }
    }

    #[test]
    fn every_bar_is_whole_and_the_music_quickens_and_thickens() {
        for tune in Tune::all() {
            let is_sound = |(root, bar): &(char, String)| {
                white_key(*root).is_some()
                    && bar.len() == STEPS_A_BAR
                    && bar.chars().all(|sign| ".-".contains(sign) || white_key(sign).is_some())
            };
            assert!(tune.bars.iter().all(is_sound), "{}", tune.name);
            assert!(MOODS.map(|mood| tune.step_samples(mood)).is_sorted_by(|a, b| a > b));
            assert!(
                MOODS
                    .map(|mood| (0..32).map(|step| tune.notes(step, mood).len()).sum::<usize>())
                    .is_sorted_by(|a, b| a < b)
            );
        }
    }
}
