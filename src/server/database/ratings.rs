//! Glicko-2 ratings, in which each match is a rating period.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{Board, Connection, DAY_MS};
use crate::{
    formats::unrated::RatedMatch,
    protocol::{ApiResult, Rating},
};

pub(super) fn shown(rating: f64) -> u64 {
    rating.round() as u64
}

impl Connection {
    /// A player's rating at `now`. Its deviation grows with each week without a match.
    pub(super) fn glicko(&mut self, player: u64, now: u64) -> ApiResult<Glicko2Rating> {
        let sql = "SELECT rating, deviation, volatility, rated_at FROM ratings WHERE player = $1";
        let Some(row) = self.row(sql, &[&player])? else { return Ok(Glicko2Rating::new()) };
        let stored = Glicko2Rating {
            rating: row.real(0)?,
            deviation: row.real(1)?,
            volatility: row.real(2)?,
        };
        let idle_weeks = now.saturating_sub(row.number(3)?) / (7 * DAY_MS);
        Ok((0..idle_weeks).fold(stored, |rating, _| decay_deviation(&rating)))
    }

    /// Stores a match, and returns both new ratings. Nothing changes if the match is already
    /// stored, or if a player has since been deleted or banned.
    pub(crate) fn rate(
        &mut self,
        played: &RatedMatch,
        ended_at: u64,
    ) -> ApiResult<Option<[u64; 2]>> {
        let ([first, second], now) = (played.players, self.now()?);
        let sql = "SELECT COUNT(*) FROM players WHERE id IN ($1, $2) AND banned = 0";
        if self.number(sql, &[&first, &second])? < 2 {
            return Ok(None);
        }
        let before = [self.glicko(first, now)?, self.glicko(second, now)?];
        if self.row("SELECT id FROM replays WHERE id = $1", &[&played.id])?.is_some() {
            return Ok(Some(before.map(|rating| shown(rating.rating))));
        }
        let (outcome, points): (_, [u64; 2]) = match played.winner {
            Some(0) => (Outcomes::WIN, [2, 0]),
            Some(_) => (Outcomes::LOSS, [0, 2]),
            None => (Outcomes::DRAW, [1, 1]),
        };
        let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
        for (side, player) in played.players.iter().enumerate() {
            let Glicko2Rating { rating, deviation, volatility } = after[side];
            self.run(
                "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player)
                    DO UPDATE SET rating = $2, deviation = $3, volatility = $4, rated_at = $5",
                &[player, &rating, &deviation, &volatility, &now],
            )?;
            self.enter_rating(*player)?;
            self.run(
                "INSERT INTO matches VALUES ($1, $2, $3, $4, $5, $6, $7)",
                &[
                    &played.id,
                    player,
                    &ended_at,
                    &points[side],
                    &shown(before[side].rating),
                    &shown(rating),
                    &(side as u64),
                ],
            )?;
        }
        self.run("INSERT INTO replays VALUES ($1, $2)", &[&played.id, &played.replay.to_string()])?;
        Ok(Some(after.map(|rating| shown(rating.rating))))
    }

    pub(super) fn rating_of(&mut self, player: u64) -> ApiResult<Option<Rating>> {
        let now = self.now()?;
        let deviation = shown(self.glicko(player, now)?.deviation);
        let entry = self.entry_of(&Board::of_ratings(), player)?;
        Ok(entry.map(|entry| Rating { value: entry.value, deviation, rank: entry.rank }))
    }
}
