//! The commands that open the window.

use std::path::{Path, PathBuf};

use super::{
    game_options::GameOptions,
    match_options::MatchOptions,
    output::{CliResult, Output},
};
use crate::{Session, protocol::Link, store::Store, text::Error};

const WITHOUT_A_WINDOW: &str = "These commands need no window: `polyfall run`, `polyfall pieces`, `polyfall bot`, and the others in `polyfall --help`";

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Let the bot play
    #[arg(long)]
    demo: bool,
    /// Play against human, easy, normal, hard, best, a pace such as hard@2.5, or "tbp:PROGRAM ARGS"; repeat it for up to seven
    #[arg(long, value_name = "OPPONENT")]
    versus: Vec<String>,
    #[command(flatten)]
    rules: MatchOptions,
}

#[cfg(feature = "app")]
impl Options {
    pub(super) fn run(self, store: &Store, folder: Option<PathBuf>) -> CliResult {
        let (setup, diagram) = self.game.start(store, crate::Mode::default(), Ok)?;
        let mut setup =
            diagram.as_ref().map_or(Ok(setup.clone()), |diagram| diagram.start(setup))?;
        if !self.versus.is_empty() {
            setup = setup.with_match_rules(self.rules.for_players(1 + self.versus.len())?);
        } else if self.rules != MatchOptions::default() {
            return Err(Error::new(
                "--teams and --targeting need opponents; name them with --versus",
            )
            .into());
        }
        // Versus waits for a key, so that both players can read theirs first.
        let starts_at_once = self.demo
            || (self.versus.is_empty()
                && [&self.game.mode, &self.game.pieces, &self.game.position]
                    .iter()
                    .any(|flag| flag.is_some()));
        let mut launch = crate::app::Launch::new().with_setup(setup.clone());
        launch.keeps_seed = self.game.seed.is_some();
        launch.starts_at_once = starts_at_once;
        launch.demo = self.demo;
        if self.versus.is_empty() && !self.demo {
            launch.puzzle = diagram.filter(|diagram| diagram.task.is_some()).map(Box::new);
        }
        launch.names_a_game = !self.versus.is_empty() || self.game != GameOptions::default();
        if !self.versus.is_empty() {
            launch.set_opponents(&self.versus)?;
        }
        open(launch, folder)
    }
}

#[cfg(feature = "app")]
pub(super) fn open(mut launch: crate::app::Launch, folder: Option<PathBuf>) -> CliResult {
    launch.folder = folder;
    crate::app::run(launch).map_err(|cause| {
        #[cfg(windows)]
        if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
            // After a double click there is no console to print to.
            let text = format!("Polyfall cannot open its window: {cause}.");
            rfd::MessageDialog::new().set_title("Polyfall").set_description(text).show();
        }
        Error::new(format!("cannot open a window: {cause}.\n{WITHOUT_A_WINDOW}.")).into()
    })
}

#[cfg(not(feature = "app"))]
impl Options {
    pub(super) fn run(self, _store: &Store, _folder: Option<PathBuf>) -> CliResult {
        without_a_window()
    }
}

#[cfg(not(feature = "app"))]
fn without_a_window() -> CliResult {
    Err(Error::new(format!("this build has no window.\n{WITHOUT_A_WINDOW}.")).into())
}

#[cfg(not(feature = "app"))]
pub(super) fn join(_link: Link, _name: Option<String>, _folder: Option<PathBuf>) -> CliResult {
    without_a_window()
}

#[cfg(feature = "app")]
pub(super) fn join(link: Link, name: Option<String>, folder: Option<PathBuf>) -> CliResult {
    let mut launch = crate::app::Launch::new();
    (launch.link, launch.name) = (Some(link), name);
    open(launch, folder)
}

pub(super) fn replay(
    path: &Path,
    player: Option<u8>,
    folder: Option<PathBuf>,
    output: Output,
) -> CliResult {
    let session = super::shared::replay(path, player, Session::watch)?;
    #[cfg(feature = "app")]
    if !output.json {
        let mut launch = crate::app::Launch::new();
        launch.replay = Some(session);
        return open(launch, folder);
    }
    drop(folder);
    super::run::report(&session, output)
}
