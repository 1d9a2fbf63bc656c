//! Links that contain a whole position or replay.

use base64::{DecodeError, Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{
    Replay,
    study::{Diagram, Fumen},
    text::{Error, ErrorKind, decode, without_comments},
};

const VERSION: u32 = 1;
const POSITION: &str = "position";
const REPLAY: &str = "replay";
/// The most characters of data in a link.
const LONGEST: usize = 32_000;
const LARGEST_FILE: usize = 1 << 20;

/// What a pasted text may hold.
pub(crate) enum Shared {
    Fumen(Fumen),
    Diagram(Box<Diagram>),
    Replay(Box<Replay>),
}

/// `site` is the address of a page that runs the game. Without one, the link is for pasting.
#[cfg(feature = "app")]
pub(crate) fn to_diagram(site: Option<&str>, diagram: &Diagram) -> Result<String, Error> {
    write(site, POSITION, &format!("{diagram:#}"))
}

/// The players' keys are left out if the link would be too long with them.
#[cfg(feature = "app")]
pub(crate) fn to_replay(site: Option<&str>, replay: &Replay) -> Result<String, Error> {
    write(site, REPLAY, &replay.to_string())
        .or_else(|_| write(site, REPLAY, &replay.clone().without_keys().to_string()))
}

#[cfg(feature = "app")]
fn write(site: Option<&str>, kind: &str, file: &str) -> Result<String, Error> {
    let data = (file.len() <= LARGEST_FILE).then(|| {
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(file.as_bytes(), 9))
    });
    let data = data.filter(|data| data.len() <= LONGEST).ok_or_else(too_long)?;
    Ok(format!("{}#{kind}{VERSION}={data}", site.unwrap_or(crate::protocol::APP_SCHEME)))
}

fn too_long() -> Error {
    ErrorKind::OverLimit
        .because(format!("a link holds at most {LONGEST} characters; a longer game needs a file"))
}

/// Finds a link in the text, and returns its kind, version and data.
fn parts(text: &str) -> Option<(&'static str, u32, &str)> {
    [POSITION, REPLAY].into_iter().find_map(|kind| {
        text.match_indices(kind).find_map(|(at, _)| {
            let rest = &text[at + kind.len()..];
            let (version, data) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            Some((
                kind,
                version.parse().ok()?,
                data.strip_prefix('=').or(data.strip_prefix("%3D"))?,
            ))
        })
    })
}

/// Whether the text, outside its comments, is meant as one of our links or as a fumen.
pub(crate) fn is_in(text: &str) -> bool {
    let text = &without_comments(text);
    parts(text).is_some() || Fumen::is_in(text)
}

pub(crate) fn read(text: &str) -> Result<Shared, Error> {
    let text = &without_comments(text);
    let Some((kind, version, data)) = parts(text) else {
        if !Fumen::is_in(text) {
            let cause = "this is neither a fumen, which has `v115@`, nor a link of Polyfall's";
            return Err(ErrorKind::Syntax.because(cause));
        }
        return text.parse().map(Shared::Fumen);
    };
    if version > VERSION {
        return Err(Error::newer(version.into(), VERSION));
    }
    let (file, inside) = (unpack(data)?, |error: Error| error.in_file("in the link"));
    match kind {
        POSITION => Ok(Shared::Diagram(Box::new(file.parse().map_err(inside)?))),
        _ => Ok(Shared::Replay(Box::new(file.parse().map_err(inside)?))),
    }
}

fn unpack(data: &str) -> Result<String, Error> {
    // Email may wrap a long link, and punctuation may follow it.
    let data =
        data.split(['&', ')', ']', '>', '"', '\'', '`', '”', '’', '.', ',']).next().unwrap_or(data);
    let data = String::from_iter(data.split_whitespace());
    if data.len() > LONGEST {
        return Err(too_long());
    }
    let fault = |place: usize, cause: &str| {
        ErrorKind::Syntax.because(format!("character {place} after the `=`: {cause}"))
    };
    let cut_short = || fault(data.len(), "the link is cut short, or was changed before here");
    let packed = URL_SAFE_NO_PAD.decode(&data).map_err(|error| match error {
        DecodeError::InvalidByte(at, _) => fault(at + 1, "a link has no such character"),
        _ => cut_short(),
    })?;
    match decompress_to_vec_zlib_with_limit(&packed, LARGEST_FILE) {
        Ok(bytes) => Ok(decode(&bytes)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_long()),
        Err(_) => Err(cut_short()),
    }
}
