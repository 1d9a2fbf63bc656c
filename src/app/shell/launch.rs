//! What the game is asked to start with, by the command line, a link or another program.

use std::path::PathBuf;

use crate::{
    Mode, Session, Setup,
    app::{
        model::{MatchConfig, Player},
        platform::{self, PageAddress},
    },
    clock,
    lan::Lan,
    protocol::Link,
    store::Store,
    study::Diagram,
    text::{Error, quoted},
};

/// How the app starts. The default is Super on a random seed, waiting for a key.
#[derive(Debug, Default)]
pub struct Launch {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) setup: Option<Setup>,
    pub(crate) keeps_seed: bool,
    pub(crate) starts_at_once: bool,
    pub(crate) demo: bool,
    /// Who sits at the setup's games, if not the usual ones.
    pub(super) players: Option<Vec<Player>>,
    /// Whether a particular game was asked for, which an unfinished one must not override.
    pub(crate) names_a_game: bool,
    /// The page's address, in a browser. It may be left over from long ago.
    pub(crate) address: Option<String>,
    pub(crate) replay: Option<Session>,
    /// A position with a task, to be played in place of the setup.
    pub(crate) puzzle: Option<Box<Diagram>>,
    /// The server, and perhaps the room, to go to.
    pub(crate) link: Option<Link>,
    /// The player's name on that server, in place of the name in the settings.
    pub(crate) name: Option<String>,
    /// A link with a position or a replay in it.
    pub(crate) shared: Option<String>,
    /// The name and the contents of each file to be opened, as if it were dropped on the window.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// Where to announce and look for games. Inside another program, that is nowhere.
    pub(crate) lan: Option<Lan>,
    pub(crate) is_silent: bool,
    /// The user's languages, best first. Inside another program there are none, which means
    /// English.
    pub(crate) locales: Vec<String>,
    /// Errors in the link or the flags, to show at the start.
    pub(crate) errors: Vec<String>,
}

impl Launch {
    /// Super on a random seed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps bindings, settings and records in `folder`, and not in the user's own.
    #[must_use]
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Starts with this game. Each new game keeps its seed.
    #[must_use]
    pub fn with_setup(self, setup: Setup) -> Self {
        Self { setup: Some(setup), keeps_seed: true, ..self }
    }

    /// Never opens a sound device.
    #[must_use]
    pub fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    /// Seats a person against these: `human`, a bot's strength, or an outside bot's command line.
    ///
    /// # Errors
    ///
    /// Fails on an unknown name, or on too many players.
    pub fn set_opponents(&mut self, names: &[String]) -> Result<(), Error> {
        let player = |name: &String| match platform::OUTSIDE_BOTS
            .and_then(|bots| name.strip_prefix(bots.prefix))
        {
            Some(command_line) => Ok(Player::Outside(command_line.into())),
            None => Player::built_in(name),
        };
        self.players = Some(Player::against(names.iter().map(player))?);
        Ok(())
    }

    pub(crate) fn from_page(page: PageAddress) -> Self {
        let query = page.query.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let mut launch = Self::from_link(query, &Store::new(None).modes().0);
        match page.link.transpose() {
            Ok(link) => launch.link = link,
            Err(error) => launch.errors.push(format!("In the link: {error}")),
        }
        Self { address: Some(page.whole), ..launch }
    }

