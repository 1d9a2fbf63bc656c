use eframe::WebRunner;
use egui::{Context, DroppedFileHandle};
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, HtmlAnchorElement, HtmlInputElement};

use super::web_online;
use crate::{
    app::{
        App, Launch,
        files::{Arrival, FileSender},
    },
    store::{Limit, Store},
    text::Error,
};

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn create<T: wasm_bindgen::JsCast>(tag: &str) -> Option<T> {
    document()?.create_element(tag).ok()?.dyn_into().ok()
}

/// Tells the page how things stand, which decides the message that it shows.
fn set_page_state(state: &str) {
    _ = document()
        .and_then(|document| document.body())
        .map(|body| body.set_attribute("data-state", state));
}

/// Starts the game on the page's `<canvas id="polyfall">`, as its address's query asks.
pub fn run_in_browser() {
    std::panic::set_hook(Box::new(|_| set_page_state("crashed")));
    spawn_local(async {
        let runner = WebRunner::new();
        Store.open_tab().await;
        tell_numpad_apart();
        let Some(canvas) =
            document().and_then(|document| document.get_element_by_id("polyfall")?.dyn_into().ok())
        else {
            return;
        };
        let create: eframe::AppCreator = Box::new(|creation| {
            let query = creation.integration_info.web_info.location.query_map.iter();
            let mut launch = Launch::from_link(
                query.map(|(name, values)| {
                    (name.as_str(), values.last().map_or("", String::as_str))
                }),
                &Store.modes().0,
            );
            match web_online::requested_link().transpose() {
                Ok(link) => launch.link = link,
                Err(error) => launch.complaints.push(format!("In the link: {error}")),
            }
            launch.follow_system();
            let mut app = App::new(&creation.egui_ctx, launch);
            app.follow_address(&whole_address());
            Ok(Box::new(app))
        });
        let started = runner.start(canvas, eframe::WebOptions::default(), create).await;
        set_page_state(if started.is_ok() { "running" } else { "no-webgl" });
        watch_the_page(&runner);
        expose_state(runner);
    });
}

fn listen(event: &str, listener: impl Fn(web_sys::Event) + 'static) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(listener).into_js_value();
    // Captured, so that it comes before eframe's own.
    _ = web_sys::window().map(|window| {
        window.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true)
    });
}

/// What eframe does not pass on: the window losing the focus, and the page going away.
fn watch_the_page(runner: &WebRunner) {
    let on = |event: &str, act: fn(&mut App)| {
        let runner = runner.clone();
        listen(event, move |event| {
            if event.target().is_some_and(|target| !target.has_type::<web_sys::Element>()) {
                runner.app_mut::<App>().iter_mut().for_each(|app| act(app));
            }
        });
    };
    on("blur", |app| {
        app.lose_focus();
        app.save_all();
    });
    on("hashchange", |app| app.follow_address(&whole_address()));
    on(web_online::WAKE_EVENT, |app| _ = app.play_on_unseen());
    // A phone may end a hidden page without another word.
    on("visibilitychange", App::save_all);
    on("pagehide", |app| {
        app.save_all();
        Store.leave_tab();
    });
    let runner = runner.clone();
    listen("beforeunload", move |event| {
        if runner.app_mut::<App>().is_some_and(|app| app.has_loss_at_stake()) {
            event.prevent_default();
        }
    });
}

fn whole_address() -> String {
    web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

/// Without a query or a fragment.
pub(in crate::app) fn page_address() -> Option<String> {
    whole_address().split(['?', '#']).next().map(String::from)
}

/// Puts this after the address, in place of any fragment, or of a fumen that was its query.
pub(in crate::app) fn show_fragment(fragment: &str) {
    let (now, page) = (whole_address(), page_address().unwrap_or_default());
    let kept = now.split('#').next().filter(|kept| !crate::formats::link::is_in(kept));
    let wanted = format!("{}{fragment}", kept.unwrap_or(&page));
    if let Some(history) =
        web_sys::window().filter(|_| wanted != now).and_then(|window| window.history().ok())
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted));
    }
}

/// A canvas offers a finger no way to paste, and the browser's prompt does.
pub(in crate::app) fn ask_for_text(question: &'static str, sender: FileSender) {
    spawn_local(async move {
        let answer =
            web_sys::window().and_then(|window| window.prompt_with_message(question).ok()?);
        answer.into_iter().for_each(|text| sender.send(Arrival::Pasted(text)));
    });
}

