//! What online play needs of a browser: to outlast a reload, and to go on in a hidden tab.

use std::cell::RefCell;

use egui::Context;
use wasm_bindgen::{JsCast as _, closure::Closure};
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement, Worker};

use crate::protocol::{Address, Link};

/// The event that makes the app handle its connection while there are no frames.
pub const WAKE_EVENT: &str = "polyfall-message";

/// A hidden tab gets no frames, and its timers may come once a minute, but messages still arrive.
pub fn waker(ctx: &Context) -> impl Fn() + Send + Sync + use<> {
    let ctx = ctx.clone();
    move || {
        if !wake_if_hidden() {
            ctx.request_repaint();
        }
    }
}

fn wake_if_hidden() -> bool {
    let hidden =
        web_sys::window().filter(|window| window.document().is_some_and(|page| page.hidden()));
    hidden
        .map(|window| web_sys::Event::new(WAKE_EVENT).map(|event| window.dispatch_event(&event)))
        .is_some()
}

/// A hidden tab's timers are slowed, but a worker's are not. This uses one to wake the app, so that
/// it can reconnect.
fn keep_ticking(is_online: bool) {
    thread_local!(static TICKER: RefCell<Option<Worker>> = const { RefCell::new(None) });
    let start = || {
        let worker =
            Worker::new("data:text/javascript,setInterval(()=>postMessage(0),500)").ok()?;
        let tick = Closure::<dyn Fn()>::new(|| _ = wake_if_hidden()).into_js_value();
        worker.set_onmessage(Some(tick.unchecked_ref()));
        Some(worker)
    };
    TICKER.with_borrow_mut(|ticker| match (is_online, ticker.take()) {
        (true, running) => *ticker = running.or_else(start),
        (false, running) => running.iter().for_each(Worker::terminate),
    });
}

fn address() -> Option<String> {
    web_sys::window()?.location().href().ok()?.split('#').next().map(String::from)
}

/// The server that this page came from.
pub fn site() -> Option<Address> {
    Some(address()?.split('?').next()?.parse::<Link>().ok()?.server)
}

/// The server, room or replay that the page's address names, if it names one.
pub fn requested_link() -> Option<Result<Link, crate::Error>> {
    let address = address()?;
    let mut query = form_urlencoded::parse(address.split_once('?')?.1.as_bytes());
    let is_ours = |name: &str| {
        ["room", "server", "online", "replay"].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    query.any(|(name, _)| is_ours(&name)).then(|| address.parse())
}

/// Keeps the address bar on the room, so that it can be shared and a reload comes back to it.
pub fn show_link(link: Option<Link>) {
    thread_local!(static SHOWN: RefCell<Option<Link>> = const { RefCell::new(None) });
    if SHOWN.replace(link.clone()) == link {
        return;
    }
    keep_ticking(link.as_ref().is_some_and(|link| link.replay.is_none()));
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

/// Copies text. egui's clipboard needs HTTPS, which a server on a home network lacks, so there this
/// copies from a hidden field.
pub fn copy(ctx: &Context, text: &str) {
    let by_selection = || {
        let page = web_sys::window().filter(|window| !window.is_secure_context())?.document()?;
        let (focused, field) = (page.active_element(), page.create_element("input").ok()?);
        let field: HtmlInputElement = field.dyn_into().ok()?;
        field.set_value(text);
        // Read-only keeps a phone's keyboard closed, and the handler keeps eframe from intercepting
        // the copy.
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
