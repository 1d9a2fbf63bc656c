//! Decides who gets each key, button and touch: a dialog, the screen, or egui's own controls.

use egui::{Context, Event, FocusDirection, Key, Modifiers, Rect, TouchId, TouchPhase};

use super::{App, click_guard::ClickGuard};
use crate::{
    app::{
        features::{
            play::{self, PlayIntent},
            study::{self, StudyDialog},
        },
        input::{Buttons, Gamepads, Gestures, Keyboard, egui_key},
        model::{DialogRole, KeyResponse, RoundState, Route, Screen},
        platform,
    },
    formats::{Button, Change, Trigger},
};

/// The keys that operate egui's focused control.
const NAVIGATION: [Key; 7] = [
    Key::Tab,
    Key::Enter,
    Key::Space,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
];

pub struct Devices {
    keyboard: Keyboard,
    pub gamepads: Gamepads,
    pub gestures: Gestures,
    pub buttons: Buttons,
    pub click_guard: ClickGuard,
    /// Where a gesture may begin, and the side of a square there.
    pub touch_area: (Rect, f32),
    pub has_focus: bool,
    /// A finger that came down while the game waited to start.
    starting_touch: Option<TouchId>,
}

impl Devices {
    pub fn new(ctx: &Context) -> Self {
        Self {
            keyboard: Keyboard::default(),
            gamepads: Gamepads::new(ctx),
            gestures: Gestures::default(),
            buttons: Buttons::default(),
            click_guard: ClickGuard::default(),
            touch_area: (Rect::NOTHING, 0.0),
            has_focus: false,
            starting_touch: None,
        }
    }

    fn down(&self) -> Vec<Trigger> {
        self.keyboard.down().chain(self.gamepads.down()).chain(self.buttons.down()).collect()
    }

    fn release_all(&mut self) {
        self.keyboard.release_all(&mut Vec::new());
        self.buttons.release_all();
    }
}

impl App {
    pub(super) fn read_input(&mut self, ctx: &Context, elapsed_ms: u64) {
        let changes = self.gather_changes(ctx);
        let is_pressed = |key| {
            changes.iter().any(|change| change.pressed && egui_key(change.trigger) == Some(key))
        };
        if is_pressed(Key::F11) && platform::OWNS_WINDOW {
            platform::toggle_full_screen(ctx);
        }
        // Enter or Space, if held from before, must not press whichever button turns up.
        if !ctx.text_edit_focused() {
            withhold(
                ctx,
                |trigger| matches!(egui_key(trigger), Some(key @ (Key::Enter | Key::Space)) if !is_pressed(key)),
            );
        }
        let dialog = self.navigation.dialog_mut();
        let dialog_took_all =
            dialog.is_some_and(|dialog| dialog.take_keys(&changes, elapsed_ms, self.model.view()));
        if dialog_took_all {
            withhold(ctx, |_| true);
        }
        let egui_has_focus =
            ctx.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(ctx);
        for &change in &changes {
            match (self.respond_to_key(change, egui_has_focus), change.trigger) {
                (KeyResponse::Ignored, Trigger::Pad(_, button))
                    if change.pressed && !dialog_took_all =>
                {
                    steer_menus(ctx, button)
                }
                (KeyResponse::Ignored, _) => {}
                (response, used) => {
                    withhold(ctx, |trigger| trigger == used);
                    if let KeyResponse::Asked(intent) = response {
                        self.request(intent);
                    }
                }
            }
        }
        if self.is_playing() {
            // This takes the system's own key repeats from egui too.
            withhold(ctx, |trigger| self.is_bound(trigger));
        }
        self.hold_keys();
        self.devices.gestures.advance(elapsed_ms);
        self.follow_fingers(ctx);
        if ctx.text_edit_focused() || self.takes_pastes() {
            platform::restore_clipboard_shortcuts(ctx);
        }
        if self.takes_pastes() {
            self.study.take_paste(&mut self.model);
            self.settle();
        }
    }

    fn gather_changes(&mut self, ctx: &Context) -> Vec<Change> {
        let (devices, model, mut changes) = (&mut self.devices, &mut self.model, Vec::new());
        let had_focus = devices.has_focus;
        ctx.input(|input| {
            for (trigger, printed) in Keyboard::labels(&input.events) {
                model.profile.bindings.learn_label(trigger, &printed);
            }
            input.events.iter().for_each(|event| devices.keyboard.read(event, &mut changes));
            devices.has_focus =
                platform::has_focus(input) && !input.events.contains(&Event::WindowFocused(false));
        });
        model.has_touch &= changes.is_empty();
        if had_focus && !devices.has_focus {
            devices.keyboard.release_all(&mut changes);
            self.lose_focus();
        } else if devices.has_focus && !had_focus {
            // The player may have been away to fix a damaged file.
            model.profile.retry_unreadable();
        }
        let devices = &mut self.devices;
        ctx.input(|input| {
            input.events.iter().for_each(|event| devices.buttons.read(event, &mut changes))
        });
        devices.gamepads.read(devices.has_focus, &mut changes);
        self.model.has_pad = devices.gamepads.is_connected();
        changes
    }

