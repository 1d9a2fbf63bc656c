use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::Feature;
use crate::text::{
    Error,
    ron_file::{self, check_range},
    unknown,
};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../config/bots/", $name, ".ron")))),*]
    };
}

const BUILT_IN: [(&str, &str); 11] = built_in!(
    "dellacherie",
    "bcts",
    "dt10",
    "dt20",
    "best",
    "mixed",
    "large",
    "huge",
    "fighter",
    "survivor-start",
    "fighter-start"
);

/// How a bot values a board. It parses from a weights file, and displays as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(WeightsFile);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeightsFile {
    version: u32,
    weights: BTreeMap<Feature, f64>,
}

impl Weights {
    const VERSION: u32 = 1;
    /// Keeps the sum over the largest board within 32 bits.
    const HEAVIEST: f64 = 100.0;

    /// The built-in weights of this name: a file of `config/bots`, such as `dt10` or `fighter`.
    ///
    /// # Errors
    /// If there are none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        static PARSED: LazyLock<[Weights; BUILT_IN.len()]> = LazyLock::new(|| {
            BUILT_IN.map(|(_, text)| text.parse().expect("the built-in weights are tested"))
        });
        let position = BUILT_IN.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        let position = position.ok_or_else(|| {
            Error::new(unknown("weights", name, BUILT_IN.map(|(known, _)| known)))
        })?;
        Ok(PARSED[position].clone())
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Feature, f64)> {
        self.0.weights.iter().map(|(&feature, &weight)| (feature, weight))
    }

    /// The same features with other weights, rounded to what a judge can tell apart.
    pub(crate) fn with_values(&self, values: impl IntoIterator<Item = f64>) -> Self {
        let rounded = values
            .into_iter()
            .map(|value| (value.clamp(-Self::HEAVIEST, Self::HEAVIEST) * 1000.0).round() / 1000.0);
        Self(WeightsFile {
            version: Self::VERSION,
            weights: self.0.weights.keys().copied().zip(rounded).collect(),
        })
    }
}

impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: WeightsFile| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            for (feature, &weight) in &file.weights {
                let path = format!("weights.{}", ron_file::word(feature));
                check_range(&path, weight, -Self::HEAVIEST..=Self::HEAVIEST)?;
            }
            Ok(Self(file))
        })
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&self.0, 2))
    }
}
