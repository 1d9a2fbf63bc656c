//! Our types' side of reading. It is compiled for each type, so it does as little as it can.

use std::{fmt, marker::PhantomData};

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, MapAccess, SeqAccess, VariantAccess,
    Visitor, value::StrDeserializer,
};

use super::{
    failure::Failure,
    source::{Found, Name, Sink, Source, Wanted},
};

/// The only deserializer that our types see. It also reads lists, maps and variants.
pub(super) struct Reader<'a>(pub Source<'a>);

/// A sink that calls `take` on a visitor or a seed, and keeps the value that it makes.
struct Once<U, T, F, D> {
    user: Option<U>,
    value: Option<T>,
    take: F,
    describe: D,
}

impl<U, T, F, D> Sink for Once<U, T, F, D>
where
    F: Fn(U, Found<'_>) -> Result<T, Failure>,
    D: Fn(&U, &mut fmt::Formatter<'_>) -> fmt::Result,
{
    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.user.as_ref().map_or(Ok(()), |user| (self.describe)(user, f))
    }

    fn take(&mut self, found: Found<'_>) -> Result<(), Failure> {
        if let Some(user) = self.user.take() {
            // It is empty, so forgetting it only saves the code that would drop it.
            std::mem::forget(self.value.replace((self.take)(user, found)?));
        }
        Ok(())
    }
}

fn nothing_found() -> Failure {
    Failure::custom("a value is missing")
}

impl Reader<'_> {
    fn visit<'de, V: Visitor<'de>>(
        self,
        wanted: Wanted,
        visitor: V,
        take: impl Fn(V, Found<'_>) -> Result<V::Value, Failure>,
    ) -> Result<V::Value, Failure> {
        let mut sink = Once { user: Some(visitor), value: None, take, describe: V::expecting };
        self.0(wanted, &mut sink)?;
        sink.value.ok_or_else(nothing_found)
    }

    fn next<'de, S: DeserializeSeed<'de>>(
        &mut self,
        wanted: Wanted,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        let take = |seed: S, found: Found<'_>| match found {
            Found::Inner(source) => seed.deserialize(Reader(source)),
            _ => Err(nothing_found()),
        };
        let describe = |_: &S, _: &mut fmt::Formatter<'_>| Ok(());
        let mut sink = Once { user: Some(seed), value: None, take, describe };
        self.0(wanted, &mut sink)?;
        Ok(sink.value)
    }
}

