use std::sync::LazyLock;

use serde::Deserialize;

use super::Situation;
use crate::{
    bot::Weights,
    rules::{Exchange, Mode, Ranking},
    text::ron_file,
};

/// The weights and the effort that suit one kind of game, from `config/bots/styles.ron`.
#[derive(Deserialize)]
pub(super) struct Style {
    weights: String,
    pub nodes: u64,
    #[serde(default)]
    pub fights: bool,
    #[serde(default)]
    surges: bool,
    #[serde(default)]
    combos: bool,
    #[serde(default)]
    digs: bool,
    #[serde(default)]
    scores: bool,
    #[serde(default)]
    from_nodes: u64,
    up_to_size: f64,
}

#[derive(Deserialize)]
struct StylesFile {
    styles: Vec<Style>,
}

static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let text = include_str!("../../../../config/bots/styles.ron");
    ron_file::read(text, 1, |file: StylesFile| Ok(file.styles))
        .expect("the built-in styles are tested")
});

impl Style {
    /// `nodes` is the most effort that the bot may use.
    pub(super) fn for_game(mode: &Mode, situation: &Situation, nodes: u64) -> &'static Self {
        let (rules, is_versus) = (mode.rules(), situation.is_versus);
        let attacks_count =
            rules.versus == Exchange::Attacks && (is_versus || rules.ranked_by == Ranking::Score);
        let combos_count = rules.ranked_by == Ranking::Combo && !is_versus;
        let points_count =
            rules.handling.is_some() && rules.ranked_by == Ranking::Score && !is_versus;
        let suits = |style: &&Self| {
            f64::from(situation.mean_size) / 100.0 <= style.up_to_size
                && (attacks_count || !style.fights)
                && (rules.attack.surges(u16::MAX) || !style.surges)
                && (combos_count || !style.combos)
                && (points_count || !style.scores)
                && (style.from_nodes == 0 || is_versus && nodes >= style.from_nodes)
                && (situation.digs || !style.digs)
        };
        STYLES.iter().find(suits).unwrap_or(&STYLES[STYLES.len() - 1])
    }

    pub(super) fn weights(&self) -> Weights {
        Weights::named(&self.weights).expect("the built-in styles are tested")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_names_built_in_weights() {
        for style in STYLES.iter() {
            assert_eq!(Weights::named(&style.weights).err(), None);
        }
    }
}
