use std::path::{Path, PathBuf};

use super::shared::Source;
use crate::{
    Game, Mode, Setup,
    bot::Weights,
    store::{Limit, Store, disk},
    study::{Diagram, Pattern},
    text::Error,
};

/// The flags that say which game to play.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct GameOptions {
    /// A mode's name, or a mode file [default: super, or that of --position]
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
    /// Start from a fumen, a link, a position file or a board file
    #[arg(long, value_name = "TEXT|FILE", conflicts_with = "board")]
    pub position: Option<PathBuf>,
    /// The page, counted from 1 [default: a fumen's first, or the one that a link was made on]
    #[arg(long, value_name = "N", requires = "position", value_parser = clap::value_parser!(u32).range(1..))]
    pub page: Option<u32>,
    /// The first pieces, such as TIO; of a pattern, the seed picks one queue
    #[arg(long, value_name = "LETTERS")]
    pub queue: Option<String>,
    /// The piece in the hold
    #[arg(long, value_name = "LETTER")]
    pub hold: Option<String>,
}

impl GameOptions {
    pub(super) fn setup(&self, store: &Store) -> Result<Setup, Error> {
        self.setup_with(store, Ok)
    }

    /// Like [`Self::setup`], but passes the mode through `adapt` first.
    pub(super) fn setup_with(
        &self,
        store: &Store,
        adapt: impl FnOnce(Mode) -> Result<Mode, Error>,
    ) -> Result<Setup, Error> {
        let (setup, diagram) = self.start(store, Mode::default(), adapt)?;
        diagram.map_or(Ok(setup.clone()), |diagram| diagram.start(setup))
    }

    /// The files that these flags may read.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let paths = [&self.mode, &self.pieces, &self.board, &self.position];
        paths.into_iter().filter_map(Option::as_deref)
    }

    /// Returns the game's setup, and separately any position, queue and hold to start from.
    pub(super) fn start(
        &self,
        store: &Store,
        usual: Mode,
        adapt: impl FnOnce(Mode) -> Result<Mode, Error>,
    ) -> Result<(Setup, Option<Diagram>), Error> {
        self.start_from(self.source()?, false, store, usual, adapt)
    }

    /// Reads `--position`. Call it only once, since it may read standard input.
    pub(super) fn source(&self) -> Result<Option<Source>, Error> {
        self.position.as_deref().map(Source::read).transpose()
    }

    /// The page, counted from 0.
    pub(super) fn page(&self) -> Option<usize> {
        self.page.map(|page| page as usize - 1)
    }

    /// Like [`Self::start`], for a caller that has read the source and may bring its own queue.
    pub(super) fn start_from(
        &self,
        source: Option<Source>,
        has_other_queue: bool,
        store: &Store,
        usual: Mode,
        adapt: impl FnOnce(Mode) -> Result<Mode, Error>,
    ) -> Result<(Setup, Option<Diagram>), Error> {
        let mode = adapt(match (&self.mode, &source) {
            (Some(wanted), _) => mode(wanted, store)?,
            (None, Some(source)) => source.mode(usual),
            (None, None) => usual,
        })?;
        let has_other_queue = has_other_queue || self.queue.is_some();
        let diagram = source.map(|source| source.diagram(self.page(), &mode, has_other_queue));
        let diagram = diagram.transpose().map_err(|error| {
            let file = self.position.iter().filter(|path| path.is_file());
            file.fold(error, |error, path| error.in_file(path.display()))
        })?;
        let rules = diagram.as_ref().map(|diagram| diagram.base_setup().clone());
        let setup = self.refine(rules.unwrap_or_else(|| Setup::new(&mode, 0)))?;
        let mut diagram = match diagram {
            None if self.queue.is_none() && self.hold.is_none() => return Ok((setup, None)),
            diagram => diagram.unwrap_or_else(|| board_of(&setup)),
        };
        let in_flag = |flag: &'static str| move |error: Error| error.in_file(flag);
        if let Some(queue) = &self.queue {
            diagram.queue = Pattern::parse(queue, &mode).map_err(in_flag("--queue"))?;
        }
        if let Some(piece) = &self.hold {
            if !mode.allows(crate::Command::Hold) {
                return Err(Error::new("this mode has no hold").in_file("--hold"));
            }
            diagram.position.set_held(Pattern::piece(piece, &mode).map_err(in_flag("--hold"))?);
        }
        Ok((setup, Some(diagram)))
    }

    fn refine(&self, setup: Setup) -> Result<Setup, Error> {
        let mut setup = setup.with_seed(self.seed.unwrap_or(0));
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

/// A diagram of a game's starting board, without any pieces.
pub(super) fn board_of(setup: &Setup) -> Diagram {
    let mut diagram = Diagram::new(setup.mode());
    *diagram.position.board_mut() = Game::start(setup).board().clone();
    diagram
}

pub(super) fn mode(wanted: &Path, store: &Store) -> Result<Mode, Error> {
    // If a newer built-in mode has the same name as the player's file or mode, the player's wins.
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
                    .for_each(|error| super::output::print_note(format_args!("warning: {error}")))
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
