//! The real app, driven as a user would drive it, with controls found by their accessible labels.

mod access;
mod key_dialog;
mod pitfalls;
mod playing;
mod storage;
mod window;
