//! The player's side of leaderboards and ratings: their codes, their requests and their unsent games.

mod api;
mod identity;
mod unsent;

pub(crate) use api::*;
