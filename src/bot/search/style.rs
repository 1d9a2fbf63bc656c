use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    bot::{View, Weights},
    rules::{Exchange, Ranking},
    text::ron_file,
};

/// The weights and the effort that suit one kind of game, from `config/bots/styles.ron`.
#[derive(Deserialize)]
pub(super) struct Style {
    weights: String,
    pub nodes: u64,
    #[serde(default)]
    fights: bool,
    #[serde(default)]
    combos: bool,
    up_to_size: f64,
}

#[derive(Deserialize)]
struct StylesFile {
    styles: Vec<Style>,
}

static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let text = include_str!("../../../config/bots/styles.ron");
    ron_file::read(text, 1, |file: StylesFile| Ok(file.styles))
        .expect("the built-in styles are tested")
});

impl Style {
    pub(super) fn for_game(view: &View) -> &'static Self {
        let rules = view.mode().rules();
        let attacks_count = rules.versus == Exchange::Attacks
            && (view.is_versus() || rules.ranked_by == Ranking::Score);
        let size = mean_size(view);
        let combos_count = rules.ranked_by == Ranking::Combo && !view.is_versus();
        let suits = |style: &&Self| {
            size <= style.up_to_size
                && (attacks_count || !style.fights)
                && (combos_count || !style.combos)
        };
        STYLES.iter().find(suits).unwrap_or(&STYLES[STYLES.len() - 1])
    }

    pub(super) fn weights(&self) -> Weights {
        Weights::named(&self.weights).expect("the built-in styles are tested")
    }
}

fn mean_size(view: &View) -> f64 {
    if view.has_piece_file() {
        return match view.statistics().pieces {
            // A held piece that came with the position is not counted.
            0 => view.piece().size() as f64,
            pieces => view.statistics().squares as f64 / pieces as f64,
        };
    }
    let (mut squares, mut total) = (0.0, 0.0);
    for (weight, group) in view.groups() {
        // A few pieces stand for a group, since those of thousands are all of one size.
        let sizes =
            group.iter().step_by(group.len().div_ceil(8)).map(|piece| piece.dealt().size() as f64);
        squares += f64::from(weight) * sizes.clone().sum::<f64>() / sizes.count() as f64;
        total += f64::from(weight);
    }
    squares / total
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
