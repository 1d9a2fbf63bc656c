//! A link scheme and a file type, in the user's part of the registry.

use windows_registry::CURRENT_USER;

use crate::text::{Error, ErrorKind};

const CLASSES: &str = r"Software\Classes";
const SCHEME: &str = "polyfall";
const FILE_TYPE: &str = "Polyfall.Replay";
const EXTENSION: &str = ".polyfall";
/// Other programs use `.ron` too, so for that we only join the "Open with" menu.
const OPEN_WITH: &str = r".ron\OpenWithProgids";

pub(super) fn register(program: &str) -> Result<(), Error> {
    // After `--`, a link that contains quotes cannot add flags.
    let (command, icon) = (format!(r#""{program}" open -- "%1""#), format!(r#""{program}",0"#));
    for (class, title) in [(SCHEME, "URL:Polyfall"), (FILE_TYPE, "Polyfall replay")] {
        set(class, "", title)?;
        set(&format!(r"{class}\DefaultIcon"), "", &icon)?;
        set(&format!(r"{class}\shell\open\command"), "", &command)?;
    }
    set(SCHEME, "URL Protocol", "")?;
    set(EXTENSION, "", FILE_TYPE)?;
    set(OPEN_WITH, FILE_TYPE, "")
}

pub(super) fn unregister() -> Result<(), Error> {
    let classes = CURRENT_USER.create(CLASSES).map_err(failure)?;
    for class in [SCHEME, FILE_TYPE, EXTENSION] {
        if classes.open(class).is_ok() {
            classes.remove_tree(class).map_err(failure)?;
        }
    }
    match classes.options().read().write().open(OPEN_WITH) {
        Ok(menu) if menu.get_type(FILE_TYPE).is_ok() => {
            menu.remove_value(FILE_TYPE).map_err(failure)
        }
        _ => Ok(()),
    }
}

fn set(key: &str, name: &str, value: &str) -> Result<(), Error> {
    let key = CURRENT_USER.create(format!(r"{CLASSES}\{key}"));
    key.and_then(|key| key.set_string(name, value)).map_err(failure)
}

fn failure(error: impl std::fmt::Display) -> Error {
    ErrorKind::Io.because(format!("cannot change the registry: {error}"))
}
