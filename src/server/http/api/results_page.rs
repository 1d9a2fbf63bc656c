//! The page with a tournament's podium, its standings and the replay of every game.

use std::fmt::Write as _;

use crate::{
    protocol::{Format, MatchStatus, MatchSummary, Section, TournamentPhase, TournamentState},
    server::{bracket::GameRecord, hub::SavedTournament, words::Words},
};

struct Page<'a> {
    html: String,
    state: TournamentState,
    games: &'a [GameRecord],
    words: &'a Words,
}

/// Links are relative, so that the page also works under a proxy's path.
pub(super) fn write(saved: &SavedTournament, words: &Words) -> String {
    let state = saved.bracket.state(saved.id);
    let format = match state.rules.format {
        Format::SingleElimination => words.text("single-elimination"),
        Format::DoubleElimination => words.text("double-elimination"),
        Format::RoundRobin => words.text("round-robin"),
        Format::Swiss => words.text("swiss"),
    };
    let (tag, title, style) = (words.tag, words.text("tournament"), include_str!("results.css"));
    let html = format!(
        r#"<!doctype html><html lang="{tag}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Polyfall</title><style>{style}</style>
<h1>{title}</h1><p class="quiet">{format}</p>"#
    );
    let mut page = Page { html, state, games: &saved.bracket.games, words };
    if page.state.phase == TournamentPhase::Finished {
        page.podium();
    }
    page.standings();
    page.qualifying();
    page.matches();
    page.html
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Page<'_> {
    /// `bdi` keeps a name that runs from right to left from turning the score around.
    fn name(&self, player: usize) -> String {
        format!("<bdi>{}</bdi>", escaped(&self.state.players[player].name))
    }

    fn names(&self, game: &GameRecord) -> String {
        Vec::from_iter(game.players.iter().map(|&player| self.name(player))).join(", ")
    }

    fn podium(&mut self) {
        self.html += r#"<ol class="podium">"#;
        for place in 1..=3 {
            let holders = self.state.players.iter().filter(|player| player.place == place);
            let names = Vec::from_iter(holders.map(|player| self.name(player.id))).join("<br>");
            _ = write!(self.html, "<li>{names}<b>{place}</b></li>");
        }
        self.html += "</ol>";
    }

    fn standings(&mut self) {
        let words = self.words;
        let (title, save) = (words.text("standings"), words.text("save-standings"));
        let (wins, losses, games) = (words.text("wins"), words.text("losses"), words.text("games"));
        _ = write!(
            self.html,
            "<h2>{title}</h2><table><tr><th><th><th>{wins}<th>{losses}<th>{games}"
        );
        for player in self.state.ranking() {
            let place = self.state.place_of(player).map_or("·".into(), |place| place.to_string());
            let name = self.name(player.id);
            let (wins, losses) = (player.wins, player.losses);
            let games = format!("{}–{}", player.games_won, player.games_lost);
            _ = write!(self.html, "<tr><td>{place}<td>{name}<td>{wins}<td>{losses}<td>{games}");
        }
        _ = write!(self.html, r#"</table><p><a href="{}/standings.csv">{save}</a>"#, self.state.id);
    }

    fn qualifying(&mut self) {
        let heats = Vec::from_iter(self.games.iter().filter(|game| game.pairing.is_none()));
        if !heats.is_empty() {
            _ = write!(self.html, "<h2>{}</h2>", self.words.text("qualifying-run"));
        }
        for heat in heats {
            let (names, link) =
                (self.names(heat), self.link(heat, self.words.text("watch-replay")));
            _ = write!(self.html, r#"<p class="match"><span>{names}</span>{link}"#);
        }
    }

    fn matches(&mut self) {
        let (mut matches, mut heading) = (self.state.matches.clone(), String::new());
        matches.sort_by_key(|summary| (summary.section as u8, summary.round));
        for summary in &matches {
            let games = self.games.iter().filter(|game| game.pairing == Some(summary.id));
            let links = String::from_iter(games.zip(1..).map(|(game, number): (_, u32)| {
                let text = self.words.text_with("game-number", &number.to_string());
                // A correction of an earlier match can leave a game of another pair here.
                if game.players.iter().all(|&player| summary.players.contains(&Some(player))) {
                    return self.link(game, &text);
                }
                self.link(game, &format!("{text} ({})", self.names(game)))
            }));
            if summary.players.contains(&None) && links.is_empty() {
                continue;
            }
            let round = self.round(summary);
            if round != heading {
                _ = write!(self.html, "<h2>{round}</h2>");
                heading = round;
            }
            let [left, right] = summary.players.map(|player| match player {
                Some(player) if summary.winner == Some(player) => {
                    format!("<b>{}</b>", self.name(player))
                }
                Some(player) => self.name(player),
                None => "?".into(),
            });
            let note = match summary.status {
                MatchStatus::Walkover => self.words.text("walkover"),
                MatchStatus::Corrected => self.words.text("set-by-host"),
                _ => "",
            };
            let [won, lost] = summary.wins;
            _ = write!(
                self.html,
                r#"<p class="match"><span>{left} {won}–{lost} {right} <i>{note}</i></span>{links}"#
            );
        }
    }

    fn round(&self, summary: &MatchSummary) -> String {
        let (words, number) = (self.words, summary.round.to_string());
        match (self.state.rules.format, summary.section, summary.rounds_left) {
            (_, Section::GrandFinal, _) => words.text("grand-final").into(),
            (_, Section::Losers, _) => words.text_with("losers-round", &number),
            (Format::DoubleElimination, ..) => words.text_with("winners-round", &number),
            (Format::SingleElimination, _, 0) => words.text("final").into(),
            (Format::SingleElimination, _, 1) => words.text("semifinals").into(),
            (Format::SingleElimination, _, 2) => words.text("quarterfinals").into(),
            _ => words.text_with("round-number", &number),
        }
    }

    /// A game that no longer counts is struck through.
    fn link(&self, game: &GameRecord, text: &str) -> String {
        let text = if game.counts { text.into() } else { format!("<s>{text}</s>") };
        format!(r#" <a href="../?replay={}">{text}</a>"#, game.replay)
    }
}
