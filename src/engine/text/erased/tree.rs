//! A copy of any value, so that a format's writer is compiled for this one type.

use std::fmt;

use serde::ser::{
    self, Serialize, SerializeMap, SerializeSeq, SerializeStruct, SerializeStructVariant,
    SerializeTuple, SerializeTupleStruct, SerializeTupleVariant, Serializer,
};

/// A value as serde sees it. [`copy`](super::copy) makes one.
#[derive(Debug)]
pub struct Tree(Node);

type Name = &'static str;
/// An enum's name, and a variant's index and name.
type Variant = (Name, u32, Name);

#[derive(Debug)]
enum Node {
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    F32(f32),
    F64(f64),
    Char(char),
    Text(String),
    None,
    Some(Box<Tree>),
    Unit,
    UnitVariant(Variant),
    Newtype(Name, Box<Tree>),
    NewtypeVariant(Variant, Box<Tree>),
    Group(Group),
}

/// A value with parts. Only a struct's parts have names, and a map's are keys and values in turn.
#[derive(Debug)]
pub(super) struct Group(Kind, Vec<(Name, Tree)>);

#[derive(Debug)]
enum Kind {
    Seq,
    Tuple,
    TupleStruct(Name),
    TupleVariant(Variant),
    Map,
    Struct(Name),
    StructVariant(Variant),
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Node::Bool(value) => to.serialize_bool(*value),
            Node::Signed(value) => to.serialize_i64(*value),
            Node::Unsigned(value) => to.serialize_u64(*value),
            Node::F32(value) => to.serialize_f32(*value),
            Node::F64(value) => to.serialize_f64(*value),
            Node::Char(value) => to.serialize_char(*value),
            Node::Text(text) => to.serialize_str(text),
            Node::None => to.serialize_none(),
            Node::Some(inner) => to.serialize_some(&**inner),
            Node::Unit => to.serialize_unit(),
            Node::UnitVariant((of, index, name)) => to.serialize_unit_variant(of, *index, name),
            Node::Newtype(name, inner) => to.serialize_newtype_struct(name, &**inner),
            Node::NewtypeVariant((of, index, name), inner) => {
                to.serialize_newtype_variant(of, *index, name, &**inner)
            }
            Node::Group(group) => group.write(to),
        }
    }
}

impl Group {
    fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (Self(kind, parts), length) = (self, self.1.len());
        macro_rules! each {
            ($start:expr, $method:ident $(, $name:ident)?) => {{
                let mut group = $start?;
                for part in parts {
                    $(let $name = part.0;)?
                    group.$method($($name,)? &part.1)?;
                }
                group.end()
            }};
        }
        match *kind {
            Kind::Seq => each!(to.serialize_seq(Some(length)), serialize_element),
            Kind::Tuple => each!(to.serialize_tuple(length), serialize_element),
            Kind::TupleStruct(of) => each!(to.serialize_tuple_struct(of, length), serialize_field),
            Kind::TupleVariant((of, index, variant)) => {
                each!(to.serialize_tuple_variant(of, index, variant, length), serialize_field)
            }
            Kind::Map => {
                to.collect_map(parts.as_chunks().0.iter().map(|[key, value]| (&key.1, &value.1)))
            }
            Kind::Struct(of) => each!(to.serialize_struct(of, length), serialize_field, name),
            Kind::StructVariant((of, index, variant)) => {
                each!(
                    to.serialize_struct_variant(of, index, variant, length),
                    serialize_field,
                    name
                )
            }
        }
    }

    #[inline(never)]
    fn push(&mut self, name: Name, part: Tree) {
        self.1.push((name, part));
    }
}

/// Copying cannot fail, so each `Serialize` is compiled without its error handling.
#[derive(Debug, thiserror::Error)]
pub(super) enum Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(message: T) -> Self {
        panic!("our documents hold only plain values: {message}")
    }
}

pub(super) struct TreeBuilder;

