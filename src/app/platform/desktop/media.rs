//! The player's pictures and sounds on the desktop: files in `media`, read on a thread of their
//! own.

use std::io::Cursor;

use egui::ColorImage;
use hound::{SampleFormat, WavReader};
use image::{ImageReader, imageops::FilterType};

use crate::{
    app::{
        platform::{
            Decoded, FileEvent, FileSender, MediaFile, MediaKind, media_file::check_seconds,
        },
        sound::RATE,
    },
    profile::name_aside,
    store::{Limit, Store, disk},
    text::Error,
};

fn kept(store: &Store) -> impl Iterator<Item = (String, Result<MediaKind, Error>)> + use<> {
    store
        .list_all("media")
        .into_iter()
        .filter_map(|name| MediaKind::of_file(&name).map(|kind| (name, kind)))
}

pub fn load_all(store: &Store, sender: FileSender) {
    let (store, files) = (store.clone(), kept(store));
    let load = move |name: &str, kind: Result<MediaKind, Error>| {
        let kind = kind?;
        let decoded = decode(kind, &disk::read_bytes(&store.prepared_path(name)?, Limit::Media)?);
        decoded
            .map(|decoded| FileEvent::Decoded { kind, decoded, is_new: false })
            .map_err(|error| error.in_file(store.describe(name)))
    };
    std::thread::spawn(move || {
        files.for_each(|(name, kind)| {
            sender.send(
                load(&name, kind).unwrap_or_else(|error| FileEvent::Warning(error.in_file(name))),
            )
        });
    });
}

/// Uses a file from now on, if it can be decoded.
pub fn adopt(store: &Store, file: MediaFile, sender: FileSender) {
    let store = store.clone();
    std::thread::spawn(move || {
        let adopted = decode(file.kind, &file.bytes).and_then(|decoded| {
            let kept = put_aside(&store, |kind| kind == file.kind)
                .and_then(|()| disk::write(&store.prepared_path(&file.kept_name())?, &file.bytes));
            sender.send(FileEvent::Decoded { kind: file.kind, decoded, is_new: true });
            kept
        });
        adopted.unwrap_or_else(|error| sender.fail(error.in_file(&file.name)));
    });
}

pub fn remove_all(store: &Store, sender: FileSender) {
    put_aside(store, |_| true).unwrap_or_else(|error| sender.fail(error));
}

/// Renames the files and does not delete them, since the player may have no other copy.
fn put_aside(store: &Store, is_meant: impl Fn(MediaKind) -> bool) -> Result<(), Error> {
    let mut meant = kept(store).filter(|(_, kind)| kind.as_ref().is_ok_and(|&kind| is_meant(kind)));
    meant.try_for_each(|(name, _)| store.rename(&name, &name_aside(store, &name, "unused")))
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot decode it: {error}"))
}

fn decode(kind: MediaKind, bytes: &[u8]) -> Result<Decoded, Error> {
    if matches!(kind, MediaKind::Sound(_)) {
        return samples(bytes).map(Decoded::Samples);
    }
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable);
    let (width, height) = reader()?.into_dimensions().map_err(unreadable)?;
    kind.size_for(width, height)?;
    let mut decoder = reader()?.into_decoder().map_err(unreadable)?;
    let orientation = image::ImageDecoder::orientation(&mut decoder).map_err(unreadable)?;
    let mut picture = image::DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    let (width, height) = kind.size_for(picture.width(), picture.height())?;
    let pixels = picture.resize_exact(width, height, FilterType::Triangle).into_rgba8();
    Ok(Decoded::Picture(ColorImage::from_rgba_unmultiplied(
        [width as usize, height as usize],
        &pixels,
    )))
}

fn samples(bytes: &[u8]) -> Result<Vec<f32>, Error> {
    let mut reader = WavReader::new(bytes).map_err(unreadable)?;
    let spec = reader.spec();
    let seconds = f64::from(reader.duration()) / f64::from(spec.sample_rate);
    check_seconds(seconds)?;
    let scale = (1.0 - f32::from(spec.bits_per_sample)).exp2();
    let all: Result<Vec<f32>, _> = match spec.sample_format {
        SampleFormat::Float => reader.samples().collect(),
        SampleFormat::Int => reader
            .samples::<i32>()
            .map(|sample| sample.map(|sample| sample as f32 * scale))
            .collect(),
    };
    let mono = Vec::from_iter(
        all.map_err(unreadable)?
            .chunks(spec.channels.into())
            .map(|frame| frame.iter().sum::<f32>() / frame.len() as f32),
    );
    let resampled = |index: u32| {
        let at = f64::from(index) * f64::from(spec.sample_rate) / f64::from(RATE);
        let [before, after] =
            [0, 1].map(|offset| mono.get(at as usize + offset).copied().unwrap_or(0.0));
        egui::lerp(before..=after, at.fract() as f32)
    };
    Ok((0..(seconds * f64::from(RATE)) as u32).map(resampled).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stereo_sound_at_another_rate_keeps_its_length_and_loudness() {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: 8000,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let wave = |frames| {
            let mut bytes = Cursor::new(Vec::new());
            let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
            [16_384_i16, 0]
                .repeat(frames)
                .into_iter()
                .for_each(|sample| writer.write_sample(sample).unwrap());
            writer.finalize().unwrap();
            bytes.into_inner()
        };
        let heard = samples(&wave(4000)).unwrap();
        assert_eq!((heard.len(), heard[100]), (22_050, 0.25));
        assert_eq!(
            samples(&wave(48_000)).unwrap_err().cause(),
            "the sound lasts 6.0 s, over the limit of 5 s"
        );
    }
}
