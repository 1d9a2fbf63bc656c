//! The key-binding dialog. It edits a copy of the bindings, which takes effect only on Save.

mod preview;
mod tabs;

use egui::{Button, Context, CornerRadius, Key, Response, RichText, Ui, vec2};
use preview::HandlingPreview;
use tabs::Tab;

use crate::{
    Mode,
    app::{
        input::egui_key,
        model::{Dialog, Intent, Model, ViewContext, names},
        widgets::{
            DialogFrame, access, body, caption, focused_by_default,
            style::{self, Named as _},
        },
    },
    formats::{Action, Bindings, Change, KeyProfile, Preset, Trigger},
};

pub struct KeysDialog {
    draft: Bindings,
    tabs: Vec<Tab>,
    /// The mode and the key profile of the selected tab.
    mode: Mode,
    profile: KeyProfile,
    /// Whether the current mode has its own timing, and ignores the handling settings.
    has_fixed_handling: bool,
    state: State,
    preview: HandlingPreview,
    /// The action that was last edited, which gets the focus back.
    last_action: Option<Action>,
    remark: String,
}

#[derive(Clone, Copy)]
enum State {
    Idle,
    Listening(Edit),
    /// Escape was pressed with changes unsaved.
    Leaving,
    /// The key that was pressed already does something else.
    Clash {
        edit: Edit,
        trigger: Trigger,
        owner: (KeyProfile, Action),
    },
}

#[derive(Clone, Copy)]
struct Edit {
    action: Action,
    replaces: Replaces,
}

#[derive(Clone, Copy, PartialEq)]
enum Replaces {
    Nothing,
    One(Trigger),
    /// A new key replaces all of the action's keys, and a new gamepad button all of its buttons.
    All,
}

impl KeysDialog {
    /// Opens at the keys of the game that shows, or else of the one that the home screen would
    /// start.
    pub fn new(view: ViewContext, shows_game: bool) -> Self {
        let default = Mode::default();
        let (mode, profile) = if shows_game {
            (view.mode(), view.key_profile())
        } else {
            (&default, KeyProfile::Solo)
        };
        let tabs = Tab::all(view, mode);
        let tab = tabs.iter().find(|tab| tab.is_for(profile, mode));
        Self {
            draft: view.profile.bindings.clone(),
            mode: tab.map_or(mode, |tab| &tab.mode).clone(),
            profile,
            has_fixed_handling: mode.has_fixed_handling(),
            tabs,
            state: State::Idle,
            preview: HandlingPreview::new(),
            last_action: None,
            remark: String::new(),
        }
    }

