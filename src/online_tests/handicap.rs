//! A weak bot against a strong one, with handicaps that follow the results.

use super::restarts::in_a_match_of;
use crate::{bot::Strength, online_bot::BotPlayer, protocol::Settings};

/// Whether the weak bot has won each game.
fn games(mode: &str, auto_handicap: bool, count: usize) -> Vec<bool> {
    let mut world = in_a_match_of(mode, Settings { auto_handicap, ..Settings::default() });
    let mut bots = ["easy", "hard"].map(|name| BotPlayer::new(Strength::built_in(name).unwrap()));
    let mut won = Vec::new();
    while won.len() < count {
        for ((client, _), bot) in world.clients.iter_mut().zip(&mut bots) {
            bot.stay_ready(client, world.now);
            bot.play(client, world.now, &|| true);
        }
        world.run_for(50);
        let room = world.clients[0].0.room.as_mut().unwrap();
        if let Some(play) = room.play.take_if(|play| play.result.is_some()) {
            won.push(play.result.unwrap().winner == Some(0));
        }
    }
    won
}

/// `HANDICAP_GAMES` sets how many games are played, and `HANDICAP_MODE` their mode.
#[test]
fn a_beginner_who_never_wins_without_a_handicap_wins_a_fair_share_with_one() {
    let count = std::env::var("HANDICAP_GAMES").map_or(12, |count| count.parse().unwrap());
    let mode = std::env::var("HANDICAP_MODE").unwrap_or("marathon".into());
    let share = |games: &[bool]| (games.iter().filter(|&&won| won).count(), games.len());
    let (without, with) =
        (share(&games(&mode, false, count / 4)), share(&games(&mode, true, count)[4..]));
    println!("without a handicap: {without:?}; with one, after the first four games: {with:?}");
    assert!(
        without.0 == 0 && (with.1 / 4..=3 * with.1 / 4).contains(&with.0),
        "{without:?} {with:?}"
    );
}
