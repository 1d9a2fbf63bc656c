//! Carries out what the user asks of a server's leaderboards.

use std::sync::Arc;

use egui::Context;

use super::{Answer, Errand, QuickSearch, Visitor, explain};
use crate::{
    app::{
        App,
        dialogs::{Dialog, LeaderboardDialog, ProfileDialog, WaitingDialog},
        intent::Intent,
        local::{Ghost, Local, MatchConfig},
        online::OnlineIntent,
        platform,
    },
    client::Api,
    formats::{RankedGame, Unsent},
    protocol::{Address, GameRequest, Link},
    replay::Session,
};

pub(in crate::app) enum RankedIntent {
    Ask(Errand),
    Take(Answer),
    /// At the table of the ranked game on screen, if there is one.
    Leaderboards,
    /// Another player's, or else one's own.
    Profile(Option<String>),
    Search,
    CancelSearch,
    /// In place of the opponent who has not come.
    PlayBot,
    /// Against the replay that shows.
    Race,
    Copy(String),
}

impl From<RankedIntent> for Intent {
    fn from(intent: RankedIntent) -> Self {
        Self::Ranked(Box::new(intent))
    }
}

impl App {
    pub(in crate::app) fn carry_out_ranked(&mut self, ctx: &Context, intent: RankedIntent) {
        match (intent, self.visitor()) {
            (RankedIntent::Take(answer), _) => self.take_answer(ctx, answer),
            (RankedIntent::Race, _) => {
                let player = self.ranked.watched.take().and_then(|(_, player)| player);
                self.race(self.screen.session().clone(), player);
            }
            (RankedIntent::Copy(text), _) => {
                platform::copy(ctx, &text);
                self.inform(tr!("copied").into());
            }
            (_, None) => self.open_dialog(crate::app::intent::Page::Online),
            (RankedIntent::Ask(errand), Some(visitor)) => {
                self.put_over(Dialog::Waiting(Box::new(WaitingDialog::new(ctx, visitor, errand))));
            }
            (RankedIntent::Leaderboards, Some(visitor)) => {
                // In the middle of a game, closing the tables leads back to it.
                if !self.screen.local().is_under_way() {
                    self.reach_lobby(ctx, &visitor);
                }
                let dialog = LeaderboardDialog::new(visitor, &self.screen.local().config);
                self.dialog = Some(Dialog::Leaderboard(Box::new(dialog)));
            }
            (RankedIntent::Profile(name), Some(visitor)) => {
                self.put_over(Dialog::Profile(Box::new(ProfileDialog::new(visitor, name))));
            }
            (intent, Some(visitor)) => {
                self.reach_lobby(ctx, &visitor);
                let Some(online) = self.screen.online_mut() else { return };
                let bot = online.search.take().map(|search| search.fitting_bot());
                match (intent, bot) {
                    (RankedIntent::Search, _) => {
                        online.carry_out(OnlineIntent::LeaveRoom);
                        online.search = Some(QuickSearch::new(ctx, online.client().key()));
                    }
                    (RankedIntent::PlayBot, Some(bot)) => online.play_bot(bot),
                    _ => {}
                }
                self.dialog = None;
                self.ranked.shelved.clear();
            }
        }
    }

    /// The server that is being visited, or else that of the ranked game or the race on screen.
    fn visitor(&self) -> Option<Visitor> {
        let config = &self.screen.local().config;
        let of_race = || config.ghost.as_ref()?.visitor.clone();
        let of_game = || {
            let game = config.ranked.as_ref()?;
            Some(Visitor {
                api: self.api(game.address(&self.stored.store)?),
                name: game.name.clone(),
            })
        };
        let visited = self.screen.online().map(|online| online.visitor(&self.stored.store));
        visited.or_else(of_game).or_else(of_race)
    }

    fn reach_lobby(&mut self, ctx: &Context, visitor: &Visitor) {
        if self.screen.online().is_none() {
            self.go_online(ctx, Link::to(visitor.api.server.clone(), None), visitor.name.clone());
        }
    }

    fn api(&self, server: Address) -> Api {
        Api { server, store: self.stored.store.clone() }
    }

    /// Opens a dialog, from which closing leads back to a table or a profile.
    fn put_over(&mut self, dialog: Dialog) {
        self.pause_for_people();
        let under = self.dialog.replace(dialog);
        self.ranked.shelved.extend(
            under.filter(|under| matches!(under, Dialog::Leaderboard(_) | Dialog::Profile(_))),
        );
    }

