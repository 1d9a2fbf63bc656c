//! What online play needs of a browser: to outlast a reload, and to go on in a hidden tab.

use std::cell::RefCell;

use egui::Context;
use wasm_bindgen::JsCast as _;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

use crate::net::{self, Address, Link};

/// The event that has the app see to its connection outside a frame.
pub(super) const WAKE_EVENT: &str = "polyfall-message";

/// Kept for this tab alone, so that a reload has the same seat and another tab has its own.
pub(in crate::app) fn seat_key() -> String {
    const NAME: &str = "polyfall/seat";
    let storage = web_sys::window().and_then(|window| window.session_storage().ok()?);
    let kept = storage.as_ref().and_then(|storage| storage.get_item(NAME).ok()?);
    let key = kept.unwrap_or_else(|| net::new_key(net::entropy));
    _ = storage.map(|storage| storage.set_item(NAME, &key));
    key
}

/// A hidden tab gets no frames, and its timers may come once a minute, but messages still arrive.
pub(in crate::app) fn waker(ctx: &Context) -> impl Fn() + Send + Sync + use<> {
    let ctx = ctx.clone();
    move || match web_sys::window()
        .filter(|window| window.document().is_some_and(|page| page.hidden()))
    {
        Some(window) => {
            _ = web_sys::Event::new(WAKE_EVENT).map(|event| window.dispatch_event(&event))
        }
        None => ctx.request_repaint(),
    }
}

fn address() -> Option<String> {
    web_sys::window()?.location().href().ok()?.split('#').next().map(String::from)
}

/// Where this page came from.
pub(in crate::app) fn site() -> Option<Address> {
    Some(address()?.split('?').next()?.parse::<Link>().ok()?.server)
}

/// The server, room or replay that the page's address names, if it names one.
pub(super) fn requested_link() -> Option<Result<Link, crate::Error>> {
    let address = address()?;
    let mut query = form_urlencoded::parse(address.split_once('?')?.1.as_bytes());
    let is_ours = |name: &str| {
        ["room", "server", "online", "replay"].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    query.any(|(name, _)| is_ours(&name)).then(|| address.parse())
}

/// Keeps the address bar on the room, so that it can be shared and a reload comes back to it.
pub(in crate::app) fn show_link(link: Option<Link>) {
    thread_local!(static SHOWN: RefCell<Option<Link>> = const { RefCell::new(None) });
    if SHOWN.replace(link.clone()) == link {
        return;
    }
    let (Some(window), Some(site)) = (web_sys::window(), site()) else { return };
    let query = link
        .map(|link| link.query_from(&site))
        .map(|query| if query.is_empty() { "online".into() } else { query });
    let path = window.location().pathname().unwrap_or_default();
    let url = query.map_or(path.clone(), |query| format!("{path}?{query}"));
    _ = window.history().map(|history| {
        history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&url))
    });
}

/// The clipboard that egui uses exists only under HTTPS, and a server on a home network has none.
pub(in crate::app) fn copy(ctx: &Context, text: &str) {
    let by_selection = || {
        let page = web_sys::window().filter(|window| !window.is_secure_context())?.document()?;
        let (focused, field) = (page.active_element(), page.create_element("input").ok()?);
        let field: HtmlInputElement = field.dyn_into().ok()?;
        field.set_value(text);
        // Keeps a phone's keyboard down, and eframe from taking the copy for its own.
        field.set_read_only(true);
        field.set_attribute("oncopy", "event.stopPropagation()").ok()?;
        page.body()?.append_child(&field).ok()?;
        field.select();
        _ = page.unchecked_ref::<HtmlDocument>().exec_command("copy");
        field.remove();
        focused?.dyn_into::<HtmlElement>().ok()?.focus().ok()
    };
    by_selection().unwrap_or_else(|| ctx.copy_text(text.into()));
}
