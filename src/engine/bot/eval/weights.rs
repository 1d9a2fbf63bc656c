use std::{
    collections::BTreeMap,
    fmt,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::Feature;
use crate::{
    bot::network::{Network, NetworkFile},
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../config/bots/", $name, ".ron")))),*]
    };
}

/// The site downloads these networks on first use. Until then, their features are used without
/// them.
#[cfg(all(feature = "site", target_arch = "wasm32"))]
const NETWORKS: [(&str, &str); 4] = {
    let [(_, large), (_, scorer), (_, fighter)] =
        built_in!("large-features", "scorer-features", "fighter");
    [("large", large), ("huge", large), ("scorer", scorer), ("duelist", fighter)]
};
#[cfg(not(all(feature = "site", target_arch = "wasm32")))]
const NETWORKS: [(&str, &str); 4] = built_in!("large", "huge", "scorer", "duelist");

const BUILT_IN: [(&str, &str); 14] = built_in!(
    "dellacherie",
    "bcts",
    "dt10",
    "dt20",
    "best",
    "mixed",
    "large-features",
    "scorer-features",
    "fighter",
    "surger",
    "digger",
    "combo",
    "survivor-start",
    "fighter-start"
);

/// How a bot values a board. It parses from a weights file, and displays as one.
#[doc(alias = "evaluator")]
#[derive(Clone, PartialEq)]
pub struct Weights {
    file: Arc<WeightsFile>,
    network: Option<Arc<Network>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeightsFile {
    version: u32,
    weights: BTreeMap<Feature, f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    look_ahead: Option<LookAhead>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    network: Option<NetworkFile>,
}

impl WeightsFile {
    /// The first version that had everything in it.
    fn lowest_version(&self) -> u32 {
        if self.network.as_ref().is_some_and(NetworkFile::is_of_version_3) {
            3
        } else if self.look_ahead.is_some() || self.weights.contains_key(&Feature::Chain) {
            2
        } else {
            1
        }
    }
}

/// Settings for the research benchmark, where a close decision is settled by trying every next
/// piece.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::bot) struct LookAhead {
    /// The lowest stack at which it is worth the time.
    pub from_height: i32,
    /// How many of the best drops to try, and how far behind the best they may score.
    pub moves: usize,
    pub within: f64,
}

impl LookAhead {
    pub(in crate::bot) const MAX_MOVES: usize = 6;
}

impl Weights {
    const VERSION: u32 = 3;
    /// Keeps the sum over the largest board within 32 bits.
    const HEAVIEST: f64 = 100.0;
    const USUAL_FOR_EXPECTED_ROWS: f64 = 40.0;

    /// The built-in weights of this name: a file of `config/bots`, such as `dt10` or `fighter`.
    ///
    /// # Errors
    /// If there are none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        static PARSED: [OnceLock<Weights>; NETWORKS.len() + BUILT_IN.len()] =
            [const { OnceLock::new() }; _];
        let all = || NETWORKS.into_iter().chain(BUILT_IN);
        let found = all().enumerate().find(|(_, (known, _))| known.eq_ignore_ascii_case(name));
        let (position, (_, text)) =
            found.ok_or_else(|| Error::unknown("weights", name, all().map(|(known, _)| known)))?;
        #[cfg(all(feature = "site", target_arch = "wasm32"))]
        if let Some(weights) = site::fetched(position) {
            return Ok(weights);
        }
        Ok(PARSED[position]
            .get_or_init(|| text.parse().expect("the built-in weights are tested"))
            .clone())
    }

    /// Each feature with its weight.
    pub fn entries(&self) -> impl Iterator<Item = (Feature, f64)> {
        self.file.weights.iter().map(|(&feature, &weight)| (feature, weight))
    }

    /// A copy with other weights, rounded to the evaluator's precision.
    pub fn with_values(&self, values: impl IntoIterator<Item = f64>) -> Self {
        let rounded = values
            .into_iter()
            .map(|value| (value.clamp(-Self::HEAVIEST, Self::HEAVIEST) * 1000.0).round() / 1000.0);
        let weights = self.file.weights.keys().copied().zip(rounded).collect();
        let file = WeightsFile { weights, network: self.file.network.clone(), ..*self.file };
        Self { file: file.into(), network: self.network.clone() }
    }

    pub(in crate::bot) fn look_ahead(&self) -> Option<LookAhead> {
        self.file.look_ahead
    }

    /// The neural network, if these weights have one.
    pub fn network(&self) -> Option<&Arc<Network>> {
        self.network.as_ref()
    }

    /// A copy with this network, rounded to the precision of a file.
    ///
    /// # Errors
    /// If the network is not valid.
    pub fn with_network(&self, network: &Network) -> Result<Self, Error> {
        let mut weights = self.file.weights.clone();
        weights.entry(Feature::ExpectedRows).or_insert(Self::USUAL_FOR_EXPECTED_ROWS);
        let network = Some(NetworkFile::of(network));
        let mut file = WeightsFile { weights, network, ..*self.file };
        file.version = file.version.max(file.lowest_version());
        Ok(Self::checked(file)?)
    }

    fn checked(file: WeightsFile) -> Result<Self, FieldError> {
        check_range("version", file.version, file.lowest_version()..=Self::VERSION)?;
        for (feature, &weight) in &file.weights {
            let path = format!("weights.{}", ron_file::word(feature));
            check_range(&path, weight, -Self::HEAVIEST..=Self::HEAVIEST)?;
        }
        if let Some(LookAhead { from_height, moves, within }) = file.look_ahead {
            check_range("look_ahead.from_height", from_height, 0..=40)?;
            check_range("look_ahead.moves", moves, 2..=LookAhead::MAX_MOVES)?;
            check_range("look_ahead.within", within, 0.0..=Self::HEAVIEST)?;
        }
        let network = file.network.as_ref().map(NetworkFile::network).transpose()?;
        Ok(Self { file: file.into(), network: network.map(Arc::new) })
    }
}

impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, Self::checked)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&*self.file, 5))
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("features", &self.file.weights).finish_non_exhaustive()
    }
}

#[cfg(all(feature = "site", target_arch = "wasm32"))]
mod site {
    use std::sync::{
        OnceLock,
        atomic::{AtomicU8, Ordering::Relaxed},
    };

    use super::{Error, NETWORKS, Weights};

    const WANTED: u8 = 1;
    const ASKED_FOR: u8 = 2;

    static STATES: [(AtomicU8, OnceLock<Weights>); NETWORKS.len()] =
        [const { (AtomicU8::new(0), OnceLock::new()) }; _];

    pub(super) fn fetched(position: usize) -> Option<Weights> {
        let (state, weights) = STATES.get(position)?;
        state.fetch_max(WANTED, Relaxed);
        weights.get().cloned()
    }

    impl Weights {
        /// The name of a network that a bot needed and did not have. Each is returned only once.
        pub fn newly_wanted() -> Option<&'static str> {
            let position = STATES.iter().position(|(state, _)| {
                state.compare_exchange(WANTED, ASKED_FOR, Relaxed, Relaxed).is_ok()
            });
            position.map(|position| NETWORKS[position].0)
        }

        /// Provides the downloaded file of a network that [`Self::newly_wanted`] named.
        ///
        /// # Errors
        /// If the text is not a weights file.
        pub fn supply(name: &str, text: &str) -> Result<(), Error> {
            let position = NETWORKS.iter().position(|(known, _)| *known == name).unwrap_or(0);
            text.parse().map(|weights| _ = STATES[position].1.set(weights))
        }
    }
}