/// Defines methods that pass the visitor only what they ask for, so that the rest of the visitor is
/// left out of the program.
macro_rules! methods {
    ($visitor:ident; $(
        $($method:ident($($argument:ident: $kind:ty),*) => $wanted:expr),+ => $arms:tt
    )*) => {$($(
        fn $method<V: Visitor<'de>>(
            self,
            $($argument: $kind,)*
            $visitor: V,
        ) -> Result<V::Value, Failure> {
            self.visit($wanted, $visitor, methods!(@take $visitor $arms))
        }
    )+)*};
    (@take $visitor:ident { $($pattern:pat => $visit:expr,)* }) => {
        |$visitor, found| match found {
            $($pattern => $visit,)*
            other => Err(other.mismatch(&$visitor)),
        }
    };
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Failure;

    methods! {
        visitor;
        deserialize_any() => Wanted::Any, deserialize_ignored_any() => Wanted::Any => {
            Found::Bool(value) => visitor.visit_bool(value),
            Found::Signed(value) => visitor.visit_i64(value),
            Found::Unsigned(value) => visitor.visit_u64(value),
            Found::Float(value) => visitor.visit_f64(value),
            Found::Text(text) => visitor.visit_str(text),
            Found::Unit => visitor.visit_unit(),
            Found::None => visitor.visit_none(),
            Found::Some(source) => visitor.visit_some(Reader(source)),
            Found::Seq(source) => visitor.visit_seq(Reader(source)),
            Found::Map(source) => visitor.visit_map(Reader(source)),
        }
        deserialize_bool() => Wanted::Bool => {
            Found::Bool(value) => visitor.visit_bool(value),
        }
        deserialize_i8() => Wanted::I8, deserialize_i16() => Wanted::I16,
        deserialize_i32() => Wanted::I32, deserialize_i64() => Wanted::I64,
        deserialize_u8() => Wanted::U8, deserialize_u16() => Wanted::U16,
        deserialize_u32() => Wanted::U32, deserialize_u64() => Wanted::U64,
        deserialize_f32() => Wanted::F32, deserialize_f64() => Wanted::F64 => {
            Found::Signed(value) => visitor.visit_i64(value),
            Found::Unsigned(value) => visitor.visit_u64(value),
            Found::Float(value) => visitor.visit_f64(value),
        }
        deserialize_char() => Wanted::Char, deserialize_identifier() => Wanted::Identifier,
        deserialize_str() => Wanted::Text, deserialize_string() => Wanted::Text,
        deserialize_bytes() => Wanted::Text, deserialize_byte_buf() => Wanted::Text => {
            Found::Text(text) => visitor.visit_str(text),
        }
        deserialize_option() => Wanted::Option => {
            Found::None => visitor.visit_none(),
            Found::Some(source) => visitor.visit_some(Reader(source)),
        }
        deserialize_unit() => Wanted::Unit,
        deserialize_unit_struct(_name: &'static str) => Wanted::Unit => {
            Found::Unit => visitor.visit_unit(),
        }
        deserialize_newtype_struct(name: &'static str) => Wanted::Newtype(name) => {
            Found::Inner(source) => visitor.visit_newtype_struct(Reader(source)),
        }
        deserialize_seq() => Wanted::Seq, deserialize_tuple(length: usize) => Wanted::Tuple(length),
        deserialize_tuple_struct(name: &'static str, length: usize)
            => Wanted::TupleStruct(name, length) => {
            Found::Seq(source) => visitor.visit_seq(Reader(source)),
        }
        deserialize_map() => Wanted::Map => {
            Found::Map(source) => visitor.visit_map(Reader(source)),
        }
        deserialize_struct(name: &'static str, fields: Names) => Wanted::Struct(name, fields) => {
            Found::Map(source) => visitor.visit_map(Fields(Reader(source))),
        }
        deserialize_enum(name: &'static str, variants: Names) => Wanted::Enum(name, variants) => {
            Found::Variant(name, source) => visitor.visit_enum(Choice(name, Reader(source))),
        }
    }
}

impl<'de> SeqAccess<'de> for Reader<'_> {
    type Error = Failure;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        self.next(Wanted::Next, seed)
    }
}

impl<'de> MapAccess<'de> for Reader<'_> {
    type Error = Failure;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        self.next(Wanted::Next, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Failure> {
        self.next(Wanted::Value, seed)?.ok_or_else(nothing_found)
    }
}

/// A struct's fields. All structs share the code that reads a name.
struct Fields<'a>(Reader<'a>);

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Failure;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        let name = self.0.next(Wanted::Next, PhantomData)?;
        name.map(|Name::Is(name)| seed.deserialize(StrDeserializer::new(&name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Failure> {
        self.0.next_value_seed(seed)
    }
}

/// A variant's name and its content.
struct Choice<'a>(&'a str, Reader<'a>);

impl<'a, 'de> EnumAccess<'de> for Choice<'a> {
    type Error = Failure;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Reader<'a>), Failure> {
        Ok((seed.deserialize(StrDeserializer::<Failure>::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_> {
    type Error = Failure;

    fn unit_variant(mut self) -> Result<(), Failure> {
        self.next(Wanted::Unit, PhantomData::<Name>).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(
        mut self,
        seed: S,
    ) -> Result<S::Value, Failure> {
        self.next_value_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        self.deserialize_struct("", fields, visitor)
    }
}
