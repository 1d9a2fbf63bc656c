//! `polyfall join`: the window in a server's lobby or room, or a bot that plays there.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{
    game_options::GameOptions,
    output::{CliResult, Output, print_note},
    overwrite::Overwrite,
    recording::Recording,
};
use crate::{
    Setup,
    bot::Strength,
    client::{Client, Connection, Play, Status},
    online_bot::BotPlayer,
    protocol::{ClientMessage, Link, MAX_PLAYERS, MatchResult, RoomCode, Settings},
    store::Store,
    text::{Error, ErrorKind},
};

/// How long the bot thinks or sleeps before it checks the connection again.
const SLICE: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub(super) struct Options {
    /// The server's address, or a room's link
    url: Link,
    /// The room's code. The first to come makes the room
    #[arg(long, value_name = "CODE")]
    room: Option<RoomCode>,
    /// What the others see you as
    #[arg(long)]
    name: Option<String>,
    /// Have this bot play one match, without a window: easy, normal, hard or best
    #[arg(long, value_name = "STRENGTH")]
    bot: Option<String>,
    /// The mode's name or file, if the bot makes the room [default: super]
    #[arg(long, value_name = "NAME|FILE", requires = "bot")]
    mode: Option<PathBuf>,
    /// One of the mode's difficulties, likewise [default: normal]
    #[arg(long, value_name = "NAME", requires = "bot")]
    difficulty: Option<String>,
    /// How many players the match waits for, likewise [default: 2]
    #[arg(long, value_name = "N", requires = "bot", value_parser = clap::value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// Save the match's replay
    #[arg(long, value_name = "FILE", requires = "bot")]
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Options {
    pub(super) fn run(self, store: &Store, folder: Option<PathBuf>, output: Output) -> CliResult {
        self.name.as_deref().map_or(Ok(()), crate::protocol::check_name)?;
        let link = Link { room: self.room.or(self.url.room), ..self.url };
        let Some(strength) = self.bot.as_deref().map(Strength::built_in).transpose()? else {
            return super::window::join(link, self.name, folder);
        };
        let room = link
            .room
            .ok_or_else(|| Error::new("a bot needs a room: give --room, or a room's link"))?;
        let game =
            GameOptions { mode: self.mode, difficulty: self.difficulty, ..GameOptions::default() };
        let setup = game.setup(store)?;
        let recording = self
            .record
            .as_deref()
            .map(|path| Recording::to(path, game.files(), self.overwrite))
            .transpose()?;
        let mut client = Client::new(
            crate::protocol::new_key(crate::entropy::random_u64),
            &self.name.unwrap_or(strength.title()),
        );
        client.join(room, true);
        let thread = std::thread::current();
        let mut connection = Connection::new(link.server, client, move || thread.unpark());
        let (play, result) =
            play(&mut connection, strength, &setup, self.players.unwrap_or(2).into())?;
        recording.map_or(Ok(()), |recording| recording.save(&play.replay()))?;
        report(&play, &result, connection.client.reconnects, output)
    }
}

/// Plays until a series with the bot in it is over. Returns the last match.
fn play(
    connection: &mut Connection,
    strength: &'static Strength,
    setup: &Setup,
    players: usize,
) -> Result<(Play, MatchResult), Error> {
    let (mut bot, mut is_set_up) = (BotPlayer::new(strength), false);
    loop {
        connection.receive();
        let (now, server, client) = (connection.now(), &connection.server, &mut connection.client);
        let failure = |why: &str| Err(ErrorKind::Io.because(why).in_file(server));
        if let Some(room) = &mut client.room {
            let is_done = |play: &mut Play| {
                play.own_seat().is_some() && play.result.is_some() && !room.state.playing
            };
            if let Some(mut play) = room.play.take_if(is_done)
                && let Some(result) = play.result.take()
            {
                return Ok((play, result));
            }
        }
        match (&client.status, client.wanted_room()) {
            (Status::Ended(why), _) => return failure(why),
            (_, None) => {
                return failure(
                    &client.notices.pop().map(|why| why.to_string()).unwrap_or_default(),
                );
            }
            _ => client.notices.drain(..).for_each(print_note),
        }
        // The room is set up again after a reconnect, since the requests may have been lost.
        is_set_up &= client.has_entered;
        if let Some(room) = client.room.as_ref().filter(|room| room.own_member().is_some()) {
            let is_new = room.is_host() && room.play.is_none() && !room.state.playing;
            if !std::mem::replace(&mut is_set_up, client.has_entered) && is_new {
                let difficulty = Some(setup.difficulty().into());
                client.send(&ClientMessage::Mode(crate::protocol::mode_text(setup.mode())));
                client.send(&ClientMessage::Settings(Settings {
                    min_players: players,
                    difficulty,
                    ..Settings::default()
                }));
            }
            bot.stay_ready(client, now);
        }
        let deadline = Instant::now() + SLICE;
        bot.play(client, now, &|| Instant::now() < deadline);
        connection.send();
        std::thread::park_timeout(deadline.saturating_duration_since(Instant::now()));
    }
}

fn report(play: &Play, result: &MatchResult, reconnects: u32, output: Output) -> CliResult {
    let mut seats = Vec::from_iter(0..play.seats.len());
    seats.sort_by_key(|&seat| result.places[seat]);
    let names = Vec::from_iter(seats.iter().map(|&seat| &play.seats[seat].name));
    let pieces = play.own_seat().map_or(0, |seat| play.played.games()[seat].statistics().locked);
    let lines =
        seats.iter().zip(&names).map(|(&seat, name)| format!("{}. {name}\n", result.places[seat]));
    let text = format!("{}{pieces} pieces, {reconnects} reconnects", String::from_iter(lines));
    output.print(&json!({ "standings": names, "pieces": pieces, "reconnects": reconnects }), &text)
}
