//! egui cannot tell a numpad digit from a top-row one, so this renames numpad digits before egui
//! sees them.

use eframe::{EframeWinitApplication, UserEvent};
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, StartCause, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::KeyCode::{self, *},
    window::WindowId,
};

const DIGITS: [KeyCode; 10] =
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
/// `keys.ron` knows these keys as the numpad's digits.
const STAND_INS: [KeyCode; 10] = [F26, F27, F28, F29, F30, F31, F32, F33, F34, F35];

pub struct WithNumpad<'a>(pub EframeWinitApplication<'a>);

impl ApplicationHandler<UserEvent> for WithNumpad<'_> {
    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window: WindowId,
        mut event: WindowEvent,
    ) {
        if let WindowEvent::KeyboardInput { event: key, .. } = &mut event
            && let Some(digit) = DIGITS.iter().position(|&code| key.physical_key == code)
        {
            key.physical_key = STAND_INS[digit].into();
        }
        self.0.window_event(event_loop, window, event);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.0.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.0.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.0.device_event(event_loop, device, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.0.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.0.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.0.exiting(event_loop);
    }
}
