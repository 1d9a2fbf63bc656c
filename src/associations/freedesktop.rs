//! A desktop entry, an icon and a file type, in the user's data folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use etcetera::BaseStrategy as _;

use crate::{
    store::disk,
    text::{Error, ErrorKind},
};

const FILES: [(&str, &str); 3] = [
    ("applications/polyfall.desktop", include_str!("../../packaging/linux/polyfall.desktop")),
    ("mime/packages/polyfall.xml", include_str!("../../packaging/linux/polyfall.xml")),
    ("icons/hicolor/scalable/apps/polyfall.svg", include_str!("../../web/icon.svg")),
];

pub(super) fn register(program: &str) -> Result<(), Error> {
    let (data, exec) = (data_folder()?, format!("Exec={}", exec_word(program)));
    for (name, text) in FILES {
        let path = data.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.map_err(|error| disk::failure("write", &path, &error))?;
        disk::write(&path, text.replace("Exec=polyfall", &exec))?;
    }
    update_caches(&data)
}

pub(super) fn unregister() -> Result<(), Error> {
    let data = data_folder()?;
    let present =
        Vec::from_iter(FILES.iter().map(|(name, _)| data.join(name)).filter(|path| path.exists()));
    for path in &present {
        fs::remove_file(path).map_err(|error| disk::failure("remove", path, &error))?;
    }
    if present.is_empty() { Ok(()) } else { update_caches(&data) }
}

fn data_folder() -> Result<PathBuf, Error> {
    let folders = etcetera::choose_base_strategy();
    folders
        .map(|folders| folders.data_dir())
        .map_err(|error| ErrorKind::Io.because(error.to_string()))
}

/// A system without one of these tools has no such cache to update.
fn update_caches(data: &Path) -> Result<(), Error> {
    for (tool, folder) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        let cause = match Command::new(tool).arg(data.join(folder)).output() {
            Ok(output) if output.status.success() => continue,
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().into(),
            Err(error) => error.to_string(),
        };
        return Err(ErrorKind::Io.because(format!("`{tool}` failed: {cause}")));
    }
    Ok(())
}

/// Quotes a path as the Desktop Entry Specification asks. A plain path is left bare, because
/// `xdg-open` does not understand the quotes.
fn exec_word(path: &str) -> String {
    if path.chars().all(|c| c.is_alphanumeric() || "/._-+".contains(c)) {
        return path.into();
    }
    let escape = |c| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        _ => c.into(),
    };
    format!("\"{}\"", String::from_iter(path.chars().map(escape)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_stays_one_word() {
        assert_eq!(super::exec_word("/opt/polyfall-0.2/polyfall"), "/opt/polyfall-0.2/polyfall");
        assert_eq!(super::exec_word("/my games/$a\"\\%u\n"), r#""/my games/\\$a\\"\\\\%%u\n""#);
    }
}
