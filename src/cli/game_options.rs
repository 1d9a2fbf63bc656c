use std::path::{Path, PathBuf};

use crate::{
    bot::Weights,
    game::Setup,
    rules::Mode,
    store::{Limit, Store, disk},
    text::Error,
};

/// The flags that say which game to play.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct GameOptions {
    /// A mode's name, or a mode file [default: super]
    #[arg(long, value_name = "NAME|FILE")]
    pub mode: Option<PathBuf>,
    /// One of the mode's difficulties [default: normal]
    #[arg(long, value_name = "NAME")]
    pub difficulty: Option<String>,
    /// The starting level, as the mode numbers them [default: the difficulty's]
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    /// The seed of the random pieces [default: 0, or a random one in the window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play the pieces in this file, in place of random ones
    #[arg(short = 'f', long = "pieces", value_name = "PIECE_FILE")]
    pub pieces: Option<PathBuf>,
    /// Start with these rows of `.` and `#` on the floor
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
}

impl GameOptions {
    pub(super) fn setup(&self, store: &Store) -> Result<Setup, Error> {
        self.setup_in(&self.mode(store)?)
    }

    /// The files that it may read.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.mode, &self.pieces, &self.board].into_iter().filter_map(Option::as_deref)
    }

    pub(super) fn mode(&self, store: &Store) -> Result<Mode, Error> {
        self.mode.as_deref().map_or_else(|| Ok(Mode::default()), |wanted| mode(wanted, store))
    }

    pub(super) fn setup_in(&self, mode: &Mode) -> Result<Setup, Error> {
        let mut setup = Setup::new(mode, self.seed.unwrap_or(0));
        if let Some(name) = &self.difficulty {
            setup = setup.with_difficulty(name)?;
        }
        if let Some(level) = self.level {
            setup = setup.with_level(level)?;
        }
        if let Some(path) = &self.pieces {
            setup = disk::load(path, Limit::Large, |text| setup.with_pieces(text.parse()?))?;
        }
        if let Some(path) = &self.board {
            setup = disk::load(path, Limit::Small, |text| setup.with_stack(text.parse()?))?;
        }
        Ok(setup)
    }
}

pub(super) fn mode(wanted: &Path, store: &Store) -> Result<Mode, Error> {
    // A file or a mode of the player's keeps a name that a later built-in mode has too.
    let is_shared = Mode::is_shared_name(&wanted.to_string_lossy());
    if is_shared && wanted.is_file() {
        return disk::load(wanted, Limit::Small, str::parse);
    }
    by_name_or_file(wanted, |name| match Mode::among(Mode::built_in(), name) {
        Ok(mode) if !is_shared => Ok(mode),
        _ => {
            let (modes, refused) = store.modes();
            Mode::among(&Mode::with_variants(&modes), name).inspect_err(|_| {
                refused
                    .iter()
                    .for_each(|error| super::output::remark(format_args!("warning: {error}")))
            })
        }
    })
}

pub(super) fn weights(wanted: &Path) -> Result<Weights, Error> {
    by_name_or_file(wanted, Weights::named)
}

/// A known name wins over a file that happens to share it; `./name` is always the file.
fn by_name_or_file<T: std::str::FromStr<Err = Error>>(
    wanted: &Path,
    named: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let load = || disk::load(wanted, Limit::Small, str::parse);
    if wanted.components().count() > 1 {
        return load();
    }
    named(&wanted.to_string_lossy()).or_else(|error| {
        if wanted.is_file() || wanted.extension().is_some() { load() } else { Err(error) }
    })
}
