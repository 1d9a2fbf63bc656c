//! One board as the panels show it.

use super::{LocalGame, RoundState, names};
use crate::{Game, Standings, formats::KeyProfile};

/// A game as the panels show it, whether played here, played online or watched.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub seat: usize,
    /// Its player's place in the standings.
    pub rank: usize,
    /// Whether the match is over, and its player's team has won.
    pub has_won: bool,
    /// The player's name, or in a solo game the mode's.
    pub name: String,
    /// Whether it is the game on this machine, which may have hints and files.
    pub is_local: bool,
    /// Whether the name is highlighted, as it is for the featured player's team and for a winner.
    pub is_highlighted: bool,
    /// Until play starts, the first piece waits among the previews and nothing is counted.
    pub has_begun: bool,
    /// The wins so far and the wins needed, in a series.
    pub wins: Option<(u32, u32)>,
    pub faults: Option<u32>,
    /// Whose keys play this board, if a person at this machine does.
    pub keys: Option<KeyProfile>,
    /// Its player's ping, or what has become of their connection.
    pub connection: Option<String>,
}

impl<'a> BoardView<'a> {
    /// One for each game. `describe` adds what is known about its player.
    pub fn all(games: &'a [Game], featured: usize, describe: impl Fn(Self) -> Self) -> Vec<Self> {
        let standings = Standings::of(games);
        let team_of = |seat| games[0].setup().match_rules().and_then(|rules| rules.team_of(seat));
        let board = |(seat, game): (usize, &'a Game)| {
            let board = describe(Self {
                game,
                seat,
                rank: standings.places()[seat],
                has_won: standings.is_over() && standings.winner() == team_of(seat),
                name: String::new(),
                is_local: false,
                is_highlighted: team_of(seat) == team_of(featured),
                has_begun: true,
                wins: None,
                faults: None,
                keys: None,
                connection: None,
            });
            if games.len() > 1 { board } else { Self { name: names::mode(game.mode()), ..board } }
        };
        games.iter().enumerate().map(board).collect()
    }

    /// The boards of the game on this machine.
    pub fn of_local(local: &'a LocalGame) -> Vec<Self> {
        Self::all(local.round.session.games(), local.config.own_seat(), |board| {
            board.played_here(local)
        })
    }

    /// The board of the replay that the game on this machine races, if any.
    pub fn of_ghost(local: &'a LocalGame) -> Option<Self> {
        let (name, game) = (local.config.ghost()?.name(), local.round.ghost.as_ref()?.game());
        let own = Self::of_local(local).pop()?;
        Some(Self { game, seat: 1, name, is_local: false, faults: None, keys: None, ..own })
    }

    /// The same under this name, or else its seat's number, with any team.
    pub fn called(self, name: Option<&String>) -> Self {
        let rules = self.game.setup().match_rules();
        let team = rules.and_then(|rules| {
            rules.team_of(self.seat).filter(|&team| rules.members(team).count() > 1)
        });
        let name = name.cloned().unwrap_or_else(|| names::player(self.seat));
        Self { name: team.map_or(name.clone(), |team| names::in_team(&name, team)), ..self }
    }

    fn played_here(self, local: &LocalGame) -> Self {
        let config = &local.config;
        Self {
            name: config.full_name(self.seat),
            is_local: true,
            has_begun: matches!(local.round.state, RoundState::Running | RoundState::Over),
            wins: config
                .is_match()
                .then(|| (local.series.wins(config.team_of(self.seat)), config.first_to)),
            faults: local.round.faults_of(self.seat),
            keys: local
                .round
                .humans()
                .find(|(seat, _)| *seat == self.seat)
                .map(|(_, profile)| profile),
            ..self
        }
    }
}
