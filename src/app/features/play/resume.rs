//! The dialog that offers to resume unfinished games.

use egui::{Context, Response, Ui};

use super::{PlayIntent, autosave};
use crate::{
    app::{
        model::{Dialog, Intent, MatchConfig, Model, Player, ViewContext, format, names},
        widgets::{DialogFrame, body, caption, focused_by_default, style},
    },
    formats::SavedGame,
    profile::Unfinished,
};

pub struct ResumeDialog {
    games: Vec<Unfinished>,
    /// The one that Enter resumes. There is none if another game was asked for.
    default: Option<usize>,
    /// The one to resume on submitting, or `None` to abandon them all.
    chosen: Option<usize>,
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
    /// `None` if there is nothing to offer. If a game was `asked` for, only one like it is the
    /// default.
    pub fn new(games: Vec<Unfinished>, asked: Option<&MatchConfig>) -> Option<Self> {
        let default =
            games.iter().rposition(|at| asked.is_none_or(|config| is_as_asked(&at.game, config)));
        (!games.is_empty()).then_some(Self { games, default, chosen: None })
    }

    pub fn has_default(&self) -> bool {
        self.default.is_some()
    }
}

impl Dialog for ResumeDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("go-where-left"), 400.0).show(ctx, view, |ui| {
            let resumed = body(ui, 3, |ui| {
                let mut resumed = None;
                for (index, at) in self.games.iter().enumerate().rev() {
                    ui.add(egui::Label::new(describe(&at.game)).wrap());
                    if button(ui, view, tr!("resume-game"), self.default == Some(index)).clicked() {
                        resumed = Some(index);
                    }
                }
                resumed
            });
            self.chosen = resumed;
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
                let later = button(ui, view, text, self.default.is_none()).clicked();
                ui.button(afresh)
                    .clicked()
                    .then_some(Intent::Submit)
                    .or(later.then_some(Intent::CloseDialog))
            });
            caption(ui, view, fate);
            resumed.map(|_| Intent::Submit).or(left.inner)
        })
    }

    fn submit(mut self: Box<Self>, model: &mut Model) {
        match self.chosen {
            Some(index) => model.send(PlayIntent::Resume(Box::new(self.games.swap_remove(index)))),
            None => self.games.into_iter().for_each(|game| autosave::discard(model, game)),
        }
    }
}

fn button(ui: &mut Ui, view: ViewContext, text: &str, is_default: bool) -> Response {
    if is_default {
        focused_by_default(style::primary(ui, view.colours, text))
    } else {
        ui.button(text)
    }
}
