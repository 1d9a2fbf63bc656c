//! What a key does in a game on this machine, and on its result.

use egui::Key;

use super::PlayIntent;
use crate::{
    app::{
        input::egui_key,
        model::{Intent, KeyResponse, Model, RoundState},
    },
    formats::{Action, Change},
};

fn action_of(model: &Model, change: Change) -> Option<Action> {
    model.local.action(change, &model.profile.bindings).map(|(_, action)| action)
}

pub fn key_in_game(model: &mut Model, change: Change) -> KeyResponse {
    let (action, key) = (action_of(model, change), egui_key(change.trigger));
    if model.local.round.state == RoundState::Ready {
        return KeyResponse::Asked(match key {
            _ if !change.pressed => return KeyResponse::Ignored,
            Some(Key::Escape) => Intent::GoHome,
            Some(Key::Enter | Key::Space) => PlayIntent::Start.into(),
            _ if action.is_some() => PlayIntent::Start.into(),
            _ => return KeyResponse::Ignored,
        });
    }
    if change.pressed && key == Some(Key::Enter) && model.local.config.demo {
        return KeyResponse::Asked(PlayIntent::ToggleDemo.into());
    }
    model.local.key(change, &model.profile.bindings);
    match action.filter(|_| change.pressed) {
        Some(Action::Pause) => KeyResponse::Asked(PlayIntent::TogglePause.into()),
        Some(Action::NewGame) => KeyResponse::Asked(Intent::NewGame),
        Some(Action::Hint) => {
            model.local.round.ask_for_hint();
            KeyResponse::Used
        }
        _ => KeyResponse::used_if(action.is_some() && model.local.round.takes_keys()),
    }
}

/// Retry and undo are deliberate, so they need not wait for the result to be read.
pub fn key_on_result(model: &mut Model, change: Change) -> KeyResponse {
    match action_of(model, change).filter(|_| change.pressed) {
        Some(Action::NewGame) => KeyResponse::Asked(PlayIntent::NextRound.into()),
        Some(Action::Undo) => {
            model.local.key(change, &model.profile.bindings);
            KeyResponse::Used
        }
        _ => KeyResponse::Ignored,
    }
}
