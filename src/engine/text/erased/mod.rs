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

use std::fmt;

use serde::{Deserializer, Serialize, de::DeserializeSeed};

use self::{failure::Failure, reader::Reader, source::Source, tree::TreeBuilder};

pub use tree::Tree;

/// Reads what `seed` reads, with the same errors. `parse` hands its argument to the format in the
/// seed's place. `PhantomData` is any type's seed.
///
/// A struct must name its fields, even in JSON. Borrowed text, bytes, and untagged enums in RON
/// cannot be read.
///
/// # Errors
/// If `parse` fails.
///
/// # Panics
/// If `parse` succeeds without using its argument.
pub fn read<'de, S: DeserializeSeed<'de>, E>(
    seed: S,
    parse: impl FnOnce(Seed<'_>) -> Result<(), E>,
) -> Result<S::Value, E> {
    let (mut seed, mut value) = (Some(seed), None);
    parse(Seed(&mut |source| {
        value = seed.take().map(|seed| seed.deserialize(Reader(source))).transpose()?;
        Ok(())
    }))?;
    Ok(value.expect("the format has used the seed"))
}

/// Stands in for any seed. [`read`] makes one.
pub struct Seed<'a>(&'a mut dyn FnMut(Source<'_>) -> Result<(), Failure>);

impl fmt::Debug for Seed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Seed").finish_non_exhaustive()
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        format::lend_value(format, self.0)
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
