//! The screens that there are, and what a dialog must do to be shown over one.

use std::any::Any;

use egui::Context;

use super::{Intent, Model, ViewContext};
use crate::formats::Change;

/// After a game ends, keys and taps count only once there has been none for this long.
pub const QUIET_MS: u64 = 800;

/// Names a screen. Its state belongs to its feature.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Route {
    Home,
    /// The game on this machine.
    #[default]
    Game,
    /// A server's lobby, room or match.
    Online,
    /// This opens over any of the three above.
    Replay,
    /// This opens over any other.
    Editor,
}

/// What shows now.
#[derive(Clone, Copy, Default)]
pub struct Screen {
    pub route: Route,
    /// The route that going back would uncover.
    pub below: Option<Route>,
    pub dialog: Option<DialogRole>,
}

/// What the rest of the app needs to know about an open dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum DialogRole {
    Ordinary,
    /// It shows the result of the game on this machine.
    Result,
    /// It holds no unsaved work, so it closes when an online match begins.
    Interruptible,
}

/// A modal dialog. While one is open, no time passes in a game on this machine.
pub trait Dialog: Any {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent>;

    /// Acts on what was entered. It is called once the dialog has closed on [`Intent::Submit`].
    fn submit(self: Box<Self>, _model: &mut Model) {}

    /// Gives it the frame's keys before egui sees them. Returns whether it has used them all.
    fn take_keys(&mut self, _changes: &[Change], _elapsed_ms: u64, _view: ViewContext) -> bool {
        false
    }

    fn role(&self) -> DialogRole {
        DialogRole::Ordinary
    }
}
