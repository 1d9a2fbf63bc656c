//! The player's pictures and sounds in a browser, which decodes them and keeps them in a cache.

use egui::ColorImage;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, Blob, Cache, ImageBitmap, OfflineAudioContext, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d, Request, Response,
};

use crate::{
    app::{
        platform::{
            Decoded, FileEvent, FileSender, MediaFile, MediaKind, media_file::check_seconds,
        },
        sound::RATE,
    },
    store::Store,
    text::Error,
};

const MEDIA: &str = "polyfall media";

async fn done<T: JsCast>(promise: impl JsCast) -> Result<T, JsValue> {
    JsFuture::from(promise.unchecked_into::<Promise>()).await?.dyn_into()
}

fn window() -> Result<web_sys::Window, JsValue> {
    web_sys::window().ok_or(JsValue::NULL)
}

/// Only a secure origin has caches.
async fn cache(name: &str) -> Result<Cache, JsValue> {
    let caches = window()?.caches()?;
    if caches.is_undefined() { Err(JsValue::NULL) } else { done(caches.open(name)).await }
}

async fn body(response: Response) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&done::<JsValue>(response.array_buffer()?).await?).to_vec())
}

/// Each cached file, with what it replaces.
async fn kept(cache: &Cache) -> Result<Vec<(Request, MediaKind)>, JsValue> {
    let requests = done::<Array>(cache.keys()).await?.into_iter().map(Request::unchecked_from_js);
    Ok(requests
        .filter_map(|request| MediaKind::of_file(&request.url())?.ok().map(|kind| (request, kind)))
        .collect())
}

async fn remove(cache: &Cache, is_meant: impl Fn(MediaKind) -> bool) -> Result<(), JsValue> {
    for (request, _) in kept(cache).await?.into_iter().filter(|(_, kind)| is_meant(*kind)) {
        done::<JsValue>(cache.delete_with_request(&request)).await?;
    }
    Ok(())
}

pub fn load_all(_store: &Store, sender: FileSender) {
    let load = async move {
        let cache = cache(MEDIA).await?;
        for (request, kind) in kept(&cache).await? {
            let decoded =
                decode(kind, &body(done(cache.match_with_request(&request)).await?).await?).await;
            sender.send(decoded.map_or_else(
                |error| FileEvent::Warning(error.in_file(request.url())),
                |decoded| FileEvent::Decoded { kind, decoded, is_new: false },
            ));
        }
        Ok::<_, JsValue>(())
    };
    spawn_local(async { _ = load.await });
}

/// Uses a file from now on, if it can be decoded.
pub fn adopt(_store: &Store, mut file: MediaFile, sender: FileSender) {
    spawn_local(async move {
        let decoded = match decode(file.kind, &file.bytes).await {
            Ok(decoded) => decoded,
            Err(error) => return sender.fail(error.in_file(&file.name)),
        };
        let keep = async {
            let (cache, response) =
                (cache(MEDIA).await?, Response::new_with_opt_u8_array(Some(&mut file.bytes))?);
            remove(&cache, |kind| kind == file.kind).await?;
            done::<JsValue>(cache.put_with_str(&file.kept_name(), &response)).await
        };
        if keep.await.is_err() {
            sender.fail(
                Error::new("this browser cannot keep it, so it lasts only for this visit")
                    .in_file(&file.name),
            );
        }
        sender.send(FileEvent::Decoded { kind: file.kind, decoded, is_new: true });
    });
}

pub fn remove_all(_store: &Store, _sender: FileSender) {
    spawn_local(async { _ = async { remove(&cache(MEDIA).await?, |_| true).await }.await });
}

async fn decode(kind: MediaKind, bytes: &[u8]) -> Result<Decoded, Error> {
    let (bytes, unreadable) =
        (Uint8Array::from(bytes), |_| Error::new("the browser cannot decode it"));
    if matches!(kind, MediaKind::Sound(_)) {
        let sound = async {
            let context =
                OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
                    1,
                    1,
                    RATE as f32,
                )?;
            done::<AudioBuffer>(context.decode_audio_data(&bytes.buffer())?).await
        };
        let sound = sound.await.map_err(unreadable)?;
        check_seconds(sound.duration())?;
        let [left, right] = [0, sound.number_of_channels() - 1]
            .map(|channel| sound.get_channel_data(channel).unwrap_or_default());
        return Ok(Decoded::Samples(
            left.iter().zip(right).map(|(left, right)| (left + right) / 2.0).collect(),
        ));
    }
    let picture = async {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&bytes))?;
        done::<ImageBitmap>(window()?.create_image_bitmap_with_blob(&blob)?).await
    };
    let picture = picture.await.map_err(unreadable)?;
    let (width, height) = kind.size_for(picture.width(), picture.height())?;
    let pixels = || {
        let canvas =
            OffscreenCanvas::new(width, height)?.get_context("2d")?.ok_or(JsValue::NULL)?;
        let canvas: OffscreenCanvasRenderingContext2d = canvas.unchecked_into();
        canvas.draw_image_with_image_bitmap_and_dw_and_dh(
            &picture,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )?;
        canvas.get_image_data(0.0, 0.0, width.into(), height.into())
    };
    Ok(Decoded::Picture(ColorImage::from_rgba_unmultiplied(
        [width as usize, height as usize],
        &pixels().map_err(unreadable)?.data(),
    )))
}

/// Downloads a file of the site, and caches a copy for offline use.
#[cfg(site)]
pub async fn fetch(path: &str) -> Result<String, Error> {
    let text = async {
        let (fresh, copies) = (
            done::<Response>(window()?.fetch_with_str(path)).await,
            cache("polyfall extras").await,
        );
        let Some(response) = fresh.ok().filter(Response::ok) else {
            return body(done(copies?.match_with_str(path)).await?).await;
        };
        if let Ok(copies) = copies {
            _ = done::<JsValue>(copies.put_with_str(path, &response.clone()?)).await;
        }
        body(response).await
    };
    text.await
        .map(|bytes| crate::text::decode(&bytes))
        .map_err(|_| Error::new("it could not be loaded; check the connection").in_file(path))
}
