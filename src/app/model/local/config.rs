//! What is played, by whom and what for.

use std::sync::Arc;

use super::{Ghost, Player};
use crate::{
    Mode, Setup, Start,
    app::{
        model::{Exercise, journey::Stage, names},
        platform,
    },
    clock,
    formats::{KeyProfile, RankedGame, SavedGame},
};

/// What is to be played, and by whom. It outlasts each game.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    pub setup: Setup,
    /// Whether each new game has the same pieces.
    pub keeps_seed: bool,
    /// One for each of the setup's games.
    pub players: Vec<Player>,
    pub first_to: u32,
    /// Whether the bot plays in the people's place.
    pub demo: bool,
    pub activity: Activity,
}

/// What a game is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    /// An ordinary game, or a stage of the journey.
    Free,
    /// This step of the lesson.
    Lesson(usize),
    Exercise(Exercise),
    /// A game for a server's leaderboard. Its ticket is good for one game only.
    Ranked(Box<RankedGame>),
    /// A race against a replay.
    Race(Arc<Ghost>),
}

impl MatchConfig {
    const VERSUS_COUNTDOWN_MS: u32 = 1500;

    /// Seats one person alone, two people against each other, or one person against several bots.
    pub fn new(setup: Setup) -> Self {
        let is_human = |seat| seat == 0 || setup.players() == 2;
        let player = |seat| if is_human(seat) { Player::Human } else { Player::weakest_bot() };
        let players = (0..setup.players()).map(player).collect();
        Self {
            players,
            setup,
            keeps_seed: false,
            first_to: 2,
            demo: false,
            activity: Activity::Free,
        }
    }

    /// Super, on a fresh seed.
    pub fn of_super() -> Self {
        Self::new(Setup::new(&Mode::default(), clock::fresh_seed()))
    }

    pub fn of_saved(saved: &SavedGame) -> Self {
        let mut config = Self::new(saved.replay.setup().clone());
        config.activity = saved.ranked.clone().map_or(Activity::Free, Activity::Ranked);
        config.keeps_seed = Stage::of(config.setup.mode()).is_some();
        if let Some(series) =
            saved.series.as_ref().filter(|series| series.players.len() == config.players.len())
        {
            let player = |name: &String| Player::built_in(name).unwrap_or(Player::Human);
            (config.players, config.first_to) =
                (series.players.iter().map(player).collect(), series.first_to);
        }
        config
    }

    /// Whether the game leaves a record, a replay and a saved game. The lesson and exercises do
    /// not.
    pub fn is_recorded(&self) -> bool {
        !matches!(self.activity, Activity::Lesson(_) | Activity::Exercise(_))
    }

    pub fn lesson(&self) -> Option<usize> {
        if let Activity::Lesson(step) = self.activity { Some(step) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Activity::Exercise(exercise) = &self.activity { Some(exercise) } else { None }
    }

    pub fn ranked(&self) -> Option<&RankedGame> {
        if let Activity::Ranked(game) = &self.activity { Some(game) } else { None }
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        if let Activity::Race(ghost) = &self.activity { Some(ghost) } else { None }
    }

    /// Names what an opened file has replaced: the mode's pieces, its board or both.
    pub fn opened_files(&self) -> Option<&'static str> {
        Some(match (self.setup.pieces(), self.setup.start()) {
            _ if !self.is_recorded() => return None,
            (None, Start::Usual) => return None,
            (Some(_), Start::Usual) => tr!("pieces"),
            (None, Start::Stack(_)) => tr!("board"),
            (Some(_), Start::Stack(_)) => tr!("pieces-and-board"),
            (_, Start::Position(_)) => tr!("position"),
        })
    }

    /// The same with the mode's own pieces and board.
    pub fn without_files(mut self) -> Self {
        self.setup.reset_start();
        self
    }

    pub fn is_match(&self) -> bool {
        self.players.len() > 1
    }

    /// The players for a match of this size: the present ones if they fit, or else one person and
    /// the weakest bots.
    pub fn players_for(&self, seats: usize) -> Vec<Player> {
        if self.players.len() == seats {
            return self.players.clone();
        }
        [Player::Human].into_iter().chain(vec![Player::weakest_bot(); seats - 1]).collect()
    }

