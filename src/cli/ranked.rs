//! `polyfall ranked`: a bot plays a game for a server's bot leaderboards.

use std::{
    path::PathBuf,
    thread::sleep,
    time::{Duration, Instant},
};

use pollster::block_on;
use serde_json::json;

use super::{
    contestant::{Contestant, DEFAULT_THINK_MS, Seated},
    output::{CliResult, Output, print_note, progress, ranked_figure},
    overwrite::Overwrite,
    recording::Recording,
};
use crate::{
    Mode, Session, Setup,
    bot::{Bot, Strength},
    client::Api,
    control::{BotAction, BotController, Pace},
    formats::Unsent,
    protocol::{Address, ApiError, Cause, GameRequest, Receipt},
    server::check_pace,
    store::Store,
    text::{Error, printable},
};

/// How long to keep retrying an unreachable server.
const TIMEOUT: Duration = Duration::from_secs(60);
/// A bot's pauses are this many times shorter than against a person.
const SPEED_UP: u64 = 4;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The server's address
    url: Address,
    /// The name to play under, which is claimed if it is free
    #[arg(long)]
    name: String,
    /// easy, normal, hard or best, any of them with :WEIGHTS, or "tbp:PROGRAM ARGS"
    #[arg(long, value_name = "BOT")]
    bot: String,
    /// A built-in mode [default: super]
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// One of the mode's difficulties [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// Play today's challenge
    #[arg(long, conflicts_with_all = ["mode", "difficulty"])]
    daily: bool,
    /// End the game after this many pieces
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_pieces: u64,
    /// Save the replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let bot = Contestant::named(&self.bot, None)?;
        let recording = self
            .record
            .as_deref()
            .map(|path| Recording::to(path, bot.file(), self.overwrite))
            .transpose()?;
        let mode = self.mode.as_deref().map_or(Ok(Mode::default()), Mode::named)?;
        let mode = (!self.daily).then(|| mode.name().into());
        let request =
            GameRequest { mode, difficulty: self.difficulty.clone(), daily: self.daily, bot: true };
        let player =
            block_on(Api { server: self.url.clone(), store: store.clone() }.sign_in(&self.name));
        let player = player.map_err(|error| match error.cause {
            Cause::Taken => Cause::Taken
                .because(format!("{error}; if it is yours, enter its code with `polyfall player`")),
            _ => error,
        })?;
        submit_earlier_games(store);
        let (game, began) = (block_on(player.start_game(&request))?, Instant::now());
        let session = self.play(&bot, &game.ticket.setup()?)?;
        recording.map_or(Ok(()), |recording| recording.save(session.replay()))?;
        if session.game().ranked_figure().is_none() {
            return Err(
                Error::new("the bot did not reach the goal, so it has no time to hand in").into()
            );
        }
        let unsent = Unsent { game, replay: session.replay().clone() };
        let kept =
            unsent.keep(store).inspect_err(|error| print_note(format_args!("warning: {error}")));
        wait_for_game_length(began, Duration::from_millis(session.now_ms()));
        let (receipt, server) = submit(&unsent, store).map_err(|error| {
            match error.cause.is_temporary() && kept.is_ok() {
                true => Error::new(format!(
                    "{error}. The game is kept, and the next `polyfall ranked` hands it in"
                )),
                false => Error::new(format!("the game was not taken: {error}")),
            }
        })?;
        let Receipt { value, best, rank, players, replay, .. } = &receipt;
        let (ticket, link) = (&unsent.game.ticket, printable(replay.trim_start_matches('/')));
        let [value, best] = [value, best].map(|figure| ranked_figure(&ticket.mode, *figure));
        let text = format!(
            "{}: {value}\nbest {best}, rank {rank} of {players}\n{server}{link}",
            ticket.mode
        );
        let mut json = json!(receipt);
        (json["mode"], json["seed"]) = (json!(ticket.mode), json!(ticket.seed));
        output.print(&json, &text)
    }

    fn play(&self, bot: &Contestant, setup: &Setup) -> Result<Session, Error> {
        let mut seated = bot.seat(setup, Duration::from_millis(DEFAULT_THINK_MS))?;
        let (strength, bot): (_, &mut dyn Bot) = match &mut seated {
            Seated::BuiltIn(opponent) => (opponent.strength, opponent.as_mut()),
            Seated::Outside(guest) => (Strength::built_in("best")?, guest.as_mut()),
        };
        let pace = Pace::new(strength.piece_ms / SPEED_UP, strength.command_ms / SPEED_UP);
        let (mut session, mut controller) = (Session::new(setup), BotController::new(pace));
        while session.game().statistics().locked < self.max_pieces {
            let (commands, pieces) =
                (session.entries_played() as u64, session.game().statistics().locked);
            if check_pace(commands + 2, pieces + 1, session.now_ms()).is_err()
                && session.game().is_running()
            {
                session.advance(1);
                continue;
            }
            match controller.poll(bot, session.game(), &|| true) {
                BotAction::Step(step) => session.step_within_limits(step)?,
                BotAction::Think => {}
                BotAction::Forfeit(reason) => return Err(Error::new(format!("the bot {reason}"))),
                _ => break,
            }
        }
        session.forfeit(0);
        Ok(session)
    }
}

/// The server refuses a game that comes back sooner than it could have been played.
fn wait_for_game_length(began: Instant, length: Duration) {
    let bar = progress(length.as_secs());
    while let Some(left) = length.checked_sub(began.elapsed()) {
        bar.set_position(began.elapsed().as_secs());
        sleep(left.min(Duration::from_millis(250)));
    }
}

fn submit(unsent: &Unsent, store: &Store) -> Result<(Receipt, Address), ApiError> {
    let (began, mut has_said) = (Instant::now(), false);
    loop {
        match block_on(unsent.submit(store)) {
            Err(error) if error.cause.is_temporary() && began.elapsed() < TIMEOUT => {
                if !std::mem::replace(&mut has_said, true) {
                    print_note(format_args!("{error}; trying again for {} s", TIMEOUT.as_secs()));
                }
                sleep(Duration::from_millis(500));
            }
            outcome => return outcome,
        }
    }
}

fn submit_earlier_games(store: &Store) {
    for unsent in Unsent::all(store) {
        let send = |unsent: Unsent| {
            let (receipt, _) = block_on(unsent.submit(store))?;
            Ok(ranked_figure(&unsent.game.ticket.mode, receipt.value))
        };
        match unsent.map_err(ApiError::from).and_then(send) {
            Ok(figure) => print_note(format_args!("An earlier game is handed in: {figure}")),
            // Another process will submit that game once enough time has passed.
            Err(error) if error.cause == Cause::Ahead => {}
            Err(error) => {
                print_note(format_args!("warning: an earlier game was not taken: {error}"))
            }
        }
    }
}
