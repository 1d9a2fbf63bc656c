//! Stands between our types and a serde format, so that the format's code is compiled only once.
//!
//! RON's parser and writer are otherwise compiled again for each type, and each struct's
//! `Deserialize` several times over. That makes the site larger and the first build longer.

mod failure;
mod format;
mod reader;
mod source;
#[cfg(test)]
mod tests;
mod tree;

use serde::{Deserializer, Serialize, de::DeserializeSeed};

use self::{reader::Reader, tree::TreeBuilder};

pub use tree::Tree;

/// Reads what the seed inside it reads, with the same errors. `PhantomData` is any type's seed.
///
/// A struct must name its fields, even in JSON. Borrowed text, bytes, and untagged enums in RON
/// cannot be read.
#[derive(Debug)]
pub struct Seed<S>(pub S);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Seed<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<S::Value, D::Error> {
        let (mut seed, mut value) = (Some(self.0), None);
        format::lend_value(format, &mut |source| {
            value = seed.take().map(|seed| seed.deserialize(Reader(source))).transpose()?;
            Ok(())
        })?;
        Ok(value.expect("the seed has run"))
    }
}

/// A copy of `value` that is written exactly as `value` is.
///
/// # Panics
/// If the value's `Serialize` fails by itself, which none of ours does.
pub fn copy(value: &impl Serialize) -> Tree {
    let Ok(tree) = value.serialize(TreeBuilder);
    tree
}
