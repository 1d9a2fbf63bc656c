use super::{
    local::MatchConfig,
    stored::{Outcome, Settings},
};
use crate::input::Bindings;

/// What the user has asked for. Panels and dialogs only return these; `App` carries them out.
pub(super) enum Intent {
    Start,
    TogglePause,
    /// The same config again, starting at once.
    NewGame,
    /// The same config again, waiting for a key.
    Reset,
    /// The next game of a versus series, or else a new game.
    NextRound,
    /// Stop a match that only bots still play.
    EndRound,
    /// Another config, waiting for a key.
    Choose(MatchConfig),
    ToggleDemo,
    Difficulty(usize),
    Hint,
    Undo,
    Open(Page),
    CloseDialog,
    SaveBindings(Bindings),
    ChangeSettings(Settings),
    ToggleFullScreen,
    ResumeSaved,
    DiscardSaved,
    WatchLastGame,
    WatchRecord(Outcome),
    PlayOn,
    CloseViewer,
    PickFile,
    ExportReplay,
    Quit,
}

/// A dialog that the user can ask for.
#[derive(Clone, Copy)]
pub(super) enum Page {
    Menu,
    Modes,
    Versus,
    Keys,
    Records,
    Settings,
}
