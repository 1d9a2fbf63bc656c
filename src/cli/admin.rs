//! `polyfall admin`: the operator's commands, which work while servers are running.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{
    output::{CliResult, Output, ranked_figure},
    player::confirm_deletion,
    storage::Storage,
};
use crate::{
    protocol::{ApiResult, Link, replay_id},
    server::{Connection, Database, Player, default_location},
    store::Store,
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    storage: Storage,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players
    Players,
    /// List a player's results, with their numbers
    Results { name: String },
    /// Give a player another name
    Rename { name: String, new_name: String },
    /// Take a player out of the tables, close their rooms, and refuse their games
    Ban { name: String },
    /// Undo a ban, and put the player's results back
    Unban { name: String },
    /// Remove a result for good
    Remove {
        /// Its number, or its replay's link
        #[arg(value_parser = result_id)]
        result: u64,
    },
    /// Delete a player and all their results for good, and free their name
    Delete {
        name: String,
        /// Delete without asking
        #[arg(long)]
        yes: bool,
    },
    /// List the tournaments, with their numbers
    Tournaments,
    /// Remove a tournament, its players' names and its replays for good
    RemoveTournament {
        /// Its number, with which the link to its results ends
        number: u64,
    },
    /// Copy the SQLite database to a new file
    Backup { file: PathBuf },
}

fn result_id(text: &str) -> Result<u64, &'static str> {
    let in_link = || text.parse::<Link>().ok()?.replay;
    text.parse()
        .ok()
        .or(replay_id(text))
        .or_else(in_link)
        .ok_or("expected a number, or a replay's link")
}

fn date(seconds: u64) -> String {
    let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
    humantime::format_rfc3339_seconds(time).to_string()
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let location = self.storage.location()?.or(default_location(store));
        let location =
            location.ok_or_else(|| Error::new("give the server's --data or --database"))?;
        if location.file().is_some_and(|path| !path.is_file()) {
            let cause = "there is no such database; give the server's --data or --database";
            return Err(Error::new(cause).in_file(location).into());
        }
        let (json, text) = self.task.run(&Database::open(location)?)?;
        output.print(&json, &text)
    }
}

impl Task {
    fn run(&self, database: &Database) -> Result<(Value, String), Error> {
        let change = |name: &str, act: &dyn Fn(&mut Connection, &Player) -> ApiResult<()>| {
            let change = |db: &mut Connection| {
                db.player_named(name).and_then(|player| act(db, &player).map(|()| player.name))
            };
            match self {
                Self::Rename { .. } | Self::Delete { .. } => database.erase(change),
                _ => database.write(change),
            }
        };
        let done = match self {
            Self::Players => {
                let players = database.read(Connection::players)?;
                let lines = players.iter().map(|player| {
                    format!(
                        "{}  {}{}\n",
                        date(player.at),
                        player.name,
                        if player.banned { "  (banned)" } else { "" }
                    )
                });
                let text = format!("{}{} in all", String::from_iter(lines), players.len());
                return Ok((json!({ "players": players }), text));
            }
            Self::Results { name } => {
                let results = database
                    .read(|db| db.player_named(name).and_then(|own| db.results_of(own.id)))?;
                let lines = results.iter().map(|result| {
                    let marks = [(result.daily, ", daily"), (result.bot, ", bot")];
                    let marks = String::from_iter(
                        marks.iter().filter(|(is, _)| *is).map(|(_, mark)| *mark),
                    );
                    let (id, at) = (result.id, date(result.at));
                    let value = ranked_figure(&result.mode, result.value);
                    format!(
                        "{id:>16}  {at}  {value:>9}  {}, {}{marks}\n",
                        result.mode, result.difficulty
                    )
                });
                let text = format!("{}{} in all", String::from_iter(lines), results.len());
                return Ok((json!({ "results": results }), text));
            }
            Self::Tournaments => {
                let all = database.read(Connection::tournaments)?;
                let lines = all.iter().map(|one| {
                    let mark = if one.finished { "" } else { "  (unfinished)" };
                    format!("{:>16}  {}  {}{mark}\n", one.id, date(one.at), one.room)
                });
                let text = format!("{}{} in all", String::from_iter(lines), all.len());
                return Ok((json!({ "tournaments": all }), text));
            }
            Self::RemoveTournament { number } => database
                .erase(|db| db.remove_tournament(*number))
                .map(|()| format!("tournament {number} is removed"))?,
            Self::Rename { name, new_name } => {
                format!(
                    "{} is now {}",
                    change(name, &|db, player| db.rename(player, new_name))?,
                    new_name.trim()
                )
            }
            Self::Ban { name } => {
                format!("{} is banned", change(name, &|db, player| db.set_banned(player, true))?)
            }
            Self::Unban { name } => {
                format!("{} may play", change(name, &|db, player| db.set_banned(player, false))?)
            }
            Self::Delete { name, yes } => {
                confirm_deletion(&database.read(|db| db.player_named(name))?.name, *yes)?;
                format!("{} is deleted", change(name, &Connection::delete_player)?)
            }
            Self::Remove { result } => database
                .write(|db| db.remove_result(*result))
                .map(|()| format!("result {result} is removed"))?,
            Self::Backup { file } => {
                database.back_up(file).map(|()| format!("the copy is {}", file.display()))?
            }
        };
        Ok((json!({ "done": done }), done))
    }
}
