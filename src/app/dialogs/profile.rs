//! A player's rating, matches and bests; and for one's own, the code and the data.

use egui::{Align, Context, Label, Layout, RichText, Ui};

use super::{
    Sheet, body, caption, close_button,
    plot::{self, Chart},
    waiting::arrived,
};
use crate::{
    app::{
        clock, format,
        intent::Intent,
        names,
        panels::Scene,
        ranked::{Errand, RankedIntent, Remote, Visitor},
        style::{self, Named as _},
    },
    net::{
        plain_line,
        ranked::{Cause, Profile, Refusal, replay_id},
    },
    rules::Mode,
};

/// The second half of a double click must not answer the question that the first has asked.
const DOUBLE_CLICK_MS: u64 = 700;

/// With the code, if it is the player's own. `None` for a name that they have yet to claim.
type Found = Option<(Profile, Option<String>)>;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Matches,
    Bests,
    Account,
}

pub(in crate::app) struct ProfileDialog {
    visitor: Visitor,
    /// Whose it is, unless it is the player's own.
    other: Option<String>,
    found: Option<Remote<Found>>,
    tab: Tab,
    account: Account,
}

#[derive(Default)]
struct Account {
    shows_code: bool,
    /// When the question whether to delete appeared.
    asked_ms: Option<u64>,
    typed: String,
}

async fn find(Visitor { api, name }: Visitor, other: Option<String>) -> Result<Found, Refusal> {
    if let Some(other) = other {
        return Ok(Some((api.profile(&other).await?, None)));
    }
    let own = async {
        let Some(player) = api.sign_in_if_known(&name).await? else { return Ok(None) };
        Ok(Some((player.profile().await?, Some(player.code().into()))))
    };
    own.await.or_else(
        |refusal: Refusal| {
            if refusal.cause == Cause::UnknownSecret { Ok(None) } else { Err(refusal) }
        },
    )
}

impl ProfileDialog {
    pub(in crate::app) fn new(visitor: Visitor, other: Option<String>) -> Self {
        Self { visitor, other, found: None, tab: Tab::Matches, account: Account::default() }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let found = self.found.get_or_insert_with(|| {
            Remote::ask(ctx, find(self.visitor.clone(), self.other.clone()))
        });
        let known = found.value().and_then(|found| Some(&found.as_ref()?.0.name));
        let title = plain_line(known.or(self.other.as_ref()).unwrap_or(&self.visitor.name));
        let (tab, account) = (&mut self.tab, &mut self.account);
        Sheet::new(&tr!("profile-of", name = title), 560.0).show(ctx, scene, |ui| {
            let asked = body(ui, 1, |ui| match arrived(ui, scene, found)? {
                Some((profile, code)) => {
                    contents(ui, scene, (profile, code.as_deref()), tab, account)
                }
                None => {
                    caption(ui, scene, tr!("name-not-claimed"));
                    account.code_field(ui, scene)
                }
            });
            close_button(ui).or(asked.map(Intent::from))
        })
    }
}

fn contents(
    ui: &mut Ui,
    scene: Scene,
    (profile, code): (&Profile, Option<&str>),
    tab: &mut Tab,
    account: &mut Account,
) -> Option<RankedIntent> {
    ui.set_min_height(340.0);
    ui.horizontal_wrapped(|ui| {
        let tabs = [(Tab::Matches, tr!("matches")), (Tab::Bests, tr!("best-games"))];
        for (other, name) in
            tabs.into_iter().chain(code.map(|_| (Tab::Account, tr!("code-and-data"))))
        {
            if style::choice(ui, *tab == other, name).clicked() {
                *tab = other;
            }
        }
    });
    if profile.banned {
        ui.colored_label(scene.colours.warning, tr!("you-are-banned"));
    }
    match (*tab, code) {
        (Tab::Account, Some(code)) => account.show(ui, scene, code),
        (Tab::Bests, _) => bests(ui, scene, profile),
        _ => matches(ui, scene, profile),
    }
}

