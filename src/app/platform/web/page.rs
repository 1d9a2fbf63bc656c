//! Runs the app on the page's canvas, and passes on the page's events that eframe does not.

use eframe::WebRunner;
use egui::Context;
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};
use wasm_bindgen_futures::spawn_local;

use super::{document, online, whole_address};
use crate::{
    app::platform::{CreateApp, PageAddress, PageHooks},
    store::Store,
};

struct Page(Box<dyn PageHooks>);

impl eframe::App for Page {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.0.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.0.ui(ui, frame);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.clear_color(visuals)
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut egui::FullOutput) {
        announce(&output.platform_output, &self.0.announcements());
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// Tells the page whether the game is running, which decides the message that the page shows.
fn set_page_state(state: &str) {
    _ = document()
        .and_then(|document| document.body())
        .map(|body| body.set_attribute("data-state", state));
}

/// Starts the game on the page's `<canvas id="polyfall">`. Errors show on the page.
pub fn run(create_app: CreateApp) -> Result<(), String> {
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
            let query = query
                .map(|(name, values)| (name.clone(), values.last().cloned().unwrap_or_default()));
            let address = PageAddress {
                whole: whole_address(),
                query: query.collect(),
                link: online::requested_link(),
            };
            Ok(Box::new(Page(create_app(&creation.egui_ctx, Some(address)))))
        });
        let started = runner.start(canvas, eframe::WebOptions::default(), create).await;
        set_page_state(if started.is_ok() { "running" } else { "no-webgl" });
        watch_the_page(&runner);
        expose_state(runner);
    });
    Ok(())
}

fn listen(event: &str, listener: impl Fn(web_sys::Event) + 'static) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(listener).into_js_value();
    // Listen in the capture phase, to come before eframe's own listener.
    _ = web_sys::window().map(|window| {
        window.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true)
    });
}

/// Listens for the events that eframe does not pass on, such as losing the focus and leaving the
/// page.
fn watch_the_page(runner: &WebRunner) {
    let on = |event: &str, act: fn(&mut dyn PageHooks)| {
        let runner = runner.clone();
        listen(event, move |event| {
            if event.target().is_some_and(|target| !target.has_type::<web_sys::Element>()) {
                runner.app_mut::<Page>().iter_mut().for_each(|page| act(&mut *page.0));
            }
        });
    };
    on("blur", |app| app.on_blur());
    on(online::WAKE_EVENT, |app| app.on_wake());
    // A phone may kill a hidden page without any further event.
    on("visibilitychange", |app| app.on_hide());
    on("pagehide", |app| {
        app.on_hide();
        Store.leave_tab();
    });
    let follower = runner.clone();
    listen("hashchange", move |event| {
        // A frame may have rewritten the address since, so take the one that the event names.
        let address = js_sys::Reflect::get(&event, &"newURL".into()).ok();
        if let Some(address) = address.and_then(|address| address.as_string())
            && let Some(mut page) = follower.app_mut::<Page>()
        {
            page.0.on_address_change(&address);
        }
    });
    let runner = runner.clone();
    listen("beforeunload", move |event| {
        if runner.app_mut::<Page>().is_some_and(|page| page.0.should_confirm_leaving()) {
            event.prevent_default();
        }
    });
}

/// egui cannot tell a numpad digit from a top-row one, so rename them to F26 to F35, which
/// `keys.ron` knows as the numpad.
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

/// Gives the page `polyfallState()`, which returns what `polyfall run --json` would print.
fn expose_state(runner: WebRunner) {
    let state = Closure::<dyn Fn() -> JsValue>::new(move || {
        let json = runner.app_mut::<Page>().map(|page| page.0.state_as_json().to_string());
        json.and_then(|json| js_sys::JSON::parse(&json).ok()).unwrap_or(JsValue::NULL)
    });
    _ = js_sys::Reflect::set(&js_sys::global(), &"polyfallState".into(), &state.into_js_value());
}

/// A canvas says nothing to screen readers, so the focused control and any warning go into live
/// regions.
fn announce(output: &egui::PlatformOutput, notices: &[String]) {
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
