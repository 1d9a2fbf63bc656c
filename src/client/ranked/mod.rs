//! A player's side of the leaderboards and ratings: their secrets, their requests, and their unsent games.

mod api;
mod http;
mod identity;
mod json;
mod unsent;

pub(crate) use api::{Api, SignedIn, Table};
pub(crate) use identity::{IDENTITY, Identity};
pub(crate) use json::{
    About, Best, Cause, Entry, GameRequest, Name, Page, PastMatch, Profile, Rating, Receipt,
    Refusal, Search, Searching, Ticket, replay_id, replay_path,
};
pub(crate) use unsent::{RankedGame, UNSENT, Unsent};
