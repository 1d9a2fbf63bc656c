use eframe::WebRunner;
use egui::{Context, DroppedFileHandle};
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, HtmlAnchorElement, HtmlInputElement};

use crate::{
    app::{App, Launch, files::FileSender},
    store::Limit,
    text::{Error, decode},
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
        let Some(canvas) =
            document().and_then(|document| document.get_element_by_id("polyfall")?.dyn_into().ok())
        else {
            return;
        };
        let create: eframe::AppCreator = Box::new(|creation| {
            let query = creation.integration_info.web_info.location.query_map.iter();
            let launch =
                Launch::from_link(query.map(|(name, values)| {
                    (name.as_str(), values.last().map_or("", String::as_str))
                }));
            Ok(Box::new(App::new(&creation.egui_ctx, launch)))
        });
        let started = runner.start(canvas, eframe::WebOptions::default(), create).await;
        set_page_state(if started.is_ok() { "running" } else { "no-webgl" });
        expose_state(runner);
    });
}

/// Gives the page `polyfallState()`, which returns what `polyfall run --json` would print.
fn expose_state(runner: WebRunner) {
    let state = Closure::<dyn Fn() -> JsValue>::new(move || {
        let json = runner
            .app_mut::<App>()
            .map(|app| crate::json::session_as_json(app.screen.session()).to_string());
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
        let text = async {
            Limit::Large.check(file.size() as u64)?;
            let buffer = JsFuture::from(file.array_buffer())
                .await
                .map_err(|_| Error::new("the browser cannot read it"))?;
            Ok(decode(&js_sys::Uint8Array::new(&buffer).to_vec()))
        };
        sender.deliver(file.name(), text.await);
    });
}

pub(in crate::app) fn save_file(name: &str, text: String, sender: FileSender) {
    let download = || {
        let blob = web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
        let link = create::<HtmlAnchorElement>("a")?;
        link.set_href(&web_sys::Url::create_object_url_with_blob(&blob).ok()?);
        link.set_download(name);
        link.click();
        Some(())
    };
    download().unwrap_or_else(|| sender.complain(Error::new("This browser cannot save the file.")));
}
