//! The list of games on the local network.

use egui::{Button, Context, Ui, vec2};

use crate::{
    app::platform::Nearby,
    lan::Lan,
    protocol::{Address, Link},
};

pub struct NearbyGames {
    nearby: Nearby,
    /// The servers to leave out: the player's own, and the one that they are on.
    hidden: Vec<Address>,
}

impl NearbyGames {
    pub fn new(ctx: &Context, lan: Option<Lan>, hidden: Vec<Address>) -> Self {
        Self { nearby: Nearby::start(ctx, lan), hidden }
    }

    fn games(&self) -> Vec<(String, Link)> {
        let mut games = self.nearby.games();
        games.retain(|(_, link)| !self.hidden.contains(&link.server));
        games
    }

    pub fn is_empty(&self) -> bool {
        self.games().is_empty()
    }

    /// Draws a button for each game, and returns the link of the one that was pressed.
    pub fn show(&self, ui: &mut Ui) -> Option<Link> {
        let is_picked = |(host, link): &(String, Link)| {
            let title =
                if host.is_empty() { tr!("a-server").into() } else { tr!("game-of", host = host) };
            let button = Button::new(title).right_text(link.server.host()).truncate();
            ui.add(button.min_size(vec2(ui.available_width(), 38.0))).clicked()
        };
        self.games().into_iter().filter(is_picked).last().map(|(_, link)| link)
    }
}
