//! A player's public profile, and the full export of their data.

use serde_json::{Value, json};

use super::{Board, Connection, Player};
use crate::protocol::{ApiResult, Best, PastMatch, PlayerProfile, replay_path};

const MATCHES_SHOWN: u64 = 200;
/// After this many bytes of replays, an export lists only the paths of the rest.
const REPLAYS_EXPORTED: usize = 64 << 20;

impl Connection {
    pub(crate) fn profile(&mut self, player: &Player) -> ApiResult<PlayerProfile> {
        let mut count = |points: u64| {
            let sql = "SELECT COUNT(*) FROM matches WHERE player = $1 AND points = $2";
            self.number(sql, &[&player.id, &points])
        };
        Ok(PlayerProfile {
            name: player.name.clone(),
            at: player.at,
            banned: player.banned,
            wins: count(2)?,
            losses: count(0)?,
            rating: self.rating_of(player.id)?,
            matches: self.matches_of(player, MATCHES_SHOWN)?,
            bests: self.bests_of(player)?,
            dailies: self.number(
                "SELECT COUNT(*) FROM results WHERE player = $1 AND daily = 1",
                &[&player.id],
            )?,
        })
    }

    fn matches_of(&mut self, player: &Player, limit: u64) -> ApiResult<Vec<PastMatch>> {
        let rows = self.rows(
            "SELECT id, played_at, points, rating_before, rating_after,
                (SELECT name FROM matches other JOIN players ON players.id = other.player
                    WHERE other.id = own.id AND other.player <> $1 AND banned = 0)
                FROM matches own WHERE player = $1 ORDER BY played_at DESC LIMIT $2",
            &[&player.id, &limit],
        )?;
        let matches = rows.iter().map(|row| {
            Ok(PastMatch {
                at: row.number(1)? / 1000,
                opponent: row.text_or_null(5)?,
                won: (row.number(2)? != 1).then_some(row.flag(2)?),
                before: row.number(3)?,
                after: row.number(4)?,
                replay: replay_path(row.number(0)?),
            })
        });
        matches.collect()
    }

    fn bests_of(&mut self, player: &Player) -> ApiResult<Vec<Best>> {
        let rows = self.rows(
            "SELECT board, bests.sort_key, mode, difficulty, bot, value, id FROM bests JOIN results ON id = result
                WHERE bests.player = $1 AND board LIKE 'all/%' ORDER BY bot, mode, difficulty",
            &[&player.id],
        )?;
        let bests = rows.iter().map(|row| {
            Ok(Best {
                mode: row.text(2)?,
                difficulty: row.text(3)?,
                bot: row.flag(4)?,
                value: row.number(5)?,
                rank: self.rank(&Board(row.text(0)?), row.number(1)?)?,
                replay: replay_path(row.number(6)?),
            })
        });
        bests.collect()
    }

    pub(crate) fn export(&mut self, player: &Player) -> ApiResult<Value> {
        let matches = self.matches_of(player, u32::MAX.into())?;
        let profile = PlayerProfile { matches, ..self.profile(player)? };
        let (mut results, mut replays, mut bytes) = (Vec::new(), serde_json::Map::new(), 0);
        for result in self.results_of(player.id)? {
            let mut exported = json!(result);
            exported["replay"] = replay_path(result.id).into();
            results.push(exported);
        }
        let sql = "SELECT id FROM results WHERE player = $1 UNION ALL SELECT id FROM matches WHERE player = $1";
        for row in self.rows(sql, &[&player.id])? {
            let id = row.number(0)?;
            if bytes < REPLAYS_EXPORTED {
                let text = self.replay(id)?;
                bytes += text.len();
                replays.insert(replay_path(id), text.into());
            }
        }
        Ok(json!({ "version": 1, "profile": profile, "results": results, "replays": replays }))
    }
}
