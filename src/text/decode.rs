/// Turns a file's bytes into text with `\n` line ends, however an editor saved it.
///
/// Reads UTF-8 and UTF-16, with or without a byte order mark, and takes stray bytes as Latin-1.
///
/// ```
/// assert_eq!(polyfall::decode(b"\xff\xfeT\0\r\0\n\0"), "T\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    let mut clean = String::with_capacity(text.len());
    // DOS tools close a file with Ctrl-Z.
    let mut characters = text.trim_end_matches('\x1a').chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\u{feff}' => {}
            '\r' => {
                // A file converted twice has `\r\r\n`.
                let mut returns = 1;
                while characters.next_if_eq(&'\r').is_some() {
                    returns += 1;
                }
                if characters.peek() != Some(&'\n') {
                    clean.extend(std::iter::repeat_n('\n', returns));
                }
            }
            other => clean.push(other),
        }
    }
    clean
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks::<2>().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}
