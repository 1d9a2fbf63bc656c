//! An error that belongs to no format, and that any format can report as its own.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

/// It is boxed, because a large error lengthens every `?`.
#[derive(Debug)]
pub(super) struct Failure(Box<Cause>);

type Names = &'static [&'static str];

#[derive(Debug)]
enum Cause {
    /// The text of the format's own error, which is kept where it happened.
    Format(String),
    Custom(String),
    InvalidType(Misfit, String),
    InvalidValue(Misfit, String),
    InvalidLength(usize, String),
    UnknownVariant(String, Names),
    UnknownField(String, Names),
    MissingField(&'static str),
    DuplicateField(&'static str),
}

/// An [`Unexpected`] that owns its text.
#[derive(Debug)]
enum Misfit {
    Plain(Unexpected<'static>),
    Text(String),
    Other(String),
}

impl Misfit {
    fn of(found: Unexpected<'_>) -> Self {
        match found {
            Unexpected::Bool(value) => Self::Plain(Unexpected::Bool(value)),
            Unexpected::Signed(value) => Self::Plain(Unexpected::Signed(value)),
            Unexpected::Unsigned(value) => Self::Plain(Unexpected::Unsigned(value)),
            Unexpected::Float(value) => Self::Plain(Unexpected::Float(value)),
            Unexpected::Unit => Self::Plain(Unexpected::Unit),
            Unexpected::Seq => Self::Plain(Unexpected::Seq),
            Unexpected::Map => Self::Plain(Unexpected::Map),
            Unexpected::Str(text) => Self::Text(text.into()),
            other => Self::Other(other.to_string()),
        }
    }

    fn borrowed(&self) -> Unexpected<'_> {
        match self {
            Self::Plain(found) => *found,
            Self::Text(text) => Unexpected::Str(text),
            Self::Other(text) => Unexpected::Other(text),
        }
    }
}

impl Failure {
    /// Stands in for the format's own `error` while our types return.
    pub(super) fn of_format(error: &dyn fmt::Display) -> Self {
        Self(Cause::Format(error.to_string()).into())
    }

    /// The same error in a format's type. `own` is the error that this may stand in for.
    pub(super) fn as_error<E: de::Error>(&self, own: Option<E>) -> E {
        match &*self.0 {
            Cause::Format(text) => own.unwrap_or_else(|| E::custom(text)),
            Cause::Custom(text) => E::custom(text),
            Cause::InvalidType(found, wanted) => E::invalid_type(found.borrowed(), &&**wanted),
            Cause::InvalidValue(found, wanted) => E::invalid_value(found.borrowed(), &&**wanted),
            Cause::InvalidLength(length, wanted) => E::invalid_length(*length, &&**wanted),
            Cause::UnknownVariant(name, known) => E::unknown_variant(name, known),
            Cause::UnknownField(name, known) => E::unknown_field(name, known),
            Cause::MissingField(name) => E::missing_field(name),
            Cause::DuplicateField(name) => E::duplicate_field(name),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_error::<ron::Error>(None).fmt(f)
    }
}

impl std::error::Error for Failure {}

impl de::Error for Failure {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Cause::Custom(message.to_string()).into())
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self(Cause::InvalidType(Misfit::of(found), expected.to_string()).into())
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self(Cause::InvalidValue(Misfit::of(found), expected.to_string()).into())
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self(Cause::InvalidLength(length, expected.to_string()).into())
    }

    fn unknown_variant(name: &str, known: Names) -> Self {
        Self(Cause::UnknownVariant(name.into(), known).into())
    }

    fn unknown_field(name: &str, known: Names) -> Self {
        Self(Cause::UnknownField(name.into(), known).into())
    }

    fn missing_field(name: &'static str) -> Self {
        Self(Cause::MissingField(name).into())
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self(Cause::DuplicateField(name).into())
    }
}
