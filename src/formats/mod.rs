//! Every file and link that the program reads or writes, beyond the engine's own.
//!
//! Each format is a typed struct that parses from text and checks itself. Nothing here touches a
//! disk.

#[cfg(all(any(fuzzing, test), feature = "cli"))]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod identity;
#[cfg(feature = "cli")]
mod kind;
#[cfg(feature = "cli")]
pub mod link;
#[cfg(feature = "app")]
mod player;
#[cfg(feature = "cli")]
mod spreadsheet;
#[cfg(feature = "widget")]
mod theme;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod unrated;
#[cfg(feature = "cli")]
mod unsent;

#[cfg(feature = "app")]
pub use self::player::*;
#[cfg(feature = "widget")]
pub use self::theme::{Rgb, Skin, ThemeFile};
#[cfg(feature = "cli")]
pub(crate) use self::{
    identity::{Account, IDENTITY, Identity},
    kind::Kind,
    spreadsheet::standings_csv,
    unsent::{RankedGame, UNSENT, Unsent},
};
