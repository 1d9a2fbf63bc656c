//! The real app, driven as a user would drive it, with controls found by their accessible labels.

mod access;
mod editor;
mod fit;
mod home;
mod key_dialog;
mod keyboard;
mod looks;
mod modes;
mod online;
mod opening;
mod pitfalls;
mod playing;
mod ranked;
mod records;
mod storage;
mod study;
mod training;
mod unfinished;
mod window;