    /// A fresh setup of `mode`, at the present difficulty if that is the mode being played.
    pub fn setup_for(&self, mode: &Mode, seed: u64) -> Setup {
        let mut setup = Setup::new(mode, seed);
        if mode.is_same_game_as(self.setup.mode()) {
            setup.set_difficulty_index(self.setup.difficulty_index());
        }
        setup
    }

    /// The config for the next game, with a new seed unless the seed is kept.
    pub fn again(mut self) -> Self {
        if self.ranked().is_some() {
            self.activity = Activity::Free;
        }
        if !self.keeps_seed {
            self.setup = self.setup.with_seed(clock::fresh_seed());
            let dealt = self.exercise().and_then(|exercise| exercise.setup(self.setup.seed()).ok());
            self.setup = dealt.unwrap_or(self.setup);
        }
        self
    }

    /// The seats that are for people, even while the demo plays them.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| self.players[seat] == Player::Human)
    }

    /// The key profiles in use: one for a single person, or two for a shared keyboard.
    pub fn profiles(&self) -> &'static [KeyProfile] {
        if self.people().count() > 1 { &KeyProfile::PAIR } else { &[KeyProfile::Solo] }
    }

    pub fn profile_of(&self, seat: usize) -> KeyProfile {
        self.profiles()
            [self.people().take_while(|&other| other < seat).count() % self.profiles().len()]
    }

    /// The seat whose game is filed in the records for a match.
    pub fn own_seat(&self) -> usize {
        self.people().next().unwrap_or(0)
    }

    pub fn team_of(&self, seat: usize) -> usize {
        self.setup.match_rules().and_then(|rules| rules.team_of(seat)).unwrap_or(0)
    }

    /// What a player is called on screen.
    pub fn name(&self, seat: usize) -> String {
        let player = &self.players[seat];
        let name = match (player, self.profile_of(seat)) {
            (Player::Human, _) if self.demo => tr!("demo").into(),
            (Player::Human, KeyProfile::Solo) => tr!("you").into(),
            (Player::Human, KeyProfile::Left) => return tr!("left-player").into(),
            (Player::Human, KeyProfile::Right) => return tr!("right-player").into(),
            (Player::Bot(bot), _) => names::bot(*bot),
            (Player::Outside(command_line), _) => {
                let own = platform::OUTSIDE_BOTS.and_then(|bots| (bots.name)(command_line));
                own.unwrap_or_else(|| tr!("outside-bot").into())
            }
        };
        let is_alike = |other: &&Player| match player {
            Player::Bot(_) | Player::Outside(_) => *other == player,
            _ => std::mem::discriminant(*other) == std::mem::discriminant(player),
        };
        if self.players.iter().filter(is_alike).count() > 1 {
            format!("{name} {}", seat + 1)
        } else {
            name
        }
    }

    /// A team's number, or the name of its only player.
    pub fn team_name(&self, team: usize) -> String {
        match Vec::from_iter(
            self.setup.match_rules().into_iter().flat_map(|rules| rules.members(team)),
        )[..]
        {
            [seat] => self.name(seat),
            _ => names::team(team),
        }
    }

    /// A player's name, with their team if they have partners.
    pub fn full_name(&self, seat: usize) -> String {
        let (name, team) = (self.name(seat), self.team_name(self.team_of(seat)));
        if name == team { name } else { names::in_team(&name, self.team_of(seat)) }
    }

    /// Each team once, in the order of the seats.
    pub fn teams(&self) -> impl Iterator<Item = usize> {
        let is_first =
            |&seat: &usize| (0..seat).all(|other| self.team_of(other) != self.team_of(seat));
        (0..self.players.len()).filter(is_first).map(|seat| self.team_of(seat))
    }

    pub fn countdown_ms(&self) -> u32 {
        let least = if self.is_match() { Self::VERSUS_COUNTDOWN_MS } else { 0 };
        self.setup.mode().countdown_ms().max(least)
    }
}
