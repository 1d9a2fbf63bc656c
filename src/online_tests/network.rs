//! One client's simulated TCP link to the server. Packets stay in order, but can be late or cut
//! off.

use std::collections::VecDeque;

use crate::{Random, server::hub::PeerId};

pub(super) enum Packet {
    Open,
    Text(String),
    Close,
}

/// One direction of one connection.
#[derive(Default)]
pub(super) struct Pipe(VecDeque<(u64, Packet)>);

impl Pipe {
    pub(super) fn take(&mut self, now: u64) -> Option<Packet> {
        self.0.pop_front_if(|(at, _)| *at <= now).map(|(_, packet)| packet)
    }
}

#[derive(Default)]
pub(super) struct Wire {
    pub peer: Option<PeerId>,
    pub up: Pipe,
    pub down: Pipe,
    is_cut: bool,
}

#[derive(Default)]
pub(super) struct Network {
    pub delay_ms: u64,
    pub jitter_ms: u64,
    /// When the stall ends, towards the server and towards the client.
    pub stalled_until: [u64; 2],
    down_until: u64,
    /// Whether both ends are told of a cut. Otherwise they just receive nothing more.
    is_loud: bool,
    /// Every connection so far. The client reads only the last, but its packets on the others may
    /// still arrive.
    pub wires: Vec<Wire>,
}

impl Network {
    pub(super) fn put(
        &mut self,
        wire: usize,
        is_down: bool,
        packet: Packet,
        now: u64,
        random: &mut Random,
    ) {
        let at = now.max(self.stalled_until[usize::from(is_down)]) + self.delay_ms;
        let at = at + random.below(self.jitter_ms as usize + 1) as u64;
        let wire = &mut self.wires[wire];
        if !wire.is_cut {
            if is_down { &mut wire.down } else { &mut wire.up }.0.push_back((at, packet));
        }
    }

    pub(super) fn send(&mut self, packet: Packet, now: u64, random: &mut Random) {
        if let Some(last) = self.wires.len().checked_sub(1) {
            self.put(last, false, packet, now, random);
        }
    }

    pub(super) fn connect(&mut self, now: u64, random: &mut Random) {
        self.send(Packet::Close, now, random);
        self.wires.push(Wire::default());
        self.send(Packet::Open, now, random);
        if now < self.down_until {
            self.cut(now, self.down_until, self.is_loud);
        }
    }

    pub(super) fn cut(&mut self, now: u64, until: u64, is_loud: bool) {
        (self.down_until, self.is_loud) = (until, is_loud);
        for wire in self.wires.iter_mut().filter(|wire| !wire.is_cut) {
            wire.is_cut = true;
            for pipe in [&mut wire.up, &mut wire.down] {
                pipe.0.clear();
                pipe.0.extend(is_loud.then_some((now + self.delay_ms, Packet::Close)));
            }
        }
    }
}
