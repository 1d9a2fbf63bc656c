use std::sync::{LazyLock, OnceLock};

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::Limit;
use crate::text::{Error, ErrorKind, decode};

const PREFIX: &str = "polyfall/";

/// The browser's local storage, holding the same files under the same names.
#[derive(Clone, Debug)]
pub(crate) struct Store;

/// The suffix of the entry that names the tab which has claimed a file.
const OWNER: &str = ".owner";

/// This tab's name, and that of the Web Lock that it holds for as long as it lives.
static TAB: LazyLock<String> = LazyLock::new(|| format!("polyfall tab {}", js_sys::Math::random()));

/// Frees some space for a text of so many bytes, and returns whether it did.
type MakeRoom = fn(&Store, usize) -> bool;
static MAKE_ROOM: OnceLock<MakeRoom> = OnceLock::new();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, holder: &Function) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// One tab's sole right to a file, until this is dropped or the tab closes.
pub(crate) struct Claim(String);

impl Claim {
    /// Checks that the claim still holds. Without Web Locks, a new tab assumes that all others have
    /// closed, and breaks their claims.
    pub(crate) fn renew(&self) -> bool {
        let owner = Store.read(&self.0, Limit::Small).ok().flatten();
        if owner.is_none() {
            _ = Store.write(&self.0, &TAB);
        }
        owner.is_none_or(|owner| owner == *TAB)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.renew() {
            Store.remove(&self.0);
        }
    }
}

async fn living_tabs() -> Option<Vec<String>> {
    let locks = JsFuture::from(query_locks().ok()?).await.ok()?;
    let held: Array = Reflect::get(&locks, &"held".into()).ok()?.dyn_into().ok()?;
    Some(
        held.iter()
            .filter_map(|lock| Reflect::get(&lock, &"name".into()).ok()?.as_string())
            .collect(),
    )
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Store {
    /// A browser allows a few megabytes in all.
    pub(crate) const REPLAYS_KEPT: usize = 30;
    pub(crate) const IMPORTS_KEPT: usize = 40;
    pub(crate) const HAS_FILE_LOCKS: bool = false;
    pub(crate) const IS_ON_DISK: bool = false;

    pub(crate) fn new(_folder: Option<std::path::PathBuf>) -> Self {
        Self
    }

    pub(crate) fn describe(&self, name: &str) -> String {
        format!("{name} in this browser")
    }

    pub(crate) fn read(&self, name: &str, limit: Limit) -> Result<Option<String>, Error> {
        let text = storage().and_then(|storage| storage.get_item(&key(name)).ok()?);
        text.map(|text| limit.check(text.len() as u64).map(|()| decode(text.as_bytes())))
            .transpose()
    }

    fn names(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
    }

    /// The files in a folder, in order, each as `folder/name`.
    pub(crate) fn list_all(&self, folder: &str) -> Vec<String> {
        let mut names = self.names();
        names.retain(|name| name.rsplit_once('/').unwrap_or_default().0 == folder);
        crate::sort::by_key(&mut names, String::clone);
        names
    }

    /// Makes this tab known to the others, and frees the files of those that have closed.
    pub(crate) async fn open_tab(&self) {
        let for_ever = Closure::once_into_js(|| Promise::new(&mut |_, _| {}));
        _ = request_lock(&TAB, for_ever.unchecked_ref());
        let living = living_tabs().await.unwrap_or_default();
        self.release_claims_of(|tab| !living.contains(tab));
    }

    /// Frees this tab's files at once, since its lock may outlast a reload by a moment.
    pub(crate) fn leave_tab(&self) {
        self.release_claims_of(|tab| *tab == *TAB);
    }

    fn release_claims_of(&self, is_gone: impl Fn(&String) -> bool) {
        for name in self.names().iter().filter(|name| name.ends_with(OWNER)) {
            if self.read(name, Limit::Small).ok().flatten().is_some_and(|tab| is_gone(&tab)) {
                self.remove(name);
            }
        }
    }

    /// `None` if another tab has it, or this one already.
    pub(crate) fn claim(&self, name: &str) -> Option<Claim> {
        let entry = format!("{name}{OWNER}");
        (!self.exists(&entry)).then(|| Claim(entry)).filter(Claim::renew)
    }

    /// Asks the browser not to clear the storage by itself, as Safari does after a week.
    pub(crate) fn ask_to_persist(&self) {
        static ASKED: std::sync::Once = std::sync::Once::new();
        ASKED.call_once(|| _ = persist());
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let stored = storage().and_then(|storage| storage.set_item(&key(name), text).ok());
        stored.ok_or_else(|| ErrorKind::Io.because("This browser's storage is blocked or full, so nothing more is kept. You can still play."))
    }

    /// Sets what [`Self::write_private`] does when the storage is full. Fails if the storage is
    /// blocked.
    pub(crate) fn prepare(&self, make_room: MakeRoom) -> Result<(), Error> {
        _ = MAKE_ROOM.set(make_room);
        if storage().is_some() { Ok(()) } else { self.write("", "") }
    }

    /// Writes a secret or a ticket. It cannot be replaced, so other files are deleted to make room
    /// for it.
    pub(crate) fn write_private(&self, name: &str, text: &str) -> Result<(), Error> {
        loop {
            let written = self.write(name, text);
            if written.is_ok() || !MAKE_ROOM.get().is_some_and(|make| make(self, text.len())) {
                return written;
            }
        }
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        self.read(name, Limit::Large) != Ok(None)
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        self.write(to, &self.read(from, Limit::Large)?.unwrap_or_default())?;
        self.remove(from);
        Ok(())
    }

    pub(crate) fn remove(&self, name: &str) {
        _ = storage().map(|storage| storage.remove_item(&key(name)));
    }

    /// Local storage has no lock, but a change runs within one task, so tabs hardly ever overlap.
    pub(crate) fn exclusively<T>(&self, change: impl FnOnce() -> T) -> T {
        change()
    }
}
