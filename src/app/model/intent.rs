//! The requests that screens and features make. The shell carries them out, one after another.

use std::any::Any;

use super::{Dialog, LocalGame, Login, MatchConfig, Model, Route, ViewContext};
use crate::{
    Replay, Session,
    formats::{GameRecord, Settings},
    protocol::{Address, GameRequest, Link},
};

type MakeDialog = Box<dyn FnOnce(ViewContext) -> Box<dyn Dialog>>;

/// Something that the user has asked for, or that follows from it.
///
/// A variant belongs here only if the shell or another feature has to carry it out. What a feature
/// does for itself is a [`FeatureIntent`].
pub enum Intent {
    /// Open a dialog. If the user asked for it in another dialog, it takes that one's place.
    Open(MakeDialog),
    /// Open a dialog over the present one, which comes back when this closes.
    Push(MakeDialog),
    /// Open a dialog that belongs to another feature.
    Page(Page),
    CloseDialog,
    CloseAllDialogs,
    /// Close the dialog, and call its [`Dialog::submit`].
    Submit,
    /// Ask the question, and on a yes carry out the intent.
    Ask(Box<(Question, Intent)>),
    /// Carry out an intent whose question has been answered.
    Confirmed(Box<Intent>),
    /// Change the model, and leave any dialog open.
    Run(Box<dyn FnOnce(&mut Model)>),
    Feature(Box<dyn FeatureIntent>),
    Show(Route),
    /// Close the replay or the editor.
    Back,
    GoHome,
    /// Save everything, and then write it all out as one file.
    ExportData,
    Quit,

    /// Put a new game on screen, and set any unfinished one aside.
    Choose(Box<MatchConfig>),
    /// The same with a game that is set up already.
    Play(Box<LocalGame>),
    /// Put this game on screen, and end the one that was there.
    PlayInstead(Box<LocalGame>),
    /// Start the same kind of game again.
    NewGame,
    /// The same, but without the server whose ranked game this is.
    NewUnrankedGame,
    Undo,
    /// Add a finished game to the records.
    FileResult(Box<(GameRecord, Replay)>),

    Watch(Box<Session>, Option<Box<ServerReplay>>),
    /// Race against the replay that shows.
    Race,
    /// Review this seat's game, or else the player's own.
    Review(Option<usize>),

    /// Go to this server's lobby, unless the player is online already.
    Connect(Login),
    /// Connect again, under this name.
    Reconnect(String),
    QuickMatch,
    /// Close whatever covers the online match that the player is in.
    UncoverMatch,

    /// Ask the server for a ranked game.
    RankedGame(GameRequest),
    /// Send the server the ranked game that has just ended.
    UploadResult,
    OpenServerReplay(Address, u64),
}

/// A dialog that features other than its own lead to.
#[derive(Clone, Copy)]
pub enum Page {
    Menu,
    /// What can be done with the game or the replay that shows.
    ThisGame,
    Unfinished,
    Modes,
    ModeForm,
    Online,
    Leaderboards,
    OwnProfile,
    Keys,
    Settings,
}

/// An intent that only its own feature understands. The shell hands it back to that feature.
pub trait FeatureIntent: Any {
    /// Whether the dialog in which the user asks for it closes.
    fn closes_dialog(&self) -> bool {
        false
    }
}

/// What is asked before something that cannot be undone.
#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub detail: String,
    pub no: &'static str,
    pub yes: &'static str,
    /// What a no leads to.
    pub back: fn() -> Intent,
}

/// Where on a server a replay came from.
pub struct ServerReplay {
    pub link: Link,
    pub player: Option<String>,
}

/// What a screen has made of a key.
pub enum KeyResponse {
    /// egui may have it.
    Ignored,
    Used,
    Asked(Intent),
}

impl Intent {
    pub fn open<D: Dialog>(make: impl FnOnce(ViewContext) -> D + 'static) -> Self {
        Self::Open(Box::new(|view| Box::new(make(view))))
    }

    pub fn push<D: Dialog>(make: impl FnOnce(ViewContext) -> D + 'static) -> Self {
        Self::Push(Box::new(|view| Box::new(make(view))))
    }

    pub fn run(change: impl FnOnce(&mut Model) + 'static) -> Self {
        Self::Run(Box::new(change))
    }

    pub fn choose(config: MatchConfig) -> Self {
        Self::Choose(Box::new(config))
    }

    pub fn change_settings(settings: Settings) -> Self {
        Self::run(|model| model.change_settings(settings))
    }

    pub fn pick_file() -> Self {
        Self::run(|model| model.files.pick(tr!("open-a-file")))
    }

    pub fn copy(text: String) -> Self {
        Self::run(move |model| model.copy(&text))
    }

    /// The feature's own intent within this, if it is of that type.
    pub fn as_feature<T: FeatureIntent>(&self) -> Option<&T> {
        let Self::Feature(intent) = self else { return None };
        (&**intent as &dyn Any).downcast_ref()
    }

    /// Whether the dialog in which the user asks for it closes first.
    pub fn closes_dialog(&self) -> bool {
        match self {
            Self::Feature(intent) => intent.closes_dialog(),
            // These lead back to the dialog, or close it themselves.
            Self::Push(_) | Self::Run(_) | Self::ExportData | Self::Submit | Self::CloseDialog => {
                false
            }
            Self::Page(Page::OwnProfile) | Self::Review(_) => false,
            Self::RankedGame(_) | Self::OpenServerReplay(..) => false,
            _ => true,
        }
    }
}

impl<T: FeatureIntent> From<T> for Intent {
    fn from(intent: T) -> Self {
        Self::Feature(Box::new(intent))
    }
}

impl Question {
    pub fn new(
        title: &'static str,
        detail: impl Into<String>,
        [no, yes]: [&'static str; 2],
    ) -> Self {
        Self { title, detail: detail.into(), no, yes, back: || Intent::CloseDialog }
    }
}

impl KeyResponse {
    pub fn used_if(is_used: bool) -> Self {
        if is_used { Self::Used } else { Self::Ignored }
    }
}