/// egui takes a digit on the numpad for the one in the top row. `input::Trigger` reads F26 to F35 as those.
fn tell_numpad_apart() {
    for kind in ["keydown", "keyup"] {
        listen(kind, |event| {
            let code =
                js_sys::Reflect::get(&event, &"code".into()).ok().and_then(|code| code.as_string());
            if let Some(digit) =
                code.and_then(|code| code.strip_prefix("Numpad")?.parse::<u8>().ok())
            {
                let property = js_sys::Object::new();
                _ = js_sys::Reflect::set(
                    &property,
                    &"value".into(),
                    &format!("F{}", 26 + digit).into(),
                );
                js_sys::Object::define_property(
                    event.unchecked_ref::<js_sys::Object>(),
                    &"code".into(),
                    &property,
                );
            }
        });
    }
}

/// eframe only knows whether the canvas would have the keys, if the browser had them.
pub(in crate::app) fn has_focus(input: &egui::InputState) -> bool {
    input.focused && document().is_none_or(|document| document.has_focus() != Ok(false))
}

/// Gives the page `polyfallState()`, which returns what `polyfall run --json` would print.
fn expose_state(runner: WebRunner) {
    let state = Closure::<dyn Fn() -> JsValue>::new(move || {
        let json = runner.app_mut::<App>().map(|app| app.as_json().to_string());
        json.and_then(|json| js_sys::JSON::parse(&json).ok()).unwrap_or(JsValue::NULL)
    });
    _ = js_sys::Reflect::set(&js_sys::global(), &"polyfallState".into(), &state.into_js_value());
}

/// A canvas says nothing to screen readers, so the focused control and any warning go into live regions.
pub(in crate::app) fn announce(output: &egui::PlatformOutput, notices: &[String]) {
    let say = |id: &str, text: &str| {
        let region = document().and_then(|document| document.get_element_by_id(id));
        region
            .filter(|region| region.text_content().as_deref() != Some(text))
            .inspect(|region| region.set_text_content(Some(text)));
    };
    if !output.events.is_empty() {
        say("focus", &output.events_description());
    }
    say("warning", &notices.join("\n"));
}

/// Tells the browser, which picks fonts and a screen reader's voice by it.
pub(in crate::app) fn declare_language(tag: &str) {
    _ = document()
        .and_then(|document| document.document_element())
        .map(|page| page.set_attribute("lang", tag));
}

pub(in crate::app) fn is_touch_first() -> bool {
    web_sys::window()
        .and_then(|window| window.match_media("(pointer: coarse)").ok()?)
        .is_some_and(|query| query.matches())
}

pub(in crate::app) fn toggle_full_screen(_ctx: &Context) {
    match document() {
        Some(document) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        document => {
            _ = document
                .and_then(|document| document.document_element())
                .map(|page| page.request_fullscreen())
        }
    }
}

pub(in crate::app) fn read_dropped(dropped: DroppedFileHandle, sender: FileSender) {
    dropped.web_file().into_iter().for_each(|file| read(file.clone(), sender.clone()));
}

pub(in crate::app) fn pick_file(sender: FileSender) {
    let Some(input) = create::<HtmlInputElement>("input") else { return };
    input.set_type("file");
    let chooser = input.clone();
    let on_change = Closure::once_into_js(move || {
        chooser
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| read(file, sender.clone()))
    });
    input.set_onchange(Some(on_change.unchecked_ref()));
    input.click();
}

fn read(file: web_sys::File, sender: FileSender) {
    spawn_local(async move {
        let bytes = async {
            Limit::Large.check(file.size() as u64)?;
            let buffer = JsFuture::from(file.array_buffer())
                .await
                .map_err(|_| Error::new("the browser cannot read it"))?;
            Ok(js_sys::Uint8Array::new(&buffer).to_vec())
        };
        sender.deliver(file.name(), bytes.await);
    });
}

pub(in crate::app) fn save_file(name: &str, bytes: Vec<u8>, sender: FileSender) {
    let download = || {
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(&bytes[..]));
        let blob = web_sys::Blob::new_with_u8_array_sequence(&parts).ok()?;
        let link = create::<HtmlAnchorElement>("a")?;
        link.set_href(&web_sys::Url::create_object_url_with_blob(&blob).ok()?);
        link.set_download(name);
        link.click();
        Some(())
    };
    download().unwrap_or_else(|| sender.complain(Error::new("This browser cannot save the file.")));
}
