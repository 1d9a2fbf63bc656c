use super::{
    local::{Local, MatchConfig},
    online::OnlineIntent,
    ranked::RankedIntent,
    stored::{Outcome, Settings},
    study::StudyIntent,
};
use crate::{input::Bindings, rules::Mode};

/// What the user has asked for. Panels and dialogs only return these; `App` carries them out.
pub(super) enum Intent {
    Start,
    TogglePause,
    /// The same config again, starting at once.
    NewGame,
    /// The same, but not for the server whose ranked game this is.
    NewUnrankedGame,
    /// The next game of a series, or else the same config again, waiting for a key.
    Reset,
    /// The same config again with no score, waiting for a key.
    EndSeries,
    /// The next game of a versus series, or else a new game.
    NextRound,
    /// Stop a match that only bots still play.
    EndRound,
    /// Another config, waiting for a key.
    Choose(MatchConfig),
    /// Put this game on screen, and set any unfinished one aside.
    Play(Box<Local>),
    /// Keep this mode as a file, and then play it.
    SaveMode(Mode),
    AskForModeName(Mode),
    RenameMode(Mode, String),
    DeleteMode(Mode),
    GoHome,
    /// From the home screen: the game that waits, or else Super.
    PlayNow,
    /// Start this step of the lesson, or this stage of the journey.
    Lesson(usize),
    Stage(usize),
    ToggleDemo,
    Difficulty(usize),
    Hint,
    Undo,
    Open(Page),
    CloseDialog,
    SaveBindings(Bindings),
    ChangeSettings(Box<Settings>),
    ToggleFullScreen,
    /// Take up this one of the games on offer.
    ResumeSaved(usize),
    /// Move the games on offer to the latest games.
    DiscardSaved,
    /// Yes to the question that is open.
    Confirm,
    WatchLastGame,
    WatchRecord(Outcome),
    PlayOn,
    CloseViewer,
    PickFile,
    /// Put the player's own pictures and sounds away.
    RemoveMedia,
    ExportReplay,
    ExportData,
    /// Open or save the file that was asked for by its path.
    #[cfg(not(target_arch = "wasm32"))]
    UsePath,
    Online(OnlineIntent),
    Ranked(Box<RankedIntent>),
    Study(StudyIntent),
    Quit,
}

/// A dialog that the user can ask for.
#[derive(Clone, Copy)]
pub(super) enum Page {
    Menu,
    Journey,
    Gallery,
    Study,
    /// What can be done with the game or the replay that shows.
    ThisGame,
    Buttons,
    Modes,
    /// The same dialog, at the player's own.
    OwnModes,
    ModeForm,
    Versus,
    Online,
    Keys,
    Records,
    Unfinished,
    Settings,
}

impl From<OnlineIntent> for Intent {
    fn from(intent: OnlineIntent) -> Self {
        Self::Online(intent)
    }
}
