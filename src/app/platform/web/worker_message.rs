//! Messages to and from a web worker, which are RON.

use std::marker::PhantomData;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast as _, JsValue};
use web_sys::{Event, MessageEvent};

use crate::text::erased;

pub fn write(message: &impl Serialize) -> Option<JsValue> {
    ron::to_string(&erased::copy(message)).ok().map(JsValue::from)
}

/// `None` if the event is an error, or anything else but such a message.
pub fn read<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let text = event.dyn_ref::<MessageEvent>()?.data().as_string()?;
    erased::read(PhantomData, |seed| ron::Options::default().from_str_seed(&text, seed)).ok()
}
