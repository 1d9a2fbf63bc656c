//! Gamepads through the browser's Gamepad API, which has no events for buttons.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};

use crate::app::platform::{PadState, gamepad_mapping};

/// The polling interval, which is shorter than any tap. A poll costs far less than a frame.
const LOOK_EVERY_MS: i32 = 16;
/// Limits the states that pile up in a hidden tab, which draws no frames.
const MAX_MOMENTS: usize = 64;

pub struct GamepadSource(Rc<RefCell<Vec<Vec<PadState>>>>);

impl GamepadSource {
    pub const NEEDS_POLLING: bool = false;

    pub fn new(ctx: &egui::Context) -> Self {
        let (moments, ctx) = (Rc::<RefCell<Vec<_>>>::default(), ctx.clone());
        let (seen, mut last) = (Rc::clone(&moments), Vec::new());
        let look = Closure::<dyn FnMut()>::new(move || {
            let now = readings();
            if now != last && seen.borrow().len() < MAX_MOMENTS {
                seen.borrow_mut().push(now.clone());
                last = now;
                ctx.request_repaint();
            }
        });
        _ = web_sys::window().map(|window| {
            window.set_interval_with_callback_and_timeout_and_arguments_0(
                look.into_js_value().unchecked_ref(),
                LOOK_EVERY_MS,
            )
        });
        Self(moments)
    }

    pub fn read(&mut self) -> Vec<Vec<PadState>> {
        let mut moments = self.0.take();
        moments.push(readings());
        moments
    }
}

fn readings() -> Vec<PadState> {
    let pads = web_sys::window()
        .and_then(|window| window.navigator().get_gamepads().ok())
        .unwrap_or_default();
    let read = |(id, pad): (usize, JsValue)| {
        // Read it as a string, since browsers may add mappings that web-sys has no name for.
        let name = js_sys::Reflect::get(&pad, &JsValue::from_str("mapping"));
        let name = name.ok().and_then(|name| name.as_string()).unwrap_or_default();
        let pad: web_sys::Gamepad = pad.unchecked_into();
        let (buttons, axes) = (pad.buttons(), pad.axes());
        let is_pressed = |button: JsValue| {
            button.is_object() && button.unchecked_into::<web_sys::GamepadButton>().pressed()
        };
        let buttons = std::array::from_fn(|index| is_pressed(buttons.get(index as u32)));
        let axes = Vec::from_iter(axes.iter().map(|axis| axis.as_f64().unwrap_or(0.0)));
        gamepad_mapping::reading(id, &name, buttons, &axes)
    };
    pads.iter().enumerate().filter(|(_, pad)| pad.is_object()).map(read).collect()
}
