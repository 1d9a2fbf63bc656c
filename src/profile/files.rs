//! Reading and replacing files so that nothing is lost, even if a file is damaged or another window
//! writes too.

use std::str::FromStr;

use super::GALLERY;
use crate::{
    formats::Gallery,
    store::{Limit, Store},
    text::{Error, ErrorKind},
};

/// Replaces a file by what `merge` makes of its present contents.
pub fn rewrite<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    problems: &mut Vec<String>,
    merge: impl FnOnce(Option<T>) -> String,
) -> Result<(), Error> {
    store.exclusively(|| store.write(name, &merge(read_for_rewrite(store, name, problems)?)))
}

/// A name that no file has yet, such as `keys.ron.broken-1`.
pub fn name_aside(store: &Store, name: &str, why: &str) -> String {
    (1..)
        .map(|number| format!("{name}.{why}-{number}"))
        .find(|aside| !store.exists(aside))
        .unwrap_or_default()
}

pub fn load<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    limit: Limit,
    consequence: &str,
    problems: &mut Vec<String>,
) -> Option<T> {
    store
        .load(name, limit, str::parse)
        .inspect_err(|error| problems.push(format!("{error}. {consequence}")))
        .ok()?
}

/// Reads a file that is about to be rewritten. One that is broken is moved aside first, and one
/// from a newer release is an error, so that neither is ever lost.
pub fn read_for_rewrite<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    problems: &mut Vec<String>,
) -> Result<Option<T>, Error> {
    store.load(name, Limit::Large, str::parse).or_else(|error| {
        if error.kind() == ErrorKind::NewerVersion {
            return Err(error);
        }
        let aside = name_aside(store, name, "broken");
        store.rename(name, &aside)?;
        problems
            .push(format!("The file that could not be read is now {}.", store.describe(&aside)));
        Ok(None)
    })
}

/// Writes the gallery together with whatever its file has already.
pub fn add_to_gallery(
    store: &Store,
    added: &Gallery,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    rewrite(store, GALLERY, problems, |stored: Option<Gallery>| {
        let mut all = stored.unwrap_or_default();
        all.merge(added.clone());
        all.to_ron()
    })
}
