//! What the coach keeps: the imported rounds, the review of each game, and progress in drills.

use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    jobs::Reviewed,
    sort,
    study::{
        MistakeKind,
        drill::{DrillKind, Schedule, Skill},
    },
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coaching {
    version: u32,
    /// Which name in the imported rounds is the player's, once they have said.
    #[serde(default)]
    pub player: Option<String>,
    /// Oldest first.
    #[serde(default)]
    pub imported: Vec<ImportedRound>,
    /// Oldest first.
    #[serde(default)]
    pub reviews: Vec<GameReview>,
    #[serde(default)]
    pub cards: Vec<Card>,
    #[serde(default)]
    pub skills: Vec<(DrillKind, Skill)>,
    /// The seconds of workout on each day, counted from 1970.
    #[serde(default)]
    pub workouts: BTreeMap<u64, u64>,
}

/// A round of another game, which is now one of our replays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ImportedRound {
    /// It names the replay's file. Being a number, it cannot be a path.
    pub id: u64,
    /// When its match was played, in seconds since 1970.
    pub at: u64,
    /// Its place in the match, counted from 1.
    pub number: usize,
    pub players: Vec<String>,
    pub winner: Option<usize>,
}

/// The review of one seat of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameReview {
    /// The id of a record or of an imported round.
    pub game: u64,
    pub at: u64,
    /// The player's name, if the game was imported.
    pub name: Option<String>,
    pub reviewed: Reviewed,
}

/// One of the player's own mistakes, which comes back at growing intervals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// The game, the seat and the index of the move.
    pub source: (u64, usize, usize),
    pub kind: MistakeKind,
    /// The position as a diagram file, which outlasts the game's replay.
    pub diagram: String,
    /// Whether it is judged as a move against an opponent.
    pub is_versus: bool,
    pub schedule: Schedule,
}

impl Default for Coaching {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            player: None,
            imported: Vec::new(),
            reviews: Vec::new(),
            cards: Vec::new(),
            skills: Vec::new(),
            workouts: BTreeMap::new(),
        }
    }
}

impl ImportedRound {
    pub fn seat_of(&self, name: Option<&str>) -> Option<usize> {
        self.players.iter().position(|player| Some(player.as_str()) == name)
    }

    pub fn replay_name(&self) -> String {
        format!("imported/{:016x}.ron", self.id)
    }
}

impl GameReview {
    /// Whether it is of the player, who has this name in imported rounds.
    fn is_of(&self, own_name: Option<&str>) -> bool {
        self.name.is_none() || self.name.as_deref() == own_name
    }
}

impl Coaching {
    const VERSION: u32 = 1;
    /// The profile is of this many of the latest games.
    pub const REVIEWS_KEPT: usize = 200;
    const CARDS_KEPT: usize = 100;
    pub const WORKOUT_SECONDS: u64 = 600;

    /// The names in the imported rounds, the most frequent first.
    pub fn names(&self) -> Vec<&str> {
        let mut counts = Vec::<(&str, u64)>::new();
        for name in self.imported.iter().flat_map(|round| &round.players) {
            match counts.iter_mut().find(|(known, _)| known == name) {
                Some((_, count)) => *count += 1,
                None => counts.push((name, 1)),
            }
        }
        sort::by_key(&mut counts, |&(_, count)| u64::MAX - count);
        counts.into_iter().map(|(name, _)| name).collect()
    }

    /// The player's name in the imported rounds. Until they choose, it is the most frequent.
    pub fn own_name(&self) -> Option<&str> {
        self.player.as_deref().or_else(|| self.names().first().copied())
    }

    pub fn add_round(&mut self, round: ImportedRound) {
        if self.imported.iter().all(|known| known.id != round.id) {
            let place = self.imported.partition_point(|known| known.at <= round.at);
            self.imported.insert(place, round);
        }
    }

    /// Also forgets their reviews. Mistakes that are being drilled stay.
    pub fn remove_rounds(&mut self, ids: &[u64]) {
        self.imported.retain(|round| !ids.contains(&round.id));
        self.reviews.retain(|review| !ids.contains(&review.game));
        self.player.take_if(|name| self.imported.iter().all(|round| !round.players.contains(name)));
    }

    /// The reviews of the player's own games, oldest first.
    pub fn own_reviews(&self) -> impl DoubleEndedIterator<Item = &GameReview> {
        let name = self.own_name();
        self.reviews.iter().filter(move |review| review.is_of(name))
    }

    pub fn review_of(&self, game: u64, name: Option<&str>) -> Option<&GameReview> {
        self.reviews.iter().find(|review| review.game == game && review.name.as_deref() == name)
    }

    /// Past the limit, the reviews of other people go first, and then the oldest.
    pub fn add_review(&mut self, review: GameReview) {
        if self.review_of(review.game, review.name.as_deref()).is_none() {
            // Games are reviewed from the latest back, and the rounds of a match share their time.
            let place = self.reviews.partition_point(|known| known.at < review.at);
            self.reviews.insert(place, review);
        }
        if self.reviews.len() > Self::REVIEWS_KEPT {
            let own = self.own_name();
            let dropped = self.reviews.iter().position(|review| !review.is_of(own)).unwrap_or(0);
            self.reviews.remove(dropped);
        }
    }

    pub fn card(&self, source: (u64, usize, usize)) -> Option<&Card> {
        self.cards.iter().find(|card| card.source == source)
    }

    /// Adds or replaces a card. Past the limit, the one that is known best goes.
    pub fn put_card(&mut self, card: Card) {
        self.cards.retain(|known| known.source != card.source);
        self.cards.push(card);
        sort::by_key(&mut self.cards, |card| u64::from(card.schedule.due_day()));
        self.cards.truncate(Self::CARDS_KEPT);
    }

    pub fn skill(&self, kind: DrillKind) -> Skill {
        self.skills.iter().find(|(known, _)| *known == kind).map_or_else(Skill::default, |at| at.1)
    }

    pub fn set_skill(&mut self, kind: DrillKind, skill: Skill) {
        self.skills.retain(|(known, _)| *known != kind);
        self.skills.push((kind, skill));
    }

    pub fn workout_seconds(&self, day: u64) -> u64 {
        self.workouts.get(&day).copied().unwrap_or(0)
    }

    /// How many days in a row had a whole workout, up to today or yesterday.
    pub fn workout_streak(&self, today: u64) -> usize {
        let is_done = |day: &u64| self.workout_seconds(*day) >= Self::WORKOUT_SECONDS;
        (0..today).rev().take_while(is_done).count() + usize::from(is_done(&today))
    }

    /// Takes in what the other has more of. Merging the same one again changes nothing.
    pub fn merge(&mut self, other: Self) {
        self.player = self.player.take().or(other.player);
        other.imported.into_iter().for_each(|round| self.add_round(round));
        other.reviews.into_iter().rev().for_each(|review| self.add_review(review));
        for card in other.cards {
            let is_behind = |ours: &Card| ours.schedule.due_day() < card.schedule.due_day();
            if self.card(card.source).is_none_or(is_behind) {
                self.put_card(card);
            }
        }
        for (kind, skill) in other.skills {
            if skill.tried > self.skill(kind).tried {
                self.set_skill(kind, skill);
            }
        }
        for (day, seconds) in other.workouts {
            self.workouts.insert(day, seconds.max(self.workout_seconds(day)));
        }
    }

    pub fn to_ron(&self) -> String {
        ron_file::write(self, 2)
    }
}

impl FromStr for Coaching {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: Self| {
            check_range("version", file.version, 1..=Self::VERSION).map(|()| file)
        })
    }
}
