//! The leaderboards, which order players by their best result or their rating.

use std::collections::BTreeMap;

use super::{
    Connection, games::GameResult, ranks::highest_first, ratings::shown, row::Row, system_time,
};
use crate::protocol::{ApiResult, Cause, Entry, Page, replay_path};

pub(crate) const DAY_MS: u64 = 86_400_000;

/// Selects entries. The names and values are subqueries, so that an index on `bests` gives the
/// order.
const ENTRIES: &str = "SELECT best.sort_key, best.handed_in_at, best.result,
    (SELECT name FROM players WHERE id = best.player) AS name, (SELECT value FROM results WHERE id = best.result) AS value
    FROM bests best";

/// An entry's position: its sort key, its time, and an id that breaks ties.
type Place = [u64; 3];

/// A leaderboard's name in the database.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board(pub(super) String);

pub(crate) enum Period {
    AllTime,
    /// The week, Monday to Sunday, that contains this day.
    WeekOf(u64),
}

pub(crate) struct PageRequest {
    pub after: Option<String>,
    pub limit: u64,
    /// A player whose entry is returned too, even if it is not on this page.
    pub player: Option<String>,
}

impl Board {
    pub(crate) fn of_mode(mode: &str, difficulty: &str, bots: bool, period: Period) -> Self {
        let period = match period {
            Period::AllTime => "all".into(),
            Period::WeekOf(day) => ((day + 3) / 7).to_string(),
        };
        Self(format!("{period}/{}/{mode}/{difficulty}", u8::from(bots)))
    }

    pub(crate) fn of_daily(day: u64, bots: bool) -> Self {
        Self(format!("daily/{}/{day}", u8::from(bots)))
    }

    pub(crate) fn of_ratings() -> Self {
        Self("ratings".into())
    }

    /// The leaderboards that a result enters, the main one first. Daily games have their own,
    /// because players know their pieces in advance.
    pub(super) fn all_of(result: &GameResult) -> Vec<Self> {
        let day = result.issued_at / DAY_MS;
        let of = |period| Self::of_mode(&result.mode, &result.difficulty, result.bot, period);
        match result.daily {
            true => vec![Self::of_daily(day, result.bot)],
            false => vec![of(Period::AllTime), of(Period::WeekOf(day))],
        }
    }

    /// A daily challenge's replays stay private until its day has ended.
    fn shows_replays(&self) -> bool {
        let today = system_time() / DAY_MS;
        *self != Self::of_daily(today, false) && *self != Self::of_daily(today, true)
    }

    fn entry(&self, row: &Row, rank: u64) -> ApiResult<Entry> {
        let (value, replay) = match *self == Self::of_ratings() {
            true => (highest_first(row.number(0)?), None),
            false => (row.number(4)?, self.shows_replays().then_some(replay_path(row.number(2)?))),
        };
        Ok(Entry { rank, name: row.text(3)?, value, at: row.number(1)? / 1000, replay })
    }
}

impl PageRequest {
    /// The position of the previous page's last entry.
    fn cursor(&self) -> ApiResult<Place> {
        let Some(text) = &self.after else { return Ok([0; 3]) };
        let numbers = text.split('-').map(|part| part.parse().ok().filter(|&n| n < 1 << 62));
        let numbers = numbers.collect::<Option<Vec<u64>>>().and_then(|all| all.try_into().ok());
        numbers.ok_or_else(|| Cause::Malformed.because("`after` is the `next` of an earlier page"))
    }
}

impl Connection {
    fn key_of(&mut self, board: &Board, player: u64) -> ApiResult<Option<u64>> {
        let sql = "SELECT sort_key FROM bests WHERE player = $1 AND board = $2";
        self.row(sql, &[&player, &board.0])?.map(|row| row.number(0)).transpose()
    }

    /// `old` is the key of the entry that this replaces.
    fn put(
        &mut self,
        board: &Board,
        player: u64,
        old: Option<u64>,
        [key, at, id]: Place,
    ) -> ApiResult<()> {
        if let Some(old) = old {
            self.count_out(board, old)?;
        }
        self.run(
            "INSERT INTO bests VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, board)
                DO UPDATE SET sort_key = $3, handed_in_at = $4, result = $5",
            &[&player, &board.0, &key, &at, &id],
        )?;
        self.count_in(board, key)
    }

