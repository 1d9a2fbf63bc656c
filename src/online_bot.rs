//! A bot that plays in a room as an ordinary client, for `polyfall join --bot` and inside a server.

use std::time::Instant;

use crate::{
    Step,
    bot::{Opponent, Strength},
    client::{Action, Client, Status},
    control::{BotAction, BotController, Pace},
    protocol::{ClientMessage, RoomCode},
    server::HostedBot,
};

pub(crate) struct BotPlayer {
    opponent: Opponent,
    /// The controller, with the id of the match that it plays.
    controller: Option<(u32, BotController)>,
    said_ready_at: Option<u64>,
}

impl BotPlayer {
    pub(crate) fn new(strength: &'static Strength) -> Self {
        Self { opponent: Opponent::for_real_time(strength), controller: None, said_ready_at: None }
    }

    /// Marks the bot as ready, and does so again whenever the room clears the mark.
    pub(crate) fn stay_ready(&mut self, client: &mut Client, now: u64) {
        let member = client.room.as_ref().and_then(|room| room.own_member());
        if member.is_some_and(|member| !member.ready)
            && self.said_ready_at.is_none_or(|at| now >= at + 1000)
        {
            self.said_ready_at = Some(now);
            client.send(&ClientMessage::Ready(true));
        }
    }

    /// Plays up to `now`, and thinks while `has_time` allows. The game does not wait for the bot.
    pub(crate) fn play(&mut self, client: &mut Client, now: u64, has_time: &dyn Fn() -> bool) {
        let Some(play) = client.play_mut() else { return };
        play.events.clear();
        play.catch_up(now);
        self.controller.take_if(|(id, _)| *id != play.id);
        let seat = play.own_seat().unwrap_or(0);
        let pace = Pace::of(&self.opponent).in_seat(seat);
        self.opponent.set_variant(play.setup().seed().wrapping_add(seat as u64));
        let (_, controller) = self.controller.get_or_insert((play.id, BotController::new(pace)));
        while let Some(game) = play.running_game().filter(|_| play.takes_commands(now)) {
            match controller.poll(&mut self.opponent, game, has_time) {
                BotAction::Step(Step::Command(command)) => _ = play.apply(now, command),
                BotAction::Step(Step::Wait(ms)) if play.advance(now, ms) => {}
                _ => break,
            }
        }
        play.advance(now, u64::MAX);
    }
}

struct Hosted {
    client: Client,
    player: BotPlayer,
}

/// Makes a bot for a server to host. It is the `new_bot` of a server's `Config`.
pub(crate) fn hosted(
    room: RoomCode,
    key: String,
    strength: &'static Strength,
) -> Box<dyn HostedBot> {
    let mut client = Client::new(key, &strength.title());
    client.join(room, false);
    Box::new(Hosted { client, player: BotPlayer::new(strength) })
}

impl HostedBot for Hosted {
    fn receive(&mut self, now: u64, text: &str) {
        self.client.receive(now, text);
    }

    fn take_turn(&mut self, now: u64, deadline: Instant, send: &mut dyn FnMut(String)) -> bool {
        self.player.play(&mut self.client, now, &|| Instant::now() < deadline);
        self.client.notices.clear();
        for action in self.client.poll(now) {
            match action {
                Action::Connect if self.client.status == Status::Connecting => {
                    self.client.opened(now)
                }
                Action::Send(text) => send(text),
                Action::Connect | Action::Disconnect => return false,
            }
        }
        self.client.wanted_room().is_some()
    }
}
