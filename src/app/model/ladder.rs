//! The ladder of ten bots. Whom the player has beaten follows from the records, mode by mode.

use super::{BuiltInBot, MatchConfig, Player};
use crate::{
    Mode, Setup,
    formats::{GameRecord, Records},
};

const RUNGS: [&str; 10] = [
    "easy@0.3",
    "easy@0.7",
    "normal@0.6",
    "normal@1",
    "normal@1.4",
    "hard@1.3",
    "hard@1.8",
    "hard@2.4",
    "best@2.6",
    "best@4",
];

/// The weakest first.
pub fn rungs() -> [BuiltInBot; 10] {
    RUNGS.map(|name| name.parse().expect("the ladder is tested"))
}

/// For each rung, whether the player has won a game of this mode against it, alone and unaided.
pub fn beaten(records: &Records, mode: &Mode) -> [bool; 10] {
    let table = GameRecord::table_name(mode);
    let games = records.games().iter().filter(|game| game.table() == table);
    let wins = games
        .filter_map(|game| game.versus.as_ref())
        .filter(|versus| versus.is_won_alone() && !versus.is_online);
    let opponents = Vec::from_iter(wins.map(|versus| &versus.opponents[..]));
    rungs().map(|bot| opponents.contains(&&[bot.to_string()][..]))
}

/// One game against `bot`.
pub fn config(setup: Setup, bot: BuiltInBot) -> MatchConfig {
    let players = vec![Player::Human, Player::Bot(bot)];
    MatchConfig { players, first_to: 1, ..MatchConfig::new(setup.versus()) }
}

/// The rung after the one that this match is against.
pub fn next(config: &MatchConfig) -> Option<BuiltInBot> {
    let [Player::Human, Player::Bot(bot)] = config.players[..] else { return None };
    rungs().into_iter().skip_while(|rung| *rung != bot).nth(1).filter(|_| config.first_to == 1)
}
