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
    client::{Client, Connection, Play, Room, Status},
    online_bot::BotPlayer,
    protocol::{ClientMessage, Link, MAX_PLAYERS, RoomCode, Settings, TournamentPhase},
    store::Store,
    text::{Error, ErrorKind},
};

/// How long the bot thinks or sleeps before it checks the connection again.
const SLICE: Duration = Duration::from_millis(4);
/// How long it sleeps without a game, unless a message arrives.
const IDLE: Duration = Duration::from_millis(100);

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
    /// Have this bot play one match or tournament, without a window: easy, normal, hard or best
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
        let outcome = play(&mut connection, strength, &setup, self.players.unwrap_or(2).into())?;
        if let Some((recording, last)) = recording.zip(outcome.last) {
            recording.save(&last.replay())?;
        }
        report(outcome.standings, outcome.pieces, connection.client.reconnects, output)
    }
}

#[derive(Default)]
struct Outcome {
    /// Each player's place and name.
    standings: Vec<(usize, String)>,
    /// The bot's pieces in its last game, or in a tournament in all its games.
    pieces: u64,
    /// The bot's last finished game.
    last: Option<Play>,
}

impl Outcome {
    /// Takes any finished game out of the room. Returns whether the bot's series or tournament is over.
    fn follow(&mut self, room: &mut Room) -> bool {
        let is_done = |play: &mut Play| {
            let is_last = !room.state.playing || room.tournament.is_some();
            play.own_seat().is_some() && play.result.is_some() && is_last
        };
        if let Some(play) = room.play.take_if(is_done) {
            let places = play.result.iter().flat_map(|result| &result.places);
            self.standings =
                places.zip(&play.seats).map(|(&place, seat)| (place, seat.name.clone())).collect();
            let own = play.own_seat().map(|seat| &play.played.games()[seat]);
            self.pieces += own.map_or(0, |game| game.statistics().locked);
            self.last = Some(play);
            if room.tournament.is_none() {
                return true;
            }
        }
        let finished =
            room.tournament.as_ref().filter(|own| own.phase == TournamentPhase::Finished);
        if let Some(tournament) = finished {
            let players = tournament.players.iter();
            self.standings = players.map(|player| (player.place, player.name.clone())).collect();
        }
        finished.is_some()
    }
}

/// Plays until a series with the bot in it, or the room's tournament, is over.
fn play(
    connection: &mut Connection,
    strength: &'static Strength,
    setup: &Setup,
    players: usize,
) -> Result<Outcome, Error> {
    let (mut bot, mut is_set_up) = (BotPlayer::new(strength), false);
    let mut outcome = Outcome::default();
    loop {
        connection.receive();
        let (now, server, client) = (connection.now(), &connection.server, &mut connection.client);
        let failure = |why: &str| Err(ErrorKind::Io.because(why).in_file(server));
        if client.room.as_mut().is_some_and(|room| outcome.follow(room)) {
            return Ok(outcome);
        }
        match (&client.status, client.wanted_room()) {
            (Status::Ended(why), _) => return failure(&why.text),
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
            let (member, is_first_look) =
                (room.you, !std::mem::replace(&mut is_set_up, client.has_entered));
            if let Some(tournament) = &room.tournament {
                if is_first_look && tournament.player_of(member).is_none() {
                    client.send(&ClientMessage::Plays { member, plays: true });
                }
            } else if is_first_look && is_new {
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
        let is_playing = client.play_mut().is_some_and(|play| play.running_game().is_some());
        connection.send();
        let left = deadline.saturating_duration_since(Instant::now());
        std::thread::park_timeout(if is_playing { left } else { IDLE });
    }
}

fn report(
    mut standings: Vec<(usize, String)>,
    pieces: u64,
    reconnects: u32,
    output: Output,
) -> CliResult {
    standings.sort_by_key(|&(place, _)| place);
    let names = Vec::from_iter(standings.iter().map(|(_, name)| name));
    let lines = standings.iter().map(|(place, name)| format!("{place}. {name}\n"));
    let text = format!("{}{pieces} pieces, {reconnects} reconnects", String::from_iter(lines));
    output.print(&json!({ "standings": names, "pieces": pieces, "reconnects": reconnects }), &text)
}
