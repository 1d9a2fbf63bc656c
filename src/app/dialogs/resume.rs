//! The offer to take up games that were left unfinished.

use egui::{Context, Response, Ui};

use super::{Sheet, body, caption, focused_by_default};
use crate::app::{
    Request, format,
    intent::Intent,
    local::{MatchConfig, Player},
    names,
    panels::Scene,
    stored::{SavedGame, Unfinished},
    style,
};

pub(in crate::app) struct ResumeDialog {
    pub games: Vec<Unfinished>,
    /// The one that Enter resumes. There is none if another game was asked for.
    default: Option<usize>,
}

fn is_as_asked(game: &SavedGame, config: &MatchConfig) -> bool {
    let (saved, asked) = (game.replay.setup(), &config.setup);
    let players =
        config.is_match().then(|| Vec::from_iter(config.players.iter().map(Player::saved_name)));
    // A saved game has one of our bots in place of an outside one.
    config.players.iter().all(|player| matches!(player, Player::Human | Player::Bot(_)))
        && saved.mode().is_same_game_as(asked.mode())
        && (!config.keeps_seed || saved.seed() == asked.seed())
        && game.series.as_ref().map(|series| &series.players) == players.as_ref()
}

fn describe(game: &SavedGame) -> String {
    let (setup, played) = (game.replay.setup(), format::clock(game.replay.duration_ms()));
    let (title, Some(series)) = (names::mode(setup.mode()), &game.series) else {
        return tr!("unfinished-game", mode = names::mode(setup.mode()), time = played);
    };
    let config = MatchConfig::of_saved(game);
    let wins = |team| {
        (0..series.wins.len())
            .find(|&seat| config.team_of(seat) == team)
            .map_or(0, |seat| series.wins[seat])
    };
    let score = Vec::from_iter(
        config
            .teams()
            .map(|team| tr!("wins-for", wins = wins(team), name = config.team_name(team))),
    );
    tr!("unfinished-series", mode = title, needed = series.first_to, score = score.join(", "))
}

impl ResumeDialog {
    /// `None` if there is nothing to offer, or nothing that the flags asked for.
    pub(in crate::app) fn new(
        games: Vec<Unfinished>,
        config: &MatchConfig,
        request: Request,
    ) -> Option<Self> {
        let suits = |at: &Unfinished| request == Request::Anything || is_as_asked(&at.game, config);
        let default = games.iter().rposition(suits);
        (default.is_some() || (request == Request::Link && !games.is_empty()))
            .then_some(Self { games, default })
    }

    pub(super) fn show(&self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new(tr!("go-where-left"), 400.0).show(ctx, scene, |ui| {
            let resumed = body(ui, 3, |ui| {
                let mut resumed = None;
                for (index, at) in self.games.iter().enumerate().rev() {
                    ui.add(egui::Label::new(describe(&at.game)).wrap());
                    if button(ui, scene, tr!("resume-game"), self.default == Some(index)).clicked()
                    {
                        resumed = Some(Intent::ResumeSaved(index));
                    }
                }
                resumed
            });
            ui.separator();
            let (afresh, fate) = match self.games.len() {
                1 => (tr!("start-afresh"), tr!("waits-under-records")),
                _ => (tr!("abandon-them-all"), tr!("they-wait-under")),
            };
            let left = ui.horizontal_wrapped(|ui| {
                let text = if self.default.is_some() {
                    tr!("not-now")
                } else {
                    tr!("play-the-links-game")
                };
                let later = button(ui, scene, text, self.default.is_none()).clicked();
                ui.button(afresh)
                    .clicked()
                    .then_some(Intent::DiscardSaved)
                    .or(later.then_some(Intent::CloseDialog))
            });
            caption(ui, scene, fate);
            resumed.or(left.inner)
        })
    }
}

fn button(ui: &mut Ui, scene: Scene, text: &str, is_default: bool) -> Response {
    if is_default {
        focused_by_default(style::primary(ui, scene.colours, text))
    } else {
        ui.button(text)
    }
}
