//! The stack of screens, each with its own stack of dialogs.

use std::any::{Any, TypeId};

use crate::app::model::{Dialog, DialogRole, Route, Screen};

struct Layer {
    route: Route,
    dialogs: Vec<Box<dyn Dialog>>,
}

/// It is never empty. Only the top layer shows, with its top dialog.
pub struct Navigation(Vec<Layer>);

impl Navigation {
    pub fn new() -> Self {
        Self(vec![Layer { route: Route::default(), dialogs: Vec::new() }])
    }

    fn top(&self) -> &Layer {
        &self.0[self.0.len() - 1]
    }

    fn dialogs(&mut self) -> &mut Vec<Box<dyn Dialog>> {
        let top = self.0.len() - 1;
        &mut self.0[top].dialogs
    }

    pub fn screen(&self) -> Screen {
        Screen {
            route: self.top().route,
            below: self.0.iter().rev().nth(1).map(|layer| layer.route),
            dialog: self.top().dialogs.last().map(|dialog| dialog.role()),
        }
    }

    /// Whether this route shows, or waits under another.
    pub fn has(&self, route: Route) -> bool {
        self.0.iter().any(|layer| layer.route == route)
    }

    pub fn show(&mut self, route: Route) {
        match route {
            Route::Home | Route::Game | Route::Online => self.0.clear(),
            Route::Replay => self.0.truncate(1),
            Route::Editor => self.0.retain(|layer| layer.route != route),
        }
        self.0.push(Layer { route, dialogs: Vec::new() });
    }

    pub fn back(&mut self) {
        self.0.truncate((self.0.len() - 1).max(1));
    }

    pub fn push_dialog(&mut self, dialog: Box<dyn Dialog>) {
        self.dialogs().push(dialog);
    }

    pub fn pop_dialog(&mut self) -> Option<Box<dyn Dialog>> {
        self.dialogs().pop()
    }

    pub fn close_dialogs(&mut self, closes: impl Fn(DialogRole) -> bool) {
        self.dialogs().retain(|dialog| !closes(dialog.role()));
    }

    pub fn dialog_mut(&mut self) -> Option<&mut Box<dyn Dialog>> {
        self.dialogs().last_mut()
    }

    /// The dialog that shows, if it is of this type.
    pub fn dialog<D: Dialog>(&self) -> Option<&D> {
        self.any_dialog()?.downcast_ref()
    }

    pub fn dialog_type(&self) -> Option<TypeId> {
        self.any_dialog().map(<dyn Any>::type_id)
    }

    fn any_dialog(&self) -> Option<&dyn Any> {
        Some(&**self.top().dialogs.last()?)
    }
}
