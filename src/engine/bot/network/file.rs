//! A network as it is stored in a weights file: a byte for each weight, in hexadecimal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Network,
    table::Table,
    vector::{CHANNELS, Vector},
};
use crate::{
    board::WIDEST,
    piece::Shape,
    text::ron_file::{self, FieldError, check_range},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::bot) struct NetworkFile {
    width: i32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rewards: Vec<f32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    attacks: bool,
    tables: BTreeMap<Table, StoredTable>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTable {
    /// Each weight is this times a signed byte.
    unit: f32,
    vectors: Vec<String>,
}

impl NetworkFile {
    pub(in crate::bot) fn of(network: &Network) -> Self {
        let store = |table: Table| {
            let vectors = &network.vectors[table.range()];
            let sizes = vectors.iter().flat_map(|vector| vector.0).map(f32::abs);
            let unit = sizes.fold(f32::MIN_POSITIVE, f32::max) / f32::from(i8::MAX);
            let digits = |value: f32| format!("{:02x}", (value / unit).round() as i8);
            let vectors = vectors.iter().map(|vector| vector.0.map(digits).concat()).collect();
            (table, StoredTable { unit, vectors })
        };
        let own = Table::ALL.into_iter().filter(|table| table.start() < network.vectors.len());
        let mut tables = BTreeMap::new();
        tables.extend(own.map(store));
        Self {
            width: network.width,
            rewards: network.rewards.clone(),
            attacks: network.attacks,
            tables,
        }
    }

    /// Whether it has anything that came with version 3.
    pub(in crate::bot) fn is_of_version_3(&self) -> bool {
        self.attacks
            || !self.rewards.is_empty()
            || self.tables.keys().any(|&table| table >= Table::Fits)
    }

    pub(in crate::bot) fn network(&self) -> Result<Network, FieldError> {
        check_range("network.width", self.width, 1..=WIDEST as i32)?;
        let mut vectors = Vec::with_capacity(Network::VECTORS);
        check_range("network.rewards", self.rewards.len(), 0..=Shape::MAX_SQUARES)?;
        for (index, &reward) in self.rewards.iter().enumerate() {
            check_range(&format!("network.rewards.{index}"), reward, Network::REWARD_RANGE)?;
        }
        let is_needed = |&table: &Table| table < Table::Fits || self.is_of_version_3();
        for table in Table::ALL.into_iter().filter(is_needed) {
            let name = ron_file::word(&table);
            let (path, expected) = (format!("network.tables.{name}"), table.range().len());
            let stored = self.tables.get(&table).ok_or_else(|| {
                FieldError::new("network.tables", format!("the table `{name}` is missing"))
            })?;
            check_range(&format!("{path}.unit"), stored.unit, 0.0..=1.0)?;
            if stored.vectors.len() != expected {
                let found = stored.vectors.len();
                let cause = format!("`{name}` has {found} vectors, but must have {expected}");
                return Err(FieldError::new(path, cause));
            }
            for (index, digits) in stored.vectors.iter().enumerate() {
                vectors.push(read_vector(digits, stored.unit).ok_or_else(|| {
                    let cause = format!("a vector must be {} hexadecimal digits", 2 * CHANNELS);
                    FieldError::new(format!("{path}.vectors.{index}"), cause)
                })?);
            }
        }
        Ok(Network {
            width: self.width,
            vectors,
            rewards: self.rewards.clone(),
            attacks: self.attacks,
        })
    }
}

fn read_vector(digits: &str, unit: f32) -> Option<Vector> {
    let mut vector = (digits.len() == 2 * CHANNELS).then_some(Vector::ZERO)?;
    for (value, &[high, low]) in vector.0.iter_mut().zip(digits.as_bytes().as_chunks().0) {
        let byte = char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?;
        *value = f32::from(byte as i8) * unit;
    }
    Some(vector)
}