    /// Makes a result its player's entry, unless they have one as good.
    pub(super) fn enter(&mut self, board: &Board, result: &GameResult) -> ApiResult<()> {
        let old = self.key_of(board, result.player)?;
        if old.is_some_and(|key| key <= result.sort_key) {
            return Ok(());
        }
        self.put(board, result.player, old, [result.sort_key, result.handed_in_at, result.id])
    }

    /// Makes a player's rating their entry, if they have one.
    pub(super) fn enter_rating(&mut self, player: u64) -> ApiResult<()> {
        let sql = "SELECT rating, rated_at FROM ratings WHERE player = $1";
        let Some(row) = self.row(sql, &[&player])? else { return Ok(()) };
        let place = [highest_first(shown(row.real(0)?)), row.number(1)?, player];
        let board = Board::of_ratings();
        let old = self.key_of(&board, player)?;
        self.put(&board, player, old, place)
    }

    /// Rebuilds a player's entries from their results and their rating.
    pub(super) fn rebuild_bests(&mut self, player: u64) -> ApiResult<()> {
        let sql = "DELETE FROM bests WHERE player = $1 RETURNING board, sort_key";
        for row in self.rows(sql, &[&player])? {
            self.count_out(&Board(row.text(0)?), row.number(1)?)?;
        }
        if self.number("SELECT banned FROM players WHERE id = $1", &[&player])? > 0 {
            return Ok(());
        }
        self.enter_rating(player)?;
        let (results, mut bests) = (self.results_of(player)?, BTreeMap::new());
        for result in &results {
            for board in Board::all_of(result) {
                let best = bests.entry(board).or_insert(result);
                *best = std::cmp::min_by_key(*best, result, |result| result.sort_key);
            }
        }
        bests.iter().try_for_each(|(board, result)| self.enter(board, result))
    }

    pub(super) fn entry_of(&mut self, board: &Board, player: u64) -> ApiResult<Option<Entry>> {
        let sql = format!("{ENTRIES} WHERE player = $1 AND board = $2");
        let row = self.row(&sql, &[&player, &board.0])?;
        row.map(|row| board.entry(&row, self.rank(board, row.number(0)?)?)).transpose()
    }

    /// The id of the player that a page is asked about, if there is such a player.
    fn subject_of(&mut self, request: &PageRequest) -> ApiResult<Option<u64>> {
        match request.player.as_ref().map(|name| self.player_named(name)).transpose() {
            Err(error) if error.cause == Cause::NotFound => Ok(None),
            found => Ok(found?.map(|player| player.id)),
        }
    }

    pub(crate) fn page(&mut self, board: &Board, request: &PageRequest) -> ApiResult<Page> {
        let [key, at, result] = request.cursor()?;
        let sql = format!(
            "{ENTRIES} WHERE board = $1 AND (sort_key, handed_in_at, result) > ($2, $3, $4)
                ORDER BY sort_key, handed_in_at, result LIMIT $5"
        );
        let mut rows = self.rows(&sql, &[&board.0, &key, &at, &result, &(request.limit + 1)])?;
        let has_more = rows.len() as u64 > request.limit;
        rows.truncate(request.limit as usize);
        let place = |row: &Row| Ok([row.number(0)?, row.number(1)?, row.number(2)?]);
        let places = rows.iter().map(place).collect::<ApiResult<Vec<Place>>>()?;
        let (mut entries, mut rank) = (Vec::new(), 0);
        for (index, equals) in places.chunk_by(|a, b| a[0] == b[0]).enumerate() {
            // The first key may also be on the previous page, so the second rank cannot be counted
            // from it.
            if index < 2 {
                rank = self.rank(board, equals[0][0])?;
            }
            for row in &rows[entries.len()..][..equals.len()] {
                entries.push(board.entry(row, rank)?);
            }
            rank += equals.len() as u64;
        }
        let cursor = |[key, at, id]: &Place| format!("{key}-{at}-{id}");
        let player = self.subject_of(request)?.map(|player| self.entry_of(board, player));
        Ok(Page {
            mode: String::new(),
            entries,
            players: self.players_on(board)?,
            player: player.transpose()?.flatten(),
            next: places.last().filter(|_| has_more).map(cursor),
        })
    }
}
