//! Who can sit at a game on this machine.

use super::BuiltInBot;
use crate::{MatchRules, bot::Strength, formats::KeyProfile, text::Error};

/// Who plays one seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    Human,
    Bot(BuiltInBot),
    /// Somebody else's bot, by the command line that starts it.
    Outside(String),
}

impl Player {
    /// What fills a seat that nobody has chosen for.
    pub fn weakest_bot() -> Self {
        Self::Bot(BuiltInBot::new(&Strength::all()[0]))
    }

    /// Fails if there are more people than sets of keys.
    pub fn check_people(players: &[Self]) -> Result<(), Error> {
        if players.iter().filter(|&player| *player == Self::Human).count() > KeyProfile::PAIR.len()
        {
            return Err(Error::new(tr!("two-at-most")));
        }
        Ok(())
    }

    /// The players of a match between a person and these.
    pub fn against(
        opponents: impl IntoIterator<Item = Result<Self, Error>>,
    ) -> Result<Vec<Self>, Error> {
        let players =
            [Ok(Self::Human)].into_iter().chain(opponents).collect::<Result<Vec<_>, _>>()?;
        MatchRules::check_seats(players.len())?;
        Self::check_people(&players).map(|()| players)
    }

    /// Reads a name from a file or a link. Such a name must never start a program, so outside bots
    /// are unknown here.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        if name.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else {
            name.parse().map(Self::Bot)
        }
    }

    /// The name in the records, which leaves out an outside bot's command line.
    pub fn recorded_name(&self) -> String {
        if let Self::Outside(_) = self { "tbp".into() } else { self.saved_name() }
    }

    /// The name in a saved game, where our best bot replaces an outside one.
    pub fn saved_name(&self) -> String {
        match self {
            Self::Human => "human".into(),
            Self::Bot(bot) => bot.to_string(),
            Self::Outside(_) => Strength::best().name.clone(),
        }
    }
}
