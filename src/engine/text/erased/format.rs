//! The format's side of reading. It is compiled once for each format, and knows none of our types.

use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::{
    failure::Failure,
    source::{Found, Name, Sink, Source, Wanted},
};

const READ_ONCE: &str = "serde reads a value only once";

/// Lets `user` read the value that `format` is at.
pub(super) fn lend_value<'de, D: Deserializer<'de>>(
    format: D,
    user: &mut dyn FnMut(Source<'_>) -> Result<(), Failure>,
) -> Result<(), D::Error> {
    let mut format = Some(format);
    lend(&mut |wanted, relay| read_value(format.take().expect(READ_ONCE), wanted, relay), user)
}

/// Lets `user` call `read`. The format's error waits here while a [`Failure`] stands in for it.
fn lend<E: Error>(
    read: &mut dyn FnMut(Wanted, Relay<'_>) -> Result<(), E>,
    user: &mut dyn FnMut(Source<'_>) -> Result<(), Failure>,
) -> Result<(), E> {
    let mut own = None;
    let result = user(&mut |wanted, sink| {
        read(wanted, Relay(sink)).map_err(|error| Failure::of_format(own.insert(error)))
    });
    result.map_err(|failure| failure.as_error(own))
}

fn read_value<'de, D: Deserializer<'de>>(
    format: D,
    wanted: Wanted,
    relay: Relay<'_>,
) -> Result<(), D::Error> {
    match wanted {
        Wanted::Any | Wanted::Next | Wanted::Value => format.deserialize_any(relay),
        Wanted::Bool => format.deserialize_bool(relay),
        Wanted::I8 => format.deserialize_i8(relay),
        Wanted::I16 => format.deserialize_i16(relay),
        Wanted::I32 => format.deserialize_i32(relay),
        Wanted::I64 => format.deserialize_i64(relay),
        Wanted::U8 => format.deserialize_u8(relay),
        Wanted::U16 => format.deserialize_u16(relay),
        Wanted::U32 => format.deserialize_u32(relay),
        Wanted::U64 => format.deserialize_u64(relay),
        Wanted::F32 => format.deserialize_f32(relay),
        Wanted::F64 => format.deserialize_f64(relay),
        Wanted::Char => format.deserialize_char(relay),
        Wanted::Text => format.deserialize_str(relay),
        Wanted::Identifier => format.deserialize_identifier(relay),
        Wanted::Option => format.deserialize_option(relay),
        Wanted::Unit => format.deserialize_unit(relay),
        Wanted::Newtype(name) => format.deserialize_newtype_struct(name, relay),
        Wanted::Seq => format.deserialize_seq(relay),
        Wanted::Tuple(length) => format.deserialize_tuple(length, relay),
        Wanted::TupleStruct(name, length) => format.deserialize_tuple_struct(name, length, relay),
        Wanted::Map => format.deserialize_map(relay),
        Wanted::Struct(name, fields) => format.deserialize_struct(name, fields, relay),
        Wanted::Enum(name, variants) => format.deserialize_enum(name, variants, relay),
    }
}

/// The only visitor that a format sees.
struct Relay<'a>(&'a mut dyn Sink);

impl Relay<'_> {
    fn pass<E: Error>(self, found: Found<'_>) -> Result<(), E> {
        self.0.take(found).map_err(|failure| failure.as_error(None))
    }
}

impl<'de> DeserializeSeed<'de> for Relay<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        lend_value(format, &mut |source| self.0.take(Found::Inner(source)))
    }
}

impl<'de> Visitor<'de> for Relay<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.pass(Found::Bool(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.pass(Found::Signed(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.pass(Found::Unsigned(value))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.pass(Found::Float(value))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.pass(Found::Text(text))
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.pass(Found::Unit)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.pass(Found::None)
    }

    fn visit_some<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        lend_value(format, &mut |source| self.0.take(Found::Some(source)))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        self.deserialize(format)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        lend(&mut |_, relay| items.next_element_seed(relay).map(drop), &mut |source| {
            self.0.take(Found::Seq(source))
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut read = |wanted, relay: Relay<'_>| match wanted {
            Wanted::Value => entries.next_value_seed(relay),
            _ => entries.next_key_seed(relay).map(drop),
        };
        lend(&mut read, &mut |source| self.0.take(Found::Map(source)))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<(), A::Error> {
        let (Name::Is(name), variant) = choice.variant()?;
        let mut variant = Some(variant);
        let mut read = |wanted, relay: Relay<'_>| {
            let variant = variant.take().expect(READ_ONCE);
            match wanted {
                Wanted::Unit => variant.unit_variant(),
                Wanted::Tuple(length) => variant.tuple_variant(length, relay),
                Wanted::Struct(_, fields) => variant.struct_variant(fields, relay),
                _ => variant.newtype_variant_seed(relay),
            }
        };
        lend(&mut read, &mut |source| self.0.take(Found::Variant(&name, source)))
    }
}