fn matches(ui: &mut Ui, scene: Scene, profile: &Profile) -> Option<RankedIntent> {
    let Some(first) = profile.matches.last() else {
        caption(ui, scene, tr!("no-matches-yet"));
        return None;
    };
    if let Some(rating) = &profile.rating {
        ui.horizontal_wrapped(|ui| {
            ui.label(
                RichText::new(rating.value.to_string())
                    .monospace()
                    .size(38.0)
                    .color(scene.colours.accent),
            );
            caption(ui, scene, format!("± {}", 2 * rating.deviation));
        });
        ui.label(tr!(
            "rating-summary",
            rank = rating.rank,
            wins = profile.wins,
            losses = profile.losses
        ));
    }
    let ratings =
        [first.before].into_iter().chain(profile.matches.iter().rev().map(|played| played.after));
    let points = Vec::from_iter(
        (0..).zip(ratings).map(|(number, rating)| [f64::from(number), rating as f64]),
    );
    let (title, colour) = (tr!("rating-by-match"), scene.colours.accent);
    let chart = Chart {
        title,
        points: &points,
        trend: &[],
        colour,
        height: 130.0,
        x_label: plot::plain,
        y_label: plot::plain,
    };
    chart.show_from(ui, scene, points.iter().map(|point| point[1]).fold(f64::MAX, f64::min));
    let rows = profile.matches.iter().filter_map(|played| {
        let name = played.opponent.as_deref().map_or(tr!("former-player").into(), plain_line);
        let text = match played.won {
            Some(true) => tr!("won-against", name = name),
            Some(false) => tr!("lost-against", name = name),
            None => tr!("drew-against", name = name),
        };
        let age = format::ago(clock::seconds_since_1970().saturating_sub(played.at));
        row(
            ui,
            scene,
            [text, age, format::change(played.after as i64 - played.before as i64)],
            &played.replay,
        )
    });
    rows.last().map(|id| RankedIntent::Ask(Errand::Replay { id, player: None, races: false }))
}

fn bests(ui: &mut Ui, scene: Scene, profile: &Profile) -> Option<RankedIntent> {
    if profile.dailies > 0 {
        ui.label(tr!("dailies-played", count = profile.dailies));
    } else if profile.bests.is_empty() {
        caption(ui, scene, tr!("no-ranked-games-yet"));
    }
    let rows = profile.bests.iter().filter_map(|best| {
        let mode = Mode::named(&best.mode).ok()?;
        let mut title = vec![names::mode(&mode)];
        title.extend((mode.difficulties().len() > 1).then(|| names::difficulty(&best.difficulty)));
        title.extend(best.bot.then(|| tr!("bots").into()));
        let figure = format::figure(mode.ranked_by(), best.value);
        row(
            ui,
            scene,
            [title.join(" · "), tr!("rank-number", rank = best.rank), figure],
            &best.replay,
        )
    });
    let player = Some(plain_line(&profile.name));
    rows.last().map(|id| RankedIntent::Ask(Errand::Replay { id, player, races: false }))
}

/// Returns the replay's id if it is to be watched.
fn row(ui: &mut Ui, scene: Scene, [title, note, figure]: [String; 3], replay: &str) -> Option<u64> {
    let contents = |ui: &mut Ui| {
        let watches = ui.button(tr!("watch")).named(&tr!("watch-named", name = &title)).clicked();
        ui.monospace(figure);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(title).truncate());
            ui.add(
                Label::new(RichText::new(note).small().color(scene.colours.quiet_text)).truncate(),
            );
        });
        replay_id(replay).filter(|_| watches)
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

impl Account {
    fn show(&mut self, ui: &mut Ui, scene: Scene, code: &str) -> Option<RankedIntent> {
        caption(ui, scene, tr!("code-explained"));
        if self.shows_code {
            ui.add(Label::new(RichText::new(code).monospace().color(scene.colours.accent)).wrap());
        }
        let buttons = ui.horizontal_wrapped(|ui| {
            self.shows_code ^= ui
                .button(if self.shows_code { tr!("hide-code") } else { tr!("show-code") })
                .clicked();
            ui.button(tr!("copy-code")).clicked().then(|| RankedIntent::Copy(code.into()))
        });
        ui.separator();
        let entered = self.code_field(ui, scene);
        ui.separator();
        let (text, first, second, errand) = match self.asked_ms {
            Some(_) => {
                (tr!("deleting-is-final"), tr!("delete-for-good"), tr!("cancel"), Errand::Delete)
            }
            None => {
                (tr!("server-keeps"), tr!("export-data"), tr!("delete-my-data"), Errand::Export)
            }
        };
        caption(ui, scene, text);
        let data = ui.horizontal_wrapped(|ui| {
            let listens = self.asked_ms.is_none_or(|ms| scene.now_ms >= ms + DOUBLE_CLICK_MS);
            let [acts, toggles] = [first, second].map(|text| ui.button(text).clicked() && listens);
            if toggles {
                self.asked_ms = self.asked_ms.xor(Some(scene.now_ms));
            }
            acts.then_some(RankedIntent::Ask(errand))
        });
        buttons.inner.or(entered).or(data.inner)
    }

    fn code_field(&mut self, ui: &mut Ui, scene: Scene) -> Option<RankedIntent> {
        caption(ui, scene, tr!("code-from-elsewhere"));
        let row = ui.horizontal_wrapped(|ui| {
            let width = (ui.available_width() - 20.0).min(300.0);
            let (_, is_entered) = style::field(ui, tr!("your-code"), &mut self.typed, 100, width);
            ui.button(tr!("use-code")).clicked() || is_entered
        });
        row.inner.then(|| RankedIntent::Ask(Errand::EnterCode(self.typed.clone())))
    }
}
