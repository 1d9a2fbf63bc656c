use std::fmt;

/// Why some input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

/// What sort of mistake an [`Error`] is about.
///
/// ```
/// use polyfall::{ErrorKind, Mode};
/// assert_eq!(Mode::named("marthon").unwrap_err().kind(), ErrorKind::UnknownName);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text does not follow the format.
    Syntax,
    /// The text parses but cannot work, such as a value out of range or a piece too wide for its
    /// board.
    Invalid,
    /// No mode, difficulty, command, field or bot has that name.
    UnknownName,
    /// The input is past a stated limit of size or length.
    OverLimit,
    /// A later release wrote the file, so it should not be overwritten.
    NewerVersion,
    /// The move cannot be played here.
    IllegalMove,
    /// A file could not be read or written.
    Io,
}

impl ErrorKind {
    /// An error of this kind.
    pub fn because(self, cause: impl Into<String>) -> Error {
        Error { kind: self, file: None, line: None, cause: cause.into() }
    }
}

impl Error {
    /// An error of kind [`ErrorKind::Invalid`].
    pub fn new(cause: impl Into<String>) -> Self {
        ErrorKind::Invalid.because(cause)
    }

    /// Says that `found` is no known `what`, and suggests the nearest of `known`.
    pub fn unknown<'a>(what: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        ErrorKind::UnknownName.because(super::unknown(what, found, known))
    }

    /// The error for a file of version `found`, when this release reads only up to `known`.
    pub fn newer(found: u64, known: u32) -> Self {
        ErrorKind::NewerVersion.because(format!(
            "it has version {found}, from a newer Polyfall; this one reads up to version {known}"
        ))
    }

    /// Sets the line, counted from 1.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Adds the name of the file that the input came from, unless the error already has one.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| super::printable(&file.to_string()));
        self
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the file and the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What sort of mistake it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}