    /// `egui_has_focus` says that one of egui's controls has the keyboard.
    fn respond_to_key(&mut self, change: Change, egui_has_focus: bool) -> KeyResponse {
        let (is_for_egui, model) = (self.is_for_egui(change, egui_has_focus), &mut self.model);
        match (model.screen.dialog, model.screen.route) {
            (Some(DialogRole::Result), _) => play::key_on_result(model, change),
            (None, Route::Game) if !is_for_egui => match study::key_in_exercise(model, change) {
                Some(intent) => KeyResponse::Asked(intent),
                None => play::key_in_game(model, change),
            },
            (None, Route::Online) if let Some(session) = &mut self.online.session => {
                session.respond_to_key(model, change, egui_has_focus)
            }
            (None, Route::Replay) if !egui_has_focus && let Some(viewer) = &mut self.viewer => {
                viewer.key(change)
            }
            _ => KeyResponse::Ignored,
        }
    }

    /// Whether a key works the buttons over a game that is not running.
    fn is_for_egui(&self, change: Change, egui_has_focus: bool) -> bool {
        let navigates = match (change.trigger, egui_key(change.trigger)) {
            (Trigger::Pad(_, button), _) => {
                button != Button::Start && (egui_has_focus || button != Button::South)
            }
            (_, Some(key)) => {
                key == Key::Tab
                    || (egui_has_focus
                        && (NAVIGATION.contains(&key) || egui::Popup::is_any_open(&self.model.ctx)))
            }
            _ => false,
        };
        navigates && !self.is_playing()
    }

    fn is_bound(&self, trigger: Trigger) -> bool {
        let (change, bindings) = (Change::new(trigger, true), &self.model.profile.bindings);
        match &self.online.session {
            Some(session) => session.action(change, bindings).is_some(),
            None => self.model.local.action(change, bindings).is_some(),
        }
    }

    /// Tells the players which keys are down.
    fn hold_keys(&mut self) {
        let (down, is_playing, model) = (self.devices.down(), self.is_playing(), &mut self.model);
        model.local.hold_keys(&down, &model.profile.bindings);
        if let Some(session) = &mut self.online.session {
            // An online game goes on behind a dialog, and must not hear the keys typed there.
            session.hold_keys(if is_playing { &down } else { &[] }, &model.profile.bindings);
        }
    }

    /// Whether a paste may be a fumen or a link.
    fn takes_pastes(&self) -> bool {
        !self.is_playing()
            && (self.model.visit.is_none() || self.route() == Route::Editor)
            && (self.model.screen.dialog.is_none()
                || self.navigation.dialog::<StudyDialog>().is_some())
    }

    /// No key releases will arrive from now on.
    pub(super) fn lose_focus(&mut self) {
        self.devices.release_all();
        self.model.local.round.pause_for_people();
    }

    /// For when the window is hidden, or the machine has slept.
    pub(super) fn step_away(&mut self) {
        self.devices.release_all();
        self.pause();
    }

    fn follow_fingers(&mut self, ctx: &Context) {
        let (area, side) = self.devices.touch_area;
        let is_touch = |event: &&Event| matches!(event, Event::Touch { .. });
        for touch in
            ctx.input(|input| Vec::from_iter(input.events.iter().filter(is_touch).cloned()))
        {
            let Event::Touch { id, phase, pos, .. } = touch else { continue };
            self.model.has_touch = true;
            let may_start =
                matches!(self.model.screen, Screen { route: Route::Game, dialog: None, .. })
                    && self.model.local.round.state == RoundState::Ready
                    && area.contains(pos)
                    && !self.notice_panel.rect.is_some_and(|notice| notice.contains(pos))
                    && !egui::Popup::is_any_open(ctx);
            // A tap that closes a dialog began on that dialog, and must not start the game.
            if phase == TouchPhase::Start {
                self.devices.starting_touch = may_start.then_some(id);
            }
            if phase == TouchPhase::End
                && self.devices.starting_touch.take() == Some(id)
                && may_start
            {
                self.request(PlayIntent::Start.into());
            } else if self.is_playing() && !self.model.view().has_buttons() {
                for command in self.devices.gestures.read(&touch, area, side) {
                    match &mut self.online.session {
                        Some(session) => session.touch(command),
                        None => self.model.local.touch(command),
                    }
                }
            }
        }
    }
}

/// Keeps egui from acting on these keys in this frame.
fn withhold(ctx: &Context, is_ours: impl Fn(Trigger) -> bool) {
    let any = ctx.input_mut(|input| {
        input
            .events
            .extract_if(.., |event| Keyboard::trigger_of(event).is_some_and(&is_ours))
            .count()
            > 0
    });
    if any {
        // egui has already noted where an arrow or Tab would move the focus.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// Lets a gamepad work menus as the keyboard does.
fn steer_menus(ctx: &Context, button: Button) {
    let press = |key| {
        ctx.input_mut(|input| {
            input.events.push(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            })
        })
    };
    match button {
        Button::Down => ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next)),
        Button::Up => ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Previous)),
        Button::Left => press(Key::ArrowLeft),
        Button::Right => press(Key::ArrowRight),
        Button::South => press(Key::Enter),
        Button::East => press(Key::Escape),
        _ => {}
    }
}
