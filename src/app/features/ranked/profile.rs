//! A player's rating, matches and best games. One's own profile also has the secret code and data
//! export.

use egui::{Align, Context, Label, Layout, RichText, Ui};

use super::{ask, request::Request, waiting::arrived};
use crate::{
    Mode,
    app::{
        model::{Dialog, DialogRole, Intent, Login, ViewContext, format, names},
        platform::Pending,
        widgets::{
            DialogFrame, body, caption, close_button,
            plot::{self, Chart},
            style::{self, Named as _},
        },
    },
    clock,
    protocol::{ApiError, Cause, PlayerProfile, plain_line, replay_id},
};

/// The second half of a double click must not answer the question that the first has asked.
const DOUBLE_CLICK_MS: u64 = 700;

/// A profile, with its secret code if it is the player's own. It is `None` if their name is
/// unclaimed.
type Found = Option<(PlayerProfile, Option<String>)>;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Matches,
    Bests,
    Account,
}

pub struct ProfileDialog {
    login: Login,
    /// The other player's name, or `None` for one's own profile.
    other: Option<String>,
    found: Option<Pending<Found>>,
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

async fn find(Login { api, name }: Login, other: Option<String>) -> Result<Found, ApiError> {
    if let Some(other) = other {
        return Ok(Some((api.profile(&other).await?, None)));
    }
    let own = async {
        let Some(player) = api.sign_in_if_known(&name).await? else { return Ok(None) };
        Ok(Some((player.profile().await?, Some(player.code().into()))))
    };
    own.await.or_else(
        |error: ApiError| {
            if error.cause == Cause::UnknownSecret { Ok(None) } else { Err(error) }
        },
    )
}

impl ProfileDialog {
    pub fn new(login: Login, other: Option<String>) -> Self {
        Self { login, other, found: None, tab: Tab::Matches, account: Account::default() }
    }
}

impl Dialog for ProfileDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let found = self.found.get_or_insert_with(|| {
            Pending::start(ctx, find(self.login.clone(), self.other.clone()))
        });
        let known = found.value().and_then(|found| Some(&found.as_ref()?.0.name));
        let title = plain_line(known.or(self.other.as_ref()).unwrap_or(&self.login.name));
        let (tab, account) = (&mut self.tab, &mut self.account);
        DialogFrame::new(&tr!("profile-of", name = title), 560.0).show(ctx, view, |ui| {
            let asked = body(ui, 1, |ui| match arrived(ui, view, found)? {
                Some((profile, code)) => {
                    contents(ui, view, (profile, code.as_deref()), tab, account)
                }
                None => {
                    caption(ui, view, tr!("name-not-claimed"));
                    account.code_field(ui, view)
                }
            });
            close_button(ui).or(asked)
        })
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}

fn contents(
    ui: &mut Ui,
    view: ViewContext,
    (profile, code): (&PlayerProfile, Option<&str>),
    tab: &mut Tab,
    account: &mut Account,
) -> Option<Intent> {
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
        ui.colored_label(view.colours.warning, tr!("you-are-banned"));
    }
    match (*tab, code) {
        (Tab::Account, Some(code)) => account.show(ui, view, code),
        (Tab::Bests, _) => bests(ui, view, profile),
        _ => matches(ui, view, profile),
    }
}

fn matches(ui: &mut Ui, view: ViewContext, profile: &PlayerProfile) -> Option<Intent> {
    let Some(first) = profile.matches.last() else {
        caption(ui, view, tr!("no-matches-yet"));
        return None;
    };
    if let Some(rating) = &profile.rating {
        ui.horizontal_wrapped(|ui| {
            ui.label(
                RichText::new(rating.value.to_string())
                    .monospace()
                    .size(38.0)
                    .color(view.colours.accent),
            );
            caption(ui, view, format!("± {}", 2 * rating.deviation));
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
    let (title, colour) = (tr!("rating-by-match"), view.colours.accent);
    let chart = Chart {
        title,
        points: &points,
        trend: &[],
        colour,
        height: 130.0,
        x_label: plot::plain,
        y_label: plot::plain,
    };
    chart.show_from(ui, view, points.iter().map(|point| point[1]).fold(f64::MAX, f64::min));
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
            view,
            [text, age, format::change(played.after as i64 - played.before as i64)],
            &played.replay,
        )
    });
    rows.last().map(|id| ask(Request::Replay { id, player: None, races: false }))
}

