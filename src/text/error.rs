use std::fmt;

/// Why some input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    file: Option<String>,
    line: Option<usize>,
    cause: String,
    from_newer_release: bool,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { file: None, line: None, cause: cause.into(), from_newer_release: false }
    }

    pub(crate) fn newer(found: u64, known: u32) -> Self {
        let cause = format!(
            "it has version {found}, from a newer Polyfall; this one reads up to version {known}"
        );
        Self { from_newer_release: true, ..Self::new(cause) }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Names the file that the input came from, unless one is named already.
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

    /// Whether a later release wrote the file, in which case it should be left as it is.
    pub(crate) fn is_from_newer_release(&self) -> bool {
        self.from_newer_release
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
