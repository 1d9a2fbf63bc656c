//! A server's leaderboards and ratings in the window: requests that never hold up a frame.

mod dispatch;
mod errand;
mod remote;
mod search;
mod uploads;

pub(super) use dispatch::RankedIntent;
pub(super) use errand::{Answer, Errand};
pub(super) use remote::Remote;
pub(super) use search::QuickSearch;
pub(super) use uploads::Uploads;

use super::dialogs::Dialog;
use crate::{
    client::Api,
    protocol::{ApiError, Cause, Link},
};

#[derive(Default)]
pub(super) struct Ranked {
    pub uploads: Uploads,
    /// The dialogs to come back to, the latest last.
    pub shelved: Vec<Dialog>,
    /// The server's replay that was last opened, and whose it is.
    pub watched: Option<(Link, Option<String>)>,
}

/// A server, and the name that the player has there or would like.
#[derive(Clone, Debug)]
pub(super) struct Visitor {
    pub api: Api,
    pub name: String,
}

/// A refusal as a sentence, in the player's language where it is a common one.
pub(super) fn explain(refusal: &ApiError) -> String {
    match refusal.cause {
        Cause::Taken => tr!("name-is-claimed").into(),
        Cause::Banned => tr!("you-are-banned").into(),
        _ => super::format::capitalised(&format!("{refusal}.")),
    }
}
