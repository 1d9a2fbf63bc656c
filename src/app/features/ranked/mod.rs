//! A server's leaderboards and profiles, and the ranked games that are sent to it.

mod leaderboard;
mod profile;
mod request;
mod uploads;
mod waiting;

use leaderboard::LeaderboardDialog;
use profile::ProfileDialog;
use request::Request;
use waiting::WaitingDialog;

use crate::{
    app::model::{Intent, Login, Model, Page},
    protocol::{Address, GameRequest},
};

pub use uploads::Uploads;

/// Shows the tables. After a ranked game, they open at that game's table.
pub fn open_leaderboards(model: &mut Model) {
    with_login(model, |model, login| {
        // In the middle of a game, closing the tables leads back to it, and not to the lobby.
        if !model.local.is_under_way() {
            model.send(Intent::Connect(login.clone()));
        }
        model.send(Intent::open(|view| LeaderboardDialog::new(login, &view.local.config)));
    });
}

/// Shows this player's profile, or else one's own.
pub fn open_profile(model: &mut Model, name: Option<String>) {
    with_login(model, |model, login| model.send(Intent::push(|_| ProfileDialog::new(login, name))));
}

pub fn request_game(model: &mut Model, game: GameRequest) {
    model.send(ask(Request::Game(game)));
}

/// A replay needs no name, so this works without a login.
pub fn open_replay(model: &mut Model, server: Address, id: u64) {
    let login = Login { api: model.api(server), name: String::new() };
    wait_for(model, login, Request::Replay { id, player: None, races: false });
}

/// Sends a request to the present server, and waits for the answer in a dialog.
fn ask(request: Request) -> Intent {
    Intent::run(|model| with_login(model, |model, login| wait_for(model, login, request)))
}

fn wait_for(model: &mut Model, login: Login, request: Request) {
    let dialog = WaitingDialog::new(&model.ctx, login, request);
    model.send(Intent::push(|_| dialog));
}

/// Without a server to ask, this opens the dialog for choosing one.
fn with_login(model: &mut Model, act: impl FnOnce(&mut Model, Login)) {
    match model.login() {
        Some(login) => act(model, login),
        None => model.send(Intent::Page(Page::Online)),
    }
}