    pub(in crate::app) fn open_server_replay(&mut self, ctx: &Context, server: Address, id: u64) {
        let visitor = Visitor { api: self.api(server), name: String::new() };
        let errand = Errand::Replay { id, player: None, races: false };
        self.put_over(Dialog::Waiting(Box::new(WaitingDialog::new(ctx, visitor, errand))));
    }

    /// The link of the replay that shows, if that is a server's.
    pub(in crate::app) fn watched_link(&self) -> Option<Link> {
        self.ranked
            .watched
            .as_ref()
            .filter(|_| self.screen.is_replay())
            .map(|(link, _)| link.clone())
    }

    /// Asks for another game like the ranked one on screen.
    pub(in crate::app) fn play_ranked_again(&mut self, ctx: &Context, game: &RankedGame) {
        let (ticket, own) =
            (&game.ticket, |text: &String| (!game.ticket.daily).then(|| text.clone()));
        let request = GameRequest {
            mode: own(&ticket.mode),
            difficulty: own(&ticket.difficulty),
            daily: ticket.daily,
            bot: false,
        };
        self.carry_out_ranked(ctx, RankedIntent::Ask(Errand::Game(request)));
    }

    fn take_answer(&mut self, ctx: &Context, answer: Answer) {
        self.dialog = None;
        match answer {
            Answer::Game(game) => {
                let Ok(setup) = game.ticket.setup() else { return };
                let mut next =
                    Local::new(MatchConfig { ranked: Some(game), ..MatchConfig::new(setup) });
                // One who comes from the lobby or a table has yet to find the keys.
                if self.screen.online().is_some() || !self.ranked.shelved.is_empty() {
                    return self.change_game(next);
                }
                next.round.start();
                self.replace_game(next);
            }
            Answer::Replay { session, player, races: true, .. } => self.race(*session, player),
            Answer::Replay { session, link, player, .. } => {
                self.watch(*session);
                self.ranked.watched = Some((link, player));
            }
            Answer::Name(name) => {
                let of_game = || self.visitor().map(|visitor| Link::to(visitor.api.server, None));
                if let Some(link) =
                    self.screen.online().map(|online| online.link()).or_else(of_game)
                {
                    self.carry_out_online(ctx, OnlineIntent::Connect { name: name.clone(), link });
                }
                self.inform(tr!("you-are-now", name = name));
            }
            Answer::Export(text) => {
                self.dialog = self.ranked.shelved.pop();
                self.files.save(ctx, "polyfall-player.json", text);
            }
            Answer::Deleted => {
                self.ranked.shelved.clear();
                self.inform(tr!("player-is-deleted").into());
            }
        }
    }

    fn race(&mut self, session: Session, player: Option<String>) {
        let config = MatchConfig::new(session.replay().setup().clone());
        let ghost = Some(Arc::new(Ghost::new(session, player, self.visitor())));
        self.change_game(Local::new(MatchConfig { ghost, keeps_seed: true, ..config }));
    }

    /// Sends the game that has just ended, if it is ranked and has a result.
    pub(in crate::app) fn hand_in(&mut self) {
        let local = self.screen.local();
        if let Some(game) = local.ranked().filter(|_| local.round.game().ranked_figure().is_some())
        {
            let unsent = Unsent {
                game: game.clone(),
                replay: local.round.session.replay().clone().without_keys(),
            };
            self.ranked.uploads.add(unsent, &self.stored.store);
        }
    }

    pub(in crate::app) fn load_unsent(&mut self) {
        for problem in self.ranked.uploads.load(&self.stored.store) {
            self.report(format!("{problem}. The file is kept."));
        }
    }

    /// Keeps the uploads going, and says how they went once that disturbs no game.
    pub(in crate::app) fn follow_ranked(&mut self, ctx: &Context) {
        self.ranked.uploads.advance(ctx, &self.stored.store);
        let is_shown = matches!(self.dialog, Some(Dialog::Result(_)));
        let shown = self.screen.local().ranked().filter(|_| is_shown).map(|game| game.ticket.id);
        let verdicts =
            if self.is_playing() { Vec::new() } else { self.ranked.uploads.take_verdicts() };
        for (_, verdict) in verdicts.into_iter().filter(|(ticket, _)| Some(*ticket) != shown) {
            match verdict {
                Ok(receipt) => self.inform(tr!(
                    "earlier-game-ranked",
                    rank = receipt.rank,
                    all = receipt.players
                )),
                Err(refusal) => {
                    self.report(format!("{} {}", tr!("game-was-refused"), explain(&refusal)))
                }
            }
        }
        self.screen
            .online_mut()
            .into_iter()
            .for_each(|online| online.ask_about(ctx, &self.stored.store));
    }
}