macro_rules! leaves {
    ($($method:ident($($argument:ident: $kind:ty),*) => $node:expr;)*) => {$(
        fn $method(self, $($argument: $kind),*) -> Result<Tree, Never> {
            Ok(Tree($node))
        }
    )*};
}

macro_rules! groups {
    ($($method:ident($($argument:ident: $kind:ty),*) => $group:expr;)*) => {$(
        fn $method(self, $($argument: $kind),*) -> Result<Group, Never> {
            Ok(Group($group, Vec::new()))
        }
    )*};
}

impl Serializer for TreeBuilder {
    type Ok = Tree;
    type Error = Never;
    type SerializeSeq = Group;
    type SerializeTuple = Group;
    type SerializeTupleStruct = Group;
    type SerializeTupleVariant = Group;
    type SerializeMap = Group;
    type SerializeStruct = Group;
    type SerializeStructVariant = Group;

    leaves! {
        serialize_bool(value: bool) => Node::Bool(value);
        serialize_i8(value: i8) => Node::Signed(value.into());
        serialize_i16(value: i16) => Node::Signed(value.into());
        serialize_i32(value: i32) => Node::Signed(value.into());
        serialize_i64(value: i64) => Node::Signed(value);
        serialize_u8(value: u8) => Node::Unsigned(value.into());
        serialize_u16(value: u16) => Node::Unsigned(value.into());
        serialize_u32(value: u32) => Node::Unsigned(value.into());
        serialize_u64(value: u64) => Node::Unsigned(value);
        serialize_f32(value: f32) => Node::F32(value);
        serialize_f64(value: f64) => Node::F64(value);
        serialize_char(value: char) => Node::Char(value);
        serialize_str(text: &str) => Node::Text(text.into());
        serialize_none() => Node::None;
        serialize_unit() => Node::Unit;
        serialize_unit_struct(_name: Name) => Node::Unit;
        serialize_unit_variant(of: Name, index: u32, name: Name)
            => Node::UnitVariant((of, index, name));
    }

    groups! {
        serialize_seq(_length: Option<usize>) => Kind::Seq;
        serialize_tuple(_length: usize) => Kind::Tuple;
        serialize_tuple_struct(of: Name, _length: usize) => Kind::TupleStruct(of);
        serialize_tuple_variant(of: Name, index: u32, name: Name, _length: usize)
            => Kind::TupleVariant((of, index, name));
        serialize_map(_length: Option<usize>) => Kind::Map;
        serialize_struct(of: Name, _length: usize) => Kind::Struct(of);
        serialize_struct_variant(of: Name, index: u32, name: Name, _length: usize)
            => Kind::StructVariant((of, index, name));
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<Tree, Never> {
        self.collect_seq(bytes)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, inner: &T) -> Result<Tree, Never> {
        Ok(Tree(Node::Some(inner.serialize(self)?.into())))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: Name,
        inner: &T,
    ) -> Result<Tree, Never> {
        Ok(Tree(Node::Newtype(name, inner.serialize(self)?.into())))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        of: Name,
        index: u32,
        name: Name,
        inner: &T,
    ) -> Result<Tree, Never> {
        Ok(Tree(Node::NewtypeVariant((of, index, name), inner.serialize(self)?.into())))
    }
}

macro_rules! parts {
    ($($kind:ident { $($method:ident($($name:ident)?)),* })*) => {$(
        impl $kind for Group {
            type Ok = Tree;
            type Error = Never;

            $(fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: Name,)?
                part: &T,
            ) -> Result<(), Never> {
                self.push([$($name,)? ""][0], part.serialize(TreeBuilder)?);
                Ok(())
            })*

            fn end(self) -> Result<Tree, Never> {
                Ok(Tree(Node::Group(self)))
            }
        }
    )*};
}

parts! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key(), serialize_value() }
    SerializeStruct { serialize_field(name) }
    SerializeStructVariant { serialize_field(name) }
}
