//! What passes between a format and our types, neither of which knows the other.

use std::fmt;

use serde::{
    Deserialize,
    de::{Error as _, Expected, Unexpected},
};

use super::failure::Failure;

/// Which of the format's methods to call.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Any,
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F32,
    F64,
    Char,
    Text,
    Identifier,
    Option,
    Unit,
    Newtype(&'static str),
    Seq,
    Tuple(usize),
    TupleStruct(&'static str, usize),
    Map,
    Struct(&'static str, &'static [&'static str]),
    Enum(&'static str, &'static [&'static str]),
    /// The next item of a list, or the next key of a map.
    Next,
    /// The value of a map's latest key, or a newtype variant's content.
    Value,
}

/// What the format has read.
pub(super) enum Found<'a> {
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(&'a str),
    Unit,
    None,
    Some(Source<'a>),
    /// A newtype's content, or the answer to [`Wanted::Next`] or [`Wanted::Value`].
    Inner(Source<'a>),
    Seq(Source<'a>),
    Map(Source<'a>),
    Variant(&'a str, Source<'a>),
}

impl Found<'_> {
    /// The error for finding this in place of what was `expected`.
    pub(super) fn mismatch(self, expected: &dyn Expected) -> Failure {
        let found = match self {
            Self::Bool(value) => Unexpected::Bool(value),
            Self::Signed(value) => Unexpected::Signed(value),
            Self::Unsigned(value) => Unexpected::Unsigned(value),
            Self::Float(value) => Unexpected::Float(value),
            Self::Text(text) => Unexpected::Str(text),
            Self::Unit => Unexpected::Unit,
            Self::None | Self::Some(_) => Unexpected::Option,
            Self::Inner(_) => Unexpected::NewtypeStruct,
            Self::Seq(_) => Unexpected::Seq,
            Self::Map(_) => Unexpected::Map,
            Self::Variant(..) => Unexpected::Enum,
        };
        Failure::invalid_type(found, expected)
    }
}

/// A value, a list, a map or a variant that is yet to be read. A call hands the sink what comes next,
/// or nothing at the end of a list or a map.
pub(super) type Source<'a> = &'a mut dyn FnMut(Wanted, &mut dyn Sink) -> Result<(), Failure>;

/// Takes what a [`Source`] has read.
pub(super) trait Sink {
    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    fn take(&mut self, found: Found<'_>) -> Result<(), Failure>;
}

/// The name of a field or a variant, which RON writes without quotes.
#[derive(Deserialize)]
#[serde(field_identifier)]
pub(super) enum Name {
    Is(String),
}
