//! The real app, driven as a user would drive it, with controls found by their accessible labels.

mod access;
mod callouts;
mod clicks;
mod coach;
mod editor;
mod editor_pages;
mod fit;
mod goals;
mod home;
mod key_dialog;
mod keyboard;
mod looks;
mod modes;
mod notices;
mod online;
mod online_news;
mod opening;
mod own_modes;
mod phone;
mod pitfalls;
mod playing;
mod ranked;
mod records;
mod set_aside;
mod solver;
mod storage;
mod study;
#[path = "../import/tetrio_files.rs"]
mod tetrio_files;
mod tournament;
mod training;
mod unfinished;
mod versus;
mod window;
