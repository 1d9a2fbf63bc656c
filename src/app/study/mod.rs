//! Study in the window: the editor, exercises, and what is shared. `crate::study` has the tools themselves.

mod dispatch;
mod drill;
mod editor;
mod exercise;
mod picture;
mod sharing;
mod solving;

pub(super) use dispatch::{StudyIntent, Subject};
pub(super) use drill::Drill;
pub(super) use editor::{Editor, Typed};
pub(super) use exercise::{Attempt, Exercise, Verdict};
pub(super) use solving::Solving;
