//! The games that are hosted on the local network.

use egui::Context;

use crate::{
    lan::{Lan, mdns::Browser},
    protocol::Link,
};

/// Listens until it is dropped. Where it cannot listen it finds nothing, and links still work.
pub struct Nearby(Option<Browser>);

impl Nearby {
    pub fn start(ctx: &Context, lan: Option<Lan>) -> Self {
        Self(lan.and_then(|lan| Browser::start(lan, super::waker(ctx)).ok()))
    }

    /// Each host's name, which may be empty, and the link to their game.
    pub fn games(&self) -> Vec<(String, Link)> {
        self.0.as_ref().map(Browser::games).unwrap_or_default()
    }
}
