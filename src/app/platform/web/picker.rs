//! Opening and downloading files in a browser.

use egui::DroppedFileHandle;
use wasm_bindgen::{JsCast as _, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use super::document;
use crate::{
    app::platform::{FileSender, PathRequest},
    store::Limit,
    text::Error,
};

fn create<T: wasm_bindgen::JsCast>(tag: &str) -> Option<T> {
    document()?.create_element(tag).ok()?.dyn_into().ok()
}

pub fn read_dropped(dropped: DroppedFileHandle, sender: FileSender) {
    dropped.web_file().into_iter().for_each(|file| read(file.clone(), sender.clone()));
}

pub fn pick_file(_title: &str, sender: FileSender) {
    pick(false, sender);
}

pub fn pick_files(_title: &str, sender: FileSender) {
    pick(true, sender);
}

fn pick(takes_several: bool, sender: FileSender) {
    let Some(input) = create::<HtmlInputElement>("input") else { return };
    input.set_type("file");
    input.set_multiple(takes_several);
    let chooser = input.clone();
    let on_change = Closure::once_into_js(move || {
        let files = (0..).map_while(|index| chooser.files()?.get(index));
        files.for_each(|file| read(file, sender.clone()));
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

pub fn save_file(name: &str, bytes: Vec<u8>, sender: FileSender) {
    let download = || {
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(&bytes[..]));
        let blob = web_sys::Blob::new_with_u8_array_sequence(&parts).ok()?;
        let link = create::<HtmlAnchorElement>("a")?;
        link.set_href(&web_sys::Url::create_object_url_with_blob(&blob).ok()?);
        link.set_download(name);
        link.click();
        Some(())
    };
    download().unwrap_or_else(|| sender.fail(Error::new("This browser cannot save the file.")));
}

/// A browser always has a picker, so it never asks for a path.
pub fn use_path(_request: PathRequest, _sender: FileSender) {}
