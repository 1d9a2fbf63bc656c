//! The replay viewer.

pub mod controls;

use egui::Key;

use crate::{
    Event, MatchRules, Session,
    app::{
        input::egui_key,
        model::{
            BoardView, FeatureIntent, Intent, KeyResponse, LocalGame, MatchConfig, Model, Player,
            ServerReplay,
        },
    },
    formats::Change,
    profile::Profile,
};

/// The state of the replay that is being watched.
pub struct Viewer {
    pub session: Session,
    pub source: Option<Box<ServerReplay>>,
    /// The seat that is shown as the player's.
    pub seat: usize,
    pub is_playing: bool,
    /// An index into [`Self::SPEEDS`].
    pub speed: usize,
    /// The events since the shell last took them.
    pub events: Vec<(usize, Event)>,
    /// Quarter milliseconds that slow motion has yet to play.
    owed: u64,
}

pub enum ReplayIntent {
    /// Take over the game at the moment that shows.
    PlayOn,
    Save,
}

impl FeatureIntent for ReplayIntent {}

impl Viewer {
    /// Each speed's label, and its rate in quarters of real time.
    pub const SPEEDS: [(&str, u64); 6] =
        [("0.25×", 1), ("0.5×", 2), ("1×", 4), ("2×", 8), ("4×", 16), ("16×", 64)];

    pub fn new(mut session: Session, source: Option<Box<ServerReplay>>, profile: &Profile) -> Self {
        session.rewind();
        let own = [profile.coaching.own_name(), Some(&profile.settings.name)];
        let seat = session.replay().names().iter().position(|name| own.contains(&Some(name)));
        Self {
            session,
            source,
            seat: seat.unwrap_or(0),
            is_playing: true,
            speed: 2,
            events: Vec::new(),
            owed: 0,
        }
    }

    pub fn advance(&mut self, ms: u64) {
        self.is_playing &= !self.session.is_at_end();
        if !self.is_playing {
            return;
        }
        let quarters = self.owed + ms * Self::SPEEDS[self.speed].1;
        self.owed = quarters % 4;
        self.events.extend_from_slice(self.session.play_back(quarters / 4));
    }

    pub fn toggle(&mut self) {
        if self.session.is_at_end() {
            self.session.rewind();
        }
        self.is_playing = !self.is_playing;
    }

    pub fn step(&mut self, forwards: bool) {
        self.is_playing = false;
        if forwards { self.session.next_piece() } else { self.session.previous_piece() }
    }

    pub fn key(&mut self, change: Change) -> KeyResponse {
        match egui_key(change.trigger).filter(|_| change.pressed) {
            Some(Key::Space) => self.toggle(),
            Some(key @ (Key::ArrowLeft | Key::ArrowRight)) => self.step(key == Key::ArrowRight),
            Some(Key::Home) => self.session.rewind(),
            Some(Key::End) => self.session.seek(u64::MAX),
            Some(Key::Escape) => return KeyResponse::Asked(Intent::Back),
            _ => return KeyResponse::Ignored,
        }
        KeyResponse::Used
    }

    pub fn boards(&self) -> Vec<BoardView<'_>> {
        BoardView::all(self.session.games(), self.seat, |board| {
            let name = self.session.replay().names().get(board.seat);
            board.called(name)
        })
    }

    pub fn race(&self, model: &mut Model) {
        model.race(
            self.session.clone(),
            self.source.as_ref().and_then(|source| source.player.clone()),
        );
    }

    pub fn handle(&self, intent: ReplayIntent, model: &mut Model) {
        match intent {
            ReplayIntent::PlayOn => self.play_on(model),
            ReplayIntent::Save => {
                model.files.save("replay.polyfall", self.session.replay().to_string())
            }
        }
    }

    fn play_on(&self, model: &mut Model) {
        let mut session = self.session.clone();
        session.discard_future();
        session.forget_names();
        let setup = session.replay().setup().clone();
        if setup.players() > 1
            && let Err(error) = MatchRules::check_seats(setup.players())
        {
            return model.notices.fail(error);
        }
        // A replay does not say which seats were people's.
        let mut players = model.local.config.players_for(setup.players());
        if players[0] == Player::Human {
            players.swap(0, self.seat);
        }
        let mut local =
            LocalGame::with_session(session, MatchConfig { players, ..MatchConfig::new(setup) });
        local.round.assisted = true;
        model.send(Intent::Play(Box::new(local)));
    }
}
