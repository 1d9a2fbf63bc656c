//! The player's own modes. Where two have one name, both are kept and the second is numbered.

use super::{Limit, Store};
use crate::{Mode, sort, text::Error};

/// The prefix of the files of modes that were saved in the app. It also avoids the names that
/// Windows reserves.
const SAVED_HERE: &str = "modes/own-";

/// A mode under the name that the menu gives it, with the files that hold it.
struct OwnMode {
    mode: Mode,
    files: Vec<String>,
}

/// Renames a mode to the first free one of `Name (2)`, `Name (3)` and so on. An identical mode in
/// `known` does not take a name.
fn numbered(mode: &Mode, known: &[Mode]) -> Result<Mode, Error> {
    let with = |text: &str, number: u32| {
        let suffix = format!(" ({number})");
        String::from_iter(text.chars().take(Mode::LONGEST_NAME - suffix.len())) + &suffix
    };
    for number in 2.. {
        let candidate = mode.renamed(&with(mode.name(), number), &with(mode.title(), number))?;
        if Mode::among(known, candidate.name()).map_or(true, |rival| rival == candidate) {
            return Ok(candidate);
        }
    }
    unreachable!("only so many names are taken")
}

impl Store {
    /// The built-in modes and then the user's own, with a complaint for each that was refused.
    pub(crate) fn modes(&self) -> (Vec<Mode>, Vec<Error>) {
        let (own, refused) = self.own_modes();
        let own = own.into_iter().map(|own| own.mode);
        (Mode::built_in().iter().cloned().chain(own).collect(), refused)
    }

    fn own_modes(&self) -> (Vec<OwnMode>, Vec<Error>) {
        let mut files = self.list("modes");
        // Modes that were saved here come first, so that they keep their names and the others are
        // numbered.
        sort::by_key(&mut files, |file| {
            if file.starts_with(SAVED_HERE) { file.len() } else { usize::MAX }
        });
        let (mut read, mut refused) = (Vec::new(), Vec::new());
        for file in files {
            match self.load(&file, Limit::Small, read_own) {
                Ok(mode) => read.extend(mode.map(|mode| (mode, file))),
                Err(error) => refused.push(error),
            }
        }
        let mut known = Vec::from_iter(read.iter().map(|(mode, _)| mode.clone()));
        let mut own = Vec::<OwnMode>::new();
        for (mut mode, file) in read {
            let is_rival = |other: &OwnMode| other.mode.name().eq_ignore_ascii_case(mode.name());
            if own.iter().any(|other| is_rival(other) && other.mode != mode) {
                mode = numbered(&mode, &known).unwrap_or(mode);
                known.push(mode.clone());
            }
            match own.iter_mut().find(|other| other.mode == mode) {
                Some(same) => same.files.push(file),
                None => own.push(OwnMode { mode, files: vec![file] }),
            }
        }
        sort::by_key(&mut own, |own| own.mode.name().to_lowercase());
        (own, refused)
    }

    /// Writes a mode's text to a new file, and returns that file's name.
    #[cfg(feature = "app")]
    pub(crate) fn write_mode(&self, name: &str, text: &str) -> Result<String, Error> {
        let stem = name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let mut files = (1..).map(|number| match number {
            1 => format!("{SAVED_HERE}{stem}.ron"),
            _ => format!("{SAVED_HERE}{stem}-{number}.ron"),
        });
        let file = files.find(|file| !self.exists(file)).unwrap_or_default();
        self.write(&file, text).map(|()| file)
    }

    /// Keeps a mode from elsewhere, under a number if another has its name. Returns it as kept.
    #[cfg(feature = "app")]
    pub(crate) fn keep_mode(&self, text: &str) -> Result<Mode, Error> {
        let (mode, known): (Mode, _) = (text.parse()?, self.modes().0);
        let is_taken = read_own(text).is_err()
            || Mode::among(&known[Mode::built_in().len()..], mode.name()).is_ok();
        let kept = if is_taken && !known.contains(&mode) {
            numbered(&mode, &known)?
        } else {
            mode.clone()
        };
        if !known.contains(&kept) {
            let text = if kept == mode { text.into() } else { kept.to_string() };
            self.write_mode(kept.name(), &text)?;
        }
        Ok(kept)
    }

    /// The files that hold one of the player's own modes.
    #[cfg(feature = "app")]
    pub(crate) fn files_of_mode(&self, mode: &Mode) -> Vec<String> {
        let own = self.own_modes().0.into_iter().find(|own| own.mode == *mode);
        own.map(|own| own.files).unwrap_or_default()
    }
}

fn read_own(text: &str) -> Result<Mode, Error> {
    let mode: Mode = text.parse()?;
    if Mode::among(Mode::built_in(), mode.name()).is_ok() && !Mode::is_shared_name(mode.name()) {
        let cause = format!("there is already a mode called `{}`; change its `name`", mode.name());
        return Err(Error::new(cause));
    }
    Ok(mode)
}
