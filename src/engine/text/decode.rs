use super::{Error, ErrorKind};

/// Marks bytes that could not be decoded. U+FFFD would not do, because a valid file may contain it.
const UNDECODABLE: char = '\x1a';

/// Turns a file's bytes into text with `\n` line ends, however an editor saved it.
///
/// Reads UTF-8, or UTF-16 after its byte order mark. Bytes that do not decode become U+001A, which
/// every parser skips in a comment, and reports with its line anywhere else.
///
/// ```
/// assert_eq!(polyfall::text::decode(b"\xff\xfeT\0\r\0\n\0"), "T\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    // DOS tools close a file with Ctrl-Z.
    let unclosed = |mark: &[u8]| bytes.strip_suffix(mark).unwrap_or(bytes);
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(unclosed(b"\x1a\0"), u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(unclosed(b"\0\x1a"), u16::from_be_bytes),
        _ => utf8(unclosed(b"\x1a")),
    };
    let text = text.replace('\u{feff}', "");
    // A file that was converted twice ends its lines with `\r\r\n`.
    let lines = text.split_inclusive('\n').flat_map(|line| match line.strip_suffix('\n') {
        Some(line) => [line.trim_end_matches('\r'), "\n"],
        None => [line, ""],
    });
    String::from_iter(lines).replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks::<2>().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(UNDECODABLE)).collect()
}

fn utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend((!chunk.invalid().is_empty()).then_some(UNDECODABLE));
    }
    text
}

/// Fails if `content` has bytes that could not be decoded. Callers remove comments first. NUL bytes
/// fail too, because they are a sign of UTF-16 without a byte order mark.
///
/// # Errors
/// If it has such bytes.
pub fn check_decoded(content: &str) -> Result<(), Error> {
    if content.contains(UNDECODABLE) || content.contains('\0') {
        let cause = "this line is in another encoding, or damaged; save the file as UTF-8";
        return Err(ErrorKind::Syntax.because(cause));
    }
    Ok(())
}
