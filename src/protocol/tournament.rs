//! A tournament as the members of its room see it.

use serde::{Deserialize, Serialize};

pub(crate) const MIN_ENTRANTS: usize = 3;
pub(crate) const MAX_ENTRANTS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    #[default]
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    Swiss,
}

impl Format {
    pub(crate) fn is_elimination(self) -> bool {
        matches!(self, Self::SingleElimination | Self::DoubleElimination)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seeding {
    #[default]
    Lot,
    Rating,
    Qualifying,
}

/// The host's choices for a tournament. The mode and the kind of match are the room's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TournamentRules {
    pub format: Format,
    pub seeding: Seeding,
    /// The wins that a match needs, from the last round backwards. The last number also holds for
    /// all earlier rounds.
    pub first_to: Vec<u32>,
}

impl Default for TournamentRules {
    fn default() -> Self {
        Self { format: Format::default(), seeding: Seeding::default(), first_to: vec![2, 1] }
    }
}

impl TournamentRules {
    pub(crate) fn wins_needed(&self, rounds_left: u32) -> u32 {
        self.first_to.get(rounds_left as usize).or(self.first_to.last()).copied().unwrap_or(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TournamentPhase {
    /// Players are entering, and the host has not started it.
    #[default]
    Entry,
    /// The qualifying run is on, or the ratings are being looked up.
    Seeding,
    Playing,
    Finished,
}

/// A part of the bracket. Only double elimination has more than `Main`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Section {
    #[default]
    Main,
    Losers,
    GrandFinal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MatchStatus {
    /// A player is not known yet, or has another match first.
    #[default]
    Waiting,
    /// Its players have been told that they are next, or are between two games.
    Called,
    Playing,
    Played,
    /// It was decided without being played to its end.
    Walkover,
    /// The host has set its result.
    Corrected,
    /// It lacks a player, and is never played.
    Bye,
}

/// One player's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// The player's index. Once the draw is made, 0 is the top seed.
    pub id: usize,
    pub name: String,
    /// The player's number as a member of the room, or 0 if they have been removed.
    pub member: u32,
    pub bot: bool,
    pub connected: bool,
    /// Whether they have withdrawn, or have not turned up.
    pub withdrawn: bool,
    pub eliminated: bool,
    pub place: usize,
    pub wins: u32,
    pub losses: u32,
    pub games_won: u32,
    pub games_lost: u32,
}

impl Standing {
    pub(crate) fn is_still_in(&self) -> bool {
        !self.withdrawn && !self.eliminated
    }
}

/// One match of a tournament, which is a series of games between two players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchSummary {
    pub id: usize,
    pub section: Section,
    /// Counted from 1 in each section.
    pub round: u32,
    pub rounds_left: u32,
    pub players: [Option<usize>; 2],
    pub wins: [u32; 2],
    pub first_to: u32,
    pub status: MatchStatus,
    pub winner: Option<usize>,
    /// The match that the winner plays next, in an elimination.
    pub next: Option<usize>,
    /// When its next game starts, on the server's clock.
    pub starts_at: Option<u64>,
    /// When a player who has not turned up loses it.
    pub forfeit_at: Option<u64>,
}

impl MatchSummary {
    /// Whether it is still to be decided.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.status, MatchStatus::Waiting | MatchStatus::Called | MatchStatus::Playing)
    }
}

/// A tournament's state. As a message, it lists only the players and matches that have changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentState {
    pub id: u64,
    pub rules: TournamentRules,
    pub phase: TournamentPhase,
    pub paused: bool,
    /// Whether the database lacks the latest changes.
    pub unsaved: bool,
    /// Whether there is a place for another player.
    pub takes_entries: bool,
    pub player_count: usize,
    pub match_count: usize,
    pub players: Vec<Standing>,
    pub matches: Vec<MatchSummary>,
}

impl TournamentState {
    /// Applies a message to the state before it.
    pub(crate) fn updated(self, mut update: Self) -> Self {
        let players = update.player_count.min(MAX_ENTRANTS);
        update.players = merge(self.players, update.players, players, |one| one.id);
        update.matches = merge(self.matches, update.matches, update.match_count, |one| one.id);
        update
    }

    pub(crate) fn is_under_way(&self) -> bool {
        matches!(self.phase, TournamentPhase::Seeding | TournamentPhase::Playing)
    }

    pub(crate) fn player_of(&self, member: u32) -> Option<&Standing> {
        self.players.iter().find(|player| player.member == member)
    }

    /// Whether at least half of the people who are still in are present. If not, the network or the
    /// server has failed, and nobody is to lose by it.
    pub(crate) fn has_quorum(&self, is_present: impl Fn(&Standing) -> bool) -> bool {
        let people = self.players.iter().filter(|player| player.is_still_in() && !player.bot);
        2 * people.clone().filter(|player| is_present(player)).count() >= people.count()
    }

    /// A player's place. In an elimination they have none until they are out, or have won.
    pub(crate) fn place_of(&self, player: &Standing) -> Option<usize> {
        let is_open = self.rules.format.is_elimination() && self.phase != TournamentPhase::Finished;
        (self.match_count > 0 && (player.eliminated || !is_open)).then_some(player.place)
    }

    /// The players, best first.
    pub(crate) fn ranking(&self) -> Vec<&Standing> {
        let mut players = Vec::from_iter(&self.players);
        crate::sort::by_key(&mut players, |player| player.place);
        players
    }
}

fn merge<T>(mut all: Vec<T>, changed: Vec<T>, count: usize, id: fn(&T) -> usize) -> Vec<T> {
    for item in changed {
        match all.get_mut(id(&item)) {
            Some(old) => *old = item,
            None => all.push(item),
        }
    }
    all.truncate(count);
    all
}

/// Which of a tournament's games a member is sent while they have none of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Watch {
    #[default]
    Nothing,
    Closest,
    Match(usize),
}
