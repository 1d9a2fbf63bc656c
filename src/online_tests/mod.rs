//! Tests that need both real clients and a real hub, joined without sockets.

mod handicap;
mod network;
mod restarts;
mod simulation;