    /// The profiles that share a keyboard with the one being edited, itself included.
    fn keyboard_sharers(&self) -> &'static [KeyProfile] {
        if self.profile == KeyProfile::Solo { &[KeyProfile::Solo] } else { &KeyProfile::PAIR }
    }

    fn label(&self, trigger: Trigger) -> String {
        names::word("key", &self.draft.label(trigger))
    }

    fn owner(&self, trigger: Trigger) -> Option<(KeyProfile, Action)> {
        self.keyboard_sharers().iter().find_map(|&profile| {
            Some((profile, self.draft.layout(profile, &self.mode).action(trigger)?))
        })
    }

    fn propose(&mut self, edit: Edit, trigger: Trigger) {
        match self.owner(trigger).filter(|owner| *owner != (self.profile, edit.action)) {
            Some(owner) => self.state = State::Clash { edit, trigger, owner },
            None => self.bind(edit, trigger),
        }
    }

    fn bind(&mut self, edit: Edit, trigger: Trigger) {
        self.keyboard_sharers()
            .iter()
            .for_each(|&profile| self.draft.layout_mut(profile, &self.mode).unbind(trigger));
        let layout = self.draft.layout_mut(self.profile, &self.mode);
        for old in layout.triggers(edit.action).to_vec() {
            if edit.replaces == Replaces::One(old)
                || (edit.replaces == Replaces::All && old.is_key() == trigger.is_key())
            {
                layout.unbind(old);
            }
        }
        layout.bind(edit.action, trigger);
        self.remark =
            tr!("key-bound", key = self.label(trigger), action = names::action(edit.action));
        self.state = State::Idle;
    }

    /// After a whole layout has changed, unbinds its keys from the other player and says which.
    fn settle_with_other_player(&mut self, done: &str) {
        let (own, mut taken) = (self.draft.layout(self.profile, &self.mode).clone(), Vec::new());
        for &other in self.keyboard_sharers().iter().filter(|&&profile| profile != self.profile) {
            for trigger in own.all_triggers() {
                taken.extend(
                    self.draft
                        .layout(other, &self.mode)
                        .action(trigger)
                        .map(|_| self.label(trigger)),
                );
                self.draft.layout_mut(other, &self.mode).unbind(trigger);
            }
        }
        self.remark = if taken.is_empty() {
            done.into()
        } else {
            format!("{done} {}", tr!("keys-taken", keys = taken.join(", ")))
        };
        self.state = State::Idle;
    }

    fn tab(&self) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.is_for(self.profile, &self.mode))
    }

    fn tabs(&mut self, ui: &mut Ui) {
        for tab in &self.tabs {
            if style::choice(ui, tab.is_for(self.profile, &self.mode), &tab.title).clicked() {
                (self.profile, self.mode, self.state) =
                    (tab.profile, tab.mode.clone(), State::Idle);
                self.has_fixed_handling = false;
            }
        }
    }

    fn operations(&mut self, ui: &mut Ui, view: ViewContext) {
        (
            ui.spacing_mut().item_spacing,
            ui.spacing_mut().interact_size.y,
            ui.spacing_mut().button_padding.y,
        ) = (vec2(6.0, 4.0), 27.0, 4.0);
        for action in self.tab().map(|tab| tab.actions.clone()).unwrap_or_default() {
            if let Some(replaces) =
                ui.horizontal_wrapped(|ui| self.operation(ui, view, action)).inner
            {
                (self.state, self.last_action) =
                    (State::Listening(Edit { action, replaces }), Some(action));
                self.preview.stop();
            }
        }
        ui.add_space(6.0);
    }

    /// Draws one action's row. If the player asks to bind a key, returns what that should replace.
    fn operation(&mut self, ui: &mut Ui, view: ViewContext, action: Action) -> Option<Replaces> {
        let (name, is_listening) = (
            names::action(action),
            matches!(self.state, State::Listening(edit) if edit.action == action),
        );
        let button = ui.add(
            Button::selectable(is_listening, (name, egui::Atom::grow())).min_size(vec2(116.0, 0.0)),
        );
        let is_first_choice =
            self.last_action.map_or(action == Action::Left, |last| last == action)
                && !matches!(self.state, State::Clash { .. } | State::Leaving);
        let mut asked = if is_first_choice { focused_by_default(button) } else { button }
            .clicked()
            .then_some(Replaces::All);
        let mut triggers = self.draft.layout(self.profile, &self.mode).triggers(action).to_vec();
        triggers.retain(|trigger| trigger.is_key() || view.has_pad);
        for &trigger in &triggers {
            let (key, cross) = chip(
                ui,
                &names::word(
                    "key",
                    &self.draft.label_for(self.profile, &self.mode, action, trigger),
                ),
                name,
            );
            asked = asked.or(key.clicked().then_some(Replaces::One(trigger)));
            if cross.clicked() {
                self.draft.layout_mut(self.profile, &self.mode).unbind(trigger);
                self.last_action = Some(action);
            }
        }
        if triggers.is_empty() {
            ui.colored_label(
                if action.command().is_some() {
                    view.colours.warning
                } else {
                    view.colours.quiet_text
                },
                tr!("no-key"),
            );
        }
        let add = ui
            .add(Button::new("+").frame_when_inactive(false))
            .named(&tr!("add-key-for", action = name))
            .on_hover_text(tr!("add-another-key"));
        asked.or(add.clicked().then_some(Replaces::Nothing))
    }

    fn presets(&mut self, ui: &mut Ui, view: ViewContext) {
        caption(ui, view, tr!("presets"));
        for preset in Preset::all() {
            let name = names::word("preset", &preset.name);
            if ui.button(&name).clicked() {
                let layout = self.draft.layout_mut(self.profile, &self.mode);
                let before = layout.clone();
                preset.apply(layout, &self.mode);
                let lost = |action: &Action| {
                    action.command().is_none_or(|command| {
                        matches!(command, crate::Command::Undo | crate::Command::Redo)
                    }) && layout.triggers(*action) != before.triggers(*action)
                };
                let losers: Vec<&str> =
                    Action::of(&self.mode, false).filter(lost).map(names::action).collect();
                let done = if losers.is_empty() {
                    tr!("preset-applied", preset = name)
                } else {
                    tr!("preset-took-keys", preset = name, actions = losers.join(", "))
                };
                self.settle_with_other_player(&done);
            }
        }
    }

    fn status(&mut self, ui: &mut Ui, view: ViewContext) {
        let mut say = |colour, text: &str| access::announce(&ui.colored_label(colour, text), text);
        match self.state {
            State::Idle if self.remark.is_empty() => {
                _ = caption(ui, view, tr!("choose-operation-then"))
            }
            State::Idle => say(view.colours.text, &self.remark),
            State::Leaving => say(view.colours.warning, tr!("save-changes-cancel")),
            State::Listening(edit) => {
                say(view.colours.accent, &tr!("press-key-for", action = names::action(edit.action)))
            }
            State::Clash { edit, trigger, owner: (profile, action) } => {
                let (key, action) = (self.label(trigger), names::action(action));
                let clash = match profile == self.profile {
                    true => tr!("key-clash", key = key, action = action),
                    false => tr!("key-clash-with-other", key = key, action = action),
                };
                say(view.colours.warning, &clash);
                let (take, leave) = (
                    ui.button(tr!("use-key-for", action = names::action(edit.action))),
                    ui.button(tr!("leave-it")),
                );
                if !take.has_focus() && !leave.has_focus() {
                    access::drop_focus(ui.ctx());
                    access::focus(&take);
                }
                if take.clicked() {
                    self.bind(edit, trigger);
                } else if leave.clicked() {
                    self.state = State::Idle;
                }
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let save = style::primary(ui, view.colours, tr!("save"));
        let save =
            if matches!(self.state, State::Leaving) { focused_by_default(save) } else { save };
        let save = save.clicked().then_some(Intent::Submit);
        let cancel = ui.button(tr!("cancel")).clicked().then_some(Intent::CloseDialog);
        if ui.button(tr!("restore-defaults")).clicked() {
            self.draft.restore_defaults(self.profile, &self.mode);
            self.settle_with_other_player(tr!("keys-restored"));
        }
        save.or(cancel)
    }
}

impl Dialog for KeysDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let is_asking = matches!(self.state, State::Clash { .. } | State::Leaving);
        let sheet = DialogFrame { escape: None, ..DialogFrame::new(tr!("configure-keys"), 1000.0) };
        let asked = sheet.show(ctx, view, |ui| {
            let is_wide = ui.available_width() > 640.0;
            body(ui, if is_wide { 2 } else { 3 }, |ui| {
                ui.horizontal_wrapped(|ui| self.tabs(ui));
                self.tab().map(|tab| caption(ui, view, &tab.caption));
                let preview_width = if ui.available_width() > 900.0 { 230.0 } else { 0.0 };
                let width =
                    ui.available_width() - if is_wide { 280.0 + preview_width } else { 0.0 };
                let direction = if is_wide {
                    egui::Layout::left_to_right(egui::Align::Min)
                } else {
                    egui::Layout::top_down(egui::Align::Min)
                };
                ui.with_layout(direction, |ui| {
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        self.operations(ui, view);
                        ui.horizontal_wrapped(|ui| self.presets(ui, view));
                    });
                    let mut handling = self.draft.handling(self.profile);
                    ui.vertical(|ui| {
                        ui.set_width(ui.available_width() - preview_width);
                        let usual = Bindings::usual_handling(self.profile);
                        self.preview.settings(
                            ui,
                            view,
                            &mut handling,
                            usual,
                            self.has_fixed_handling,
                        );
                        if preview_width == 0.0 {
                            self.preview.playground(ui, view, handling);
                        }
                    });
                    if preview_width > 0.0 {
                        ui.vertical(|ui| self.preview.playground(ui, view, handling));
                    }
                    self.draft.set_handling(self.profile, handling);
                });
            });
            ui.horizontal_wrapped(|ui| self.status(ui, view));
            ui.horizontal_wrapped(|ui| self.footer(ui, view)).inner
        });
        if !ctx.input(|input| input.key_pressed(Key::Escape)) {
            return asked;
        }
        if !is_asking && self.draft == view.profile.bindings {
            return Some(Intent::CloseDialog);
        }
        self.state = if is_asking { State::Idle } else { State::Leaving };
        access::drop_focus(ctx);
        asked
    }

    fn take_keys(&mut self, changes: &[Change], elapsed_ms: u64, view: ViewContext) -> bool {
        self.draft.take_labels_from(&view.profile.bindings);
        let pressed = changes.iter().find(|change| change.pressed).map(|change| change.trigger);
        if let State::Listening(edit) = self.state {
            match pressed {
                // Escape cancels, except for Pause, which a player may really want on Escape.
                Some(trigger)
                    if egui_key(trigger) == Some(Key::Escape) && edit.action != Action::Pause =>
                {
                    self.state = State::Idle
                }
                Some(trigger) => self.propose(edit, trigger),
                None => {}
            }
            return true;
        }
        let was_live = self.preview.is_live();
        let layout = self.draft.layout(self.profile, &self.mode);
        if pressed.is_some_and(|trigger| {
            egui_key(trigger) == Some(Key::Escape)
                || layout.action(trigger).and_then(Action::command).is_none()
        }) {
            self.preview.stop();
        }
        self.preview.play(changes, elapsed_ms, layout, &self.draft.handling(self.profile));
        was_live
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        model.profile.bindings = self.draft;
        model.profile.save_bindings();
    }
}

/// Draws a key and the cross that removes it, joined into one shape.
fn chip(ui: &mut Ui, label: &str, operation: &str) -> (Response, Response) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 1.0);
    let key = ui.add(Button::new(RichText::new(label).monospace()).corner_radius(CornerRadius {
        ne: 0,
        se: 0,
        ..7.into()
    }));
    ui.spacing_mut().item_spacing.x = gap;
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 6.0);
    let cross = ui.add(Button::new("×").corner_radius(CornerRadius { nw: 0, sw: 0, ..7.into() }));
    ui.spacing_mut().button_padding.x = padding;
    (
        key.named(&tr!("change-key", key = label, action = operation)),
        cross.named(&tr!("remove-key", key = label, action = operation)),
    )
}