    /// Reads the names and values of a link's query. A bad value is left out and reported.
    fn from_link<'a>(query: impl Iterator<Item = (&'a str, &'a str)>, modes: &[Mode]) -> Self {
        let (query, mut errors): (Vec<_>, _) = (query.collect(), Vec::new());
        let value = |wanted: &str| {
            query
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| *value)
        };
        let mut note = |error: Error| errors.push(format!("In the link: {error}"));
        let mode = value("mode").and_then(|name| {
            Mode::among(&Mode::with_variants(modes), name).map_err(&mut note).ok()
        });
        let not_a_seed =
            |text| Error::new(format!("the seed {} is not a whole number", quoted(text)));
        let seed =
            value("seed").and_then(|text| text.parse().map_err(|_| note(not_a_seed(text))).ok());
        let is_specific = mode.is_some() || seed.is_some() || value("versus").is_some();
        let mut setup = Setup::new(&mode.unwrap_or_default(), seed.unwrap_or(0));
        if let Some(name) = value("difficulty") {
            setup = setup.clone().with_difficulty(name).map_err(&mut note).unwrap_or(setup);
        }
        if let Some(text) = value("level") {
            let level = text.parse().map_err(|_| {
                Error::new(format!("the level {} is not a whole number", quoted(text)))
            });
            setup = level
                .and_then(|level| setup.clone().with_level(level))
                .map_err(&mut note)
                .unwrap_or(setup);
        }
        let players = value("versus").and_then(|names| {
            Player::against(names.split(',').map(|name| Player::built_in(name.trim())))
                .map_err(&mut note)
                .ok()
        });
        if let Some(Ok(rules)) =
            players.as_ref().map(|players| crate::MatchRules::free_for_all(players.len()))
        {
            setup = setup.with_match_rules(rules);
        }
        let demo = value("demo").is_some();
        Self {
            setup: Some(setup),
            keeps_seed: seed.is_some(),
            starts_at_once: demo,
            demo,
            players,
            names_a_game: is_specific,
            errors,
            ..Self::new()
        }
    }

    pub(super) fn config(&self) -> MatchConfig {
        let setup =
            self.setup.clone().unwrap_or_else(|| Setup::new(&Mode::default(), clock::fresh_seed()));
        let usual = MatchConfig::new(setup);
        let players = self.players.clone().unwrap_or_else(|| usual.players.clone());
        MatchConfig { players, keeps_seed: self.keeps_seed, demo: self.demo, ..usual }.again()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_keeps_its_good_values_and_can_never_start_a_program() {
        let query = [("mode", "sprnt"), ("seed", "42"), ("versus", "tbp:rm"), ("utm_source", "x")];
        let launch = Launch::from_link(query.into_iter(), Mode::built_in());
        assert_eq!(
            (launch.config().setup.seed(), launch.config().players),
            (42, vec![Player::Human])
        );
        assert_eq!(launch.errors[0], "In the link: unknown mode `sprnt`; did you mean `sprint`?");
        assert_eq!(launch.errors.len(), 2);
    }

    #[test]
    fn an_unfinished_game_is_not_offered_over_flags_that_ask_for_another() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("resume.ron"),
            include_str!("../../../tests/samples/resume-1.ron"),
        )
        .unwrap();
        let versus = Setup::new(&Mode::named("marathon").unwrap(), 1)
            .with_match_rules(crate::MatchRules::default());
        for (address, is_offered) in [(None, false), (Some("?versus=human".into()), true)] {
            let launch = Launch { address, names_a_game: true, ..Launch::new() }
                .with_folder(folder.path())
                .with_setup(versus.clone())
                .silent();
            assert_eq!(
                crate::app::App::new(&egui::Context::default(), launch)
                    .model
                    .screen
                    .dialog
                    .is_some(),
                is_offered
            );
        }
    }

    #[test]
    fn a_puzzle_is_played_with_its_task() {
        let (folder, mut launch) = (tempfile::tempdir().unwrap(), Launch::new().silent());
        launch.puzzle =
            Some(Box::new(include_str!("../../../tests/samples/diagram-1.ron").parse().unwrap()));
        let app =
            crate::app::App::new(&egui::Context::default(), launch.with_folder(folder.path()));
        let exercise = app.model.local.config.exercise().unwrap();
        assert_eq!(exercise.diagram().unwrap().task, Some(crate::study::Task::PerfectClear));
    }

    #[test]
    fn a_link_takes_every_mode_of_the_menu_and_several_opponents() {
        let query = [("mode", "line-unbuffered"), ("versus", "easy, hard")];
        let config = Launch::from_link(query.into_iter(), Mode::built_in()).config();
        assert_eq!(
            (config.setup.mode().title(), config.name(2)),
            ("Line, unbuffered", "Hard bot".into())
        );
    }
}
