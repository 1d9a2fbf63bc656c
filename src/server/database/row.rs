//! The values that go into a statement, and the rows that come out.

use std::rc::Rc;

use rusqlite::types::Value;

use crate::protocol::{ApiError, ApiResult, Cause};

pub(super) trait Parameter {
    fn value(&self) -> Value;
}

macro_rules! parameters {
    ($($kind:ty: $this:ident => $value:expr),*) => {$(
        impl Parameter for $kind {
            fn value(&self) -> Value {
                let $this = self;
                $value
            }
        }
    )*};
}

parameters! {
    u64: number => Value::Integer(*number as i64),
    bool: flag => Value::Integer((*flag).into()),
    f64: number => Value::Real(*number),
    &str: text => Value::Text((*text).into()),
    String: text => Value::Text(text.clone())
}

/// A result row. Reading a column as the wrong type is an error that names the column.
pub(super) struct Row {
    pub names: Rc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    pub(super) fn number(&self, column: usize) -> ApiResult<u64> {
        match self.values[column] {
            Value::Integer(number @ 0..) => Ok(number as u64),
            _ => Err(self.is_not(column, "a whole number of 0 or more")),
        }
    }

    pub(super) fn flag(&self, column: usize) -> ApiResult<bool> {
        Ok(self.number(column)? > 0)
    }

    pub(super) fn real(&self, column: usize) -> ApiResult<f64> {
        match self.values[column] {
            Value::Real(number) if number.is_finite() => Ok(number),
            _ => Err(self.is_not(column, "a real number")),
        }
    }

    pub(super) fn text(&self, column: usize) -> ApiResult<String> {
        match &self.values[column] {
            Value::Text(text) => Ok(text.clone()),
            _ => Err(self.is_not(column, "text")),
        }
    }

    pub(super) fn text_or_null(&self, column: usize) -> ApiResult<Option<String>> {
        (self.values[column] != Value::Null).then(|| self.text(column)).transpose()
    }

    fn is_not(&self, column: usize, wanted: &str) -> ApiError {
        let found = match &self.values[column] {
            Value::Null => "null".into(),
            Value::Integer(number) => number.to_string(),
            Value::Real(number) => format!("{number:?}"),
            Value::Text(_) => "text".into(),
            Value::Blob(_) => "bytes".into(),
        };
        let name = &self.names[column];
        Cause::Unavailable.because(format!("the column `{name}` holds {found}, not {wanted}"))
    }
}
