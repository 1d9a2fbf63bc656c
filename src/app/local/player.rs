use crate::{bot::Strength, input::KeyProfile, rules::MatchRules, text::Error};

/// Who plays one seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Player {
    Human,
    Bot(&'static Strength),
    /// A command line that the user has typed.
    #[cfg(not(target_arch = "wasm32"))]
    Outside(String),
}

impl Player {
    /// From a name that the user has given.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        name.strip_prefix(crate::tbp::PREFIX).map_or_else(
            || Self::built_in(name),
            |command_line| Ok(Self::Outside(command_line.into())),
        )
    }

    /// What fills a seat that nobody has chosen for.
    pub(in crate::app) fn weakest_bot() -> Self {
        Self::Bot(&Strength::all()[0])
    }

    /// Fails if there are more people than sets of keys.
    pub(in crate::app) fn check_people(players: &[Self]) -> Result<(), Error> {
        if players.iter().filter(|&player| *player == Self::Human).count() > KeyProfile::PAIR.len()
        {
            return Err(Error::new(tr!("two-at-most")));
        }
        Ok(())
    }

    /// The players of a match between a person and these.
    pub(crate) fn against(
        opponents: impl IntoIterator<Item = Result<Self, Error>>,
    ) -> Result<Vec<Self>, Error> {
        let players =
            [Ok(Self::Human)].into_iter().chain(opponents).collect::<Result<Vec<_>, _>>()?;
        MatchRules::check_seats(players.len())?;
        Self::check_people(&players).map(|()| players)
    }

    /// From a name in a file or a link, which must never start a program.
    pub(in crate::app) fn built_in(name: &str) -> Result<Self, Error> {
        if name.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else {
            Strength::named(name).map(Self::Bot)
        }
    }

    /// Our best bot stands in for an outside one.
    pub(in crate::app) fn saved_name(&self) -> String {
        match self {
            Self::Human => "human".into(),
            Self::Bot(strength) => strength.name.clone(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Outside(_) => Strength::best().name.clone(),
        }
    }
}