fn bests(ui: &mut Ui, view: ViewContext, profile: &PlayerProfile) -> Option<Intent> {
    if profile.dailies > 0 {
        ui.label(tr!("dailies-played", count = profile.dailies));
    } else if profile.bests.is_empty() {
        caption(ui, view, tr!("no-ranked-games-yet"));
    }
    let rows = profile.bests.iter().filter_map(|best| {
        let mode = Mode::named(&best.mode).ok()?;
        let mut title = vec![names::mode(&mode)];
        title.extend((mode.difficulties().len() > 1).then(|| names::difficulty(&best.difficulty)));
        title.extend(best.bot.then(|| tr!("bots").into()));
        let figure = format::figure(mode.ranked_by(), best.value);
        row(
            ui,
            view,
            [title.join(" · "), tr!("rank-number", rank = best.rank), figure],
            &best.replay,
        )
    });
    let player = Some(plain_line(&profile.name));
    rows.last().map(|id| ask(Request::Replay { id, player, races: false }))
}

/// Returns the replay's id if it is to be watched.
fn row(
    ui: &mut Ui,
    view: ViewContext,
    [title, note, figure]: [String; 3],
    replay: &str,
) -> Option<u64> {
    let contents = |ui: &mut Ui| {
        let watches = ui.button(tr!("watch")).named(&tr!("watch-named", name = &title)).clicked();
        ui.monospace(figure);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(title).truncate());
            ui.add(
                Label::new(RichText::new(note).small().color(view.colours.quiet_text)).truncate(),
            );
        });
        replay_id(replay).filter(|_| watches)
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents).inner).inner
}

impl Account {
    fn show(&mut self, ui: &mut Ui, view: ViewContext, code: &str) -> Option<Intent> {
        caption(ui, view, tr!("code-explained"));
        if self.shows_code {
            ui.add(Label::new(RichText::new(code).monospace().color(view.colours.accent)).wrap());
        }
        let buttons = ui.horizontal_wrapped(|ui| {
            self.shows_code ^= ui
                .button(if self.shows_code { tr!("hide-code") } else { tr!("show-code") })
                .clicked();
            ui.button(tr!("copy-code")).clicked().then(|| Intent::copy(code.into()))
        });
        ui.separator();
        let entered = self.code_field(ui, view);
        ui.separator();
        let (text, first, second, request) = match self.asked_ms {
            Some(_) => {
                (tr!("deleting-is-final"), tr!("delete-for-good"), tr!("cancel"), Request::Delete)
            }
            None => {
                (tr!("server-keeps"), tr!("export-data"), tr!("delete-my-data"), Request::Export)
            }
        };
        caption(ui, view, text);
        let data = ui.horizontal_wrapped(|ui| {
            let listens = self.asked_ms.is_none_or(|ms| view.now_ms >= ms + DOUBLE_CLICK_MS);
            let [acts, toggles] = [first, second].map(|text| ui.button(text).clicked() && listens);
            if toggles {
                self.asked_ms = self.asked_ms.xor(Some(view.now_ms));
            }
            acts.then_some(ask(request))
        });
        buttons.inner.or(entered).or(data.inner)
    }

    fn code_field(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        caption(ui, view, tr!("code-from-elsewhere"));
        let row = ui.horizontal_wrapped(|ui| {
            let width = (ui.available_width() - 20.0).min(300.0);
            let (_, is_entered) = style::field(ui, tr!("your-code"), &mut self.typed, 100, width);
            ui.button(tr!("use-code")).clicked() || is_entered
        });
        row.inner.then(|| ask(Request::EnterCode(self.typed.clone())))
    }
}
