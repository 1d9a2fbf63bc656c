//! Decides who gets each key: a dialog, the viewer, the game, or egui's own controls.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::{
    App, Screen, dialogs::Dialog, intent::Intent, local::Stage, online::OnlineIntent, scene,
    study::StudyIntent, viewer::Viewer,
};
use crate::input::{Action, Button, Change, Keyboard, Trigger};

/// The keys with which egui's focused control is worked.
const NAVIGATION: [Key; 7] = [
    Key::Tab,
    Key::Enter,
    Key::Space,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
];

impl App {
    pub(super) fn read_input(&mut self, ctx: &Context, elapsed_ms: u64) {
        let changes = self.gather_changes(ctx);
        let is_pressed = |key| {
            changes.iter().any(|change| change.pressed && change.trigger == Trigger::Key(key))
        };
        if is_pressed(Key::F11) && !cfg!(target_arch = "wasm32") {
            self.carry_out(ctx, Intent::ToggleFullScreen);
        }
        // Enter or Space, held from before, must not press whatever button turns up.
        if !ctx.text_edit_focused() {
            withhold(ctx, |trigger| {
                [Key::Enter, Key::Space]
                    .iter()
                    .any(|&key| trigger == Trigger::Key(key) && !is_pressed(key))
            });
        }
        let taken =
            self.dialog.as_mut().map(|dialog| dialog.take_keys(&changes, elapsed_ms, scene!(self)));
        if taken == Some(true) {
            withhold(ctx, |_| true);
        }
        let is_browsing =
            ctx.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(ctx);
        for &change in &changes {
            let is_used = match (&mut self.screen, &self.dialog) {
                (_, Some(Dialog::Result(_))) => self.key_at_the_end(ctx, change),
                (_, Some(_)) | (Screen::Home(..) | Screen::Editor(_), None) => false,
                (Screen::Replay(..), None) => self.key_in_viewer(ctx, change, is_browsing),
                (Screen::Online(..), None) => self.key_online(ctx, change, is_browsing),
                (Screen::Local(_), None) => self.key_in_game(ctx, change, is_browsing),
            };
            if is_used {
                withhold(ctx, |trigger| trigger == change.trigger);
            } else if let (Trigger::Pad(_, button), true) =
                (change.trigger, change.pressed && taken != Some(true))
            {
                steer_menus(ctx, button);
            }
        }
        if self.is_playing() {
            // The system's own repeats, too.
            withhold(ctx, |trigger| self.action(Change::new(trigger, true)).is_some());
        }
        let down = Vec::from_iter(
            self.devices
                .keyboard
                .down()
                .chain(self.devices.gamepads.down())
                .chain(self.devices.buttons.down()),
        );
        self.screen.local_mut().hold_keys(&down, &self.stored.bindings);
        // Online the game goes on behind a dialog, whose keys it must not hear.
        let down = if self.is_playing() { &down[..] } else { &[] };
        self.screen
            .online_mut()
            .into_iter()
            .for_each(|online| online.hold_keys(down, &self.stored.bindings));
        self.devices.gestures.advance(elapsed_ms);
        self.follow_fingers(ctx);
        if !cfg!(target_arch = "wasm32") && (ctx.text_edit_focused() || self.takes_pastes()) {
            restore_clipboard_shortcuts(ctx);
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        match (&self.screen, &self.dialog) {
            (Screen::Local(local), None) => {
                local.round.is_live() && local.round.has_humans() && !local.round.is_left_to_bots()
            }
            (Screen::Online(online, _), None) => online.is_playing(),
            _ => false,
        }
    }

    fn is_waiting_to_start(&self) -> bool {
        matches!((&self.screen, &self.dialog), (Screen::Local(local), None) if local.round.stage == Stage::Ready)
    }

    fn action(&self, change: Change) -> Option<Action> {
        match self.screen.online() {
            Some(online) => online.action(change, &self.stored.bindings),
            None => {
                self.screen.local().action(change, &self.stored.bindings).map(|(_, action)| action)
            }
        }
    }

    fn gather_changes(&mut self, ctx: &Context) -> Vec<Change> {
        let mut changes = Vec::new();
        let had_focus = self.devices.has_focus;
        ctx.input(|input| {
            Keyboard::labels(&input.events)
                .for_each(|(trigger, printed)| self.stored.bindings.learn_label(trigger, &printed));
            input.events.iter().for_each(|event| self.devices.keyboard.read(event, &mut changes));
            self.devices.has_focus = super::platform::has_focus(input)
                && !input.events.contains(&Event::WindowFocused(false));
        });
        self.devices.has_touch &= changes.is_empty();
        if had_focus && !self.devices.has_focus {
            self.devices.keyboard.release_all(&mut changes);
            self.lose_focus();
        } else if self.devices.has_focus && !had_focus {
            // The player may have been away mending a file.
            self.stored.retry_unreadable();
        }
        ctx.input(|input| {
            input.events.iter().for_each(|event| self.devices.buttons.read(event, &mut changes))
        });
        self.devices.gamepads.read(self.devices.has_focus, &mut changes);
        changes
    }

    /// Releases will not arrive from now on. A game between bots may go on in the background.
    pub(super) fn lose_focus(&mut self) {
        self.devices.keyboard.release_all(&mut Vec::new());
        self.devices.buttons.release_all();
        self.pause_for_people();
    }

    /// For when the window is hidden, or the machine has slept.
    pub(super) fn step_away(&mut self) {
        self.devices.keyboard.release_all(&mut Vec::new());
        self.devices.buttons.release_all();
        self.screen.pause();
    }

    pub(super) fn pause_for_people(&mut self) {
        let round = &mut self.screen.local_mut().round;
        if round.has_humans() {
            round.pause();
        }
    }

    /// Returns whether the key was used.
    fn key_in_game(&mut self, ctx: &Context, change: Change, is_browsing: bool) -> bool {
        let is_navigation = match change.trigger {
            Trigger::Key(key) => {
                key == Key::Tab
                    || (is_browsing && (NAVIGATION.contains(&key) || egui::Popup::is_any_open(ctx)))
            }
            Trigger::Pad(_, button) => {
                button != Button::Start && (is_browsing || button != Button::South)
            }
            Trigger::Screen(_) => false,
        };
        if is_navigation && !self.is_playing() {
            return false;
        }
        let action = self.action(change);
        if let Some(intent) = self.key_in_exercise(change, action) {
            self.carry_out_study(ctx, intent);
            return true;
        }
        if self.is_waiting_to_start() {
            let intent = match change.trigger {
                Trigger::Key(Key::Escape) => Some(Intent::GoHome),
                Trigger::Key(Key::Enter | Key::Space) => Some(Intent::Start),
                _ => action.map(|_| Intent::Start),
            };
            let intent = intent.filter(|_| change.pressed);
            return intent.map(|intent| self.carry_out(ctx, intent)).is_some();
        }
        if change.pressed
            && change.trigger == Trigger::Key(Key::Enter)
            && self.screen.local().config.demo
        {
            self.carry_out(ctx, Intent::ToggleDemo);
            return true;
        }
        self.screen.local_mut().key(change, &self.stored.bindings);
        match action.filter(|_| change.pressed) {
            Some(Action::Pause) => self.carry_out(ctx, Intent::TogglePause),
            Some(Action::NewGame) => self.carry_out(ctx, Intent::NewGame),
            Some(Action::Hint) => self.screen.local_mut().round.ask_for_hint(),
            _ => return action.is_some() && self.is_playing(),
        }
        true
    }

    /// E edits, unless it has been bound to something.
    fn key_in_exercise(&self, change: Change, action: Option<Action>) -> Option<StudyIntent> {
        let attempt = self.screen.local().round.attempt.as_ref().filter(|_| change.pressed)?;
        match change.trigger {
            Trigger::Key(Key::E) if action.is_none() && attempt.drill.is_none() => {
                Some(StudyIntent::EditExercise { shows_solution: false })
            }
            Trigger::Key(Key::Escape) if attempt.verdict.is_some() => {
                Some(StudyIntent::LeaveExercise)
            }
            _ => None,
        }
    }

    /// There is no pause online, so that key goes between the match and the room.
    fn key_online(&mut self, ctx: &Context, change: Change, is_browsing: bool) -> bool {
        let action = self.action(change);
        let Screen::Online(online, _) = &mut self.screen else { return false };
        let Some(is_over) = online.play().map(|play| play.result.is_some()) else { return false };
        let is_escape = change.trigger == Trigger::Key(Key::Escape) || !change.trigger.is_key();
        let intent = match action.filter(|_| change.pressed) {
            Some(Action::Pause) if !online.shows_room => OnlineIntent::ShowRoom(true),
            Some(Action::Pause) if is_escape && !is_over && !egui::Popup::is_any_open(ctx) => {
                OnlineIntent::ShowRoom(false)
            }
            Some(Action::NewGame)
                if is_over && online.offers_rematch() && !online.shows_room && !is_browsing =>
            {
                OnlineIntent::Rematch
            }
            _ => {
                let is_used = action.is_some() && online.is_playing();
                online.key(change, &self.stored.bindings);
                return is_used;
            }
        };
        self.carry_out(ctx, intent.into());
        true
    }

    /// Retry and undo are deliberate, so they need not wait for the message to be read.
    fn key_at_the_end(&mut self, ctx: &Context, change: Change) -> bool {
        match self.action(change).filter(|_| change.pressed) {
            Some(Action::NewGame) => self.carry_out(ctx, Intent::NextRound),
            Some(Action::Undo) => self.screen.local_mut().key(change, &self.stored.bindings),
            _ => return false,
        }
        true
    }

    fn key_in_viewer(&mut self, ctx: &Context, change: Change, is_browsing: bool) -> bool {
        let (Screen::Replay(viewer, _), Trigger::Key(key)) = (&mut self.screen, change.trigger)
        else {
            return false;
        };
        let is_used = change.pressed && !is_browsing && Viewer::KEYS.contains(&key);
        if let Some(intent) = is_used.then(|| viewer.key(key)).flatten() {
            self.carry_out(ctx, intent);
        }
        is_used
    }

    fn follow_fingers(&mut self, ctx: &Context) {
        let (area, side) = self.devices.touch_area;
        for touch in ctx.input(|input| {
            input
                .events
                .iter()
                .filter(|event| matches!(event, Event::Touch { .. }))
                .cloned()
                .collect::<Vec<_>>()
        }) {
            self.devices.has_touch = true;
            let Event::Touch { id, phase, pos, .. } = touch else { continue };
            let may_start = self.is_waiting_to_start()
                && area.contains(pos)
                && !self.notice_panel.rect.is_some_and(|notice| notice.contains(pos))
                && !egui::Popup::is_any_open(ctx);
            // The tap that closes a dialog began on that dialog.
            if phase == egui::TouchPhase::Start {
                self.devices.starting_touch = may_start.then_some(id);
            }
            if phase == egui::TouchPhase::End
                && self.devices.starting_touch.take() == Some(id)
                && may_start
            {
                self.carry_out(ctx, Intent::Start);
            } else if self.is_playing() && !scene!(self).has_buttons() {
                let commands = self.devices.gestures.read(&touch, area, side);
                commands.into_iter().for_each(|command| match &mut self.screen {
                    Screen::Online(online, _) => online.touch(command),
                    other => other.local_mut().touch(command),
                });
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

/// The window passes Ctrl+X, C and V on as plain keys, so that they can be played with.
fn restore_clipboard_shortcuts(ctx: &Context) {
    use egui::ViewportCommand::{RequestCopy, RequestCut, RequestPaste};
    for (key, request) in [(Key::X, RequestCut), (Key::C, RequestCopy), (Key::V, RequestPaste)] {
        if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            ctx.send_viewport_cmd(request);
        }
    }
}
