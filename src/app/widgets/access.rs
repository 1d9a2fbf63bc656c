//! What screen readers need beyond each control's name.

use egui::{Context, Id, Response, accesskit::Live};

fn next_focus() -> Id {
    Id::unique("next focus")
}

/// Gives a control the keyboard in the next frame, unless another has taken it by then.
///
/// egui reports a new focus only if the control has it before it is drawn.
pub fn focus(response: &Response) {
    response.ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Id>>(next_focus()).get_or_insert(response.id);
    });
    response.ctx.request_repaint();
}

fn take_next_focus(ctx: &Context) -> Option<Id> {
    ctx.data_mut(|data| data.remove_temp(next_focus())).flatten()
}

/// Carries out the last frame's [`focus`].
pub fn apply_focus(ctx: &Context) {
    if let (Some(id), None) = (take_next_focus(ctx), ctx.memory(|memory| memory.focused())) {
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Takes the keyboard from whichever control has it, or is about to.
pub fn drop_focus(ctx: &Context) {
    take_next_focus(ctx);
    ctx.memory_mut(|memory| memory.stop_text_input());
}

/// Has the desktop's screen reader say a label when it appears or changes.
pub fn make_live(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// Has a screen reader say a label that never gets the focus, on the desktop and in a browser.
pub fn announce(label: &Response, text: &str) {
    make_live(label);
    label.ctx.data_mut(|data| data.insert_temp(Id::unique("announcement"), text.to_owned()));
}

/// What was announced in this frame.
pub fn take_announcement(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("announcement")))
}
