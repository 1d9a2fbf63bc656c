//! Gamepads through the browser's Gamepad API.

use wasm_bindgen::JsCast as _;

use super::Reading;

pub(super) const EXISTS: bool = true;

pub(super) struct Source;

impl Source {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn read(&mut self) -> Vec<Reading> {
        let pads = web_sys::window()
            .and_then(|window| window.navigator().get_gamepads().ok())
            .unwrap_or_default();
        let read = |pad: web_sys::Gamepad| {
            let (buttons, axes) = (pad.buttons(), pad.axes());
            let is_pressed = |button: wasm_bindgen::JsValue| {
                button.is_object() && button.unchecked_into::<web_sys::GamepadButton>().pressed()
            };
            let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
            Reading {
                buttons: std::array::from_fn(|index| is_pressed(buttons.get(index as u32))),
                stick: (axis(0), axis(1)),
            }
        };
        pads.iter()
            .filter(wasm_bindgen::JsValue::is_object)
            .map(|pad| read(pad.unchecked_into()))
            .collect()
    }
}
