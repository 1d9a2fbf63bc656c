use super::{Hub, room::Room};
use crate::protocol::encode;

/// A metric's name, its help text, and its values with their labels.
type Metric = (&'static str, &'static str, Vec<(String, u64)>);

impl Hub {
    /// Names that end in `_total` are counters, and the rest are gauges.
    pub(crate) fn metrics(&self) -> Vec<Metric> {
        let running = self.rooms.values().map(Room::running_matches).sum::<usize>();
        let label = |cause| format!("{{cause={}}}", encode(cause));
        let byes = self.byes.iter().map(|(cause, &count)| (label(cause), count)).collect();
        let plain = [
            (
                "connections",
                "Open connections, the server's bots included",
                self.peers.len() as u64,
            ),
            ("rooms", "Rooms", self.rooms.len() as u64),
            ("bots", "Bots that the server plays", self.bots() as u64),
            ("matches", "Matches that are on", running as u64),
            ("matches_started_total", "Matches started", self.out.matches_started.into()),
            ("matches_finished_total", "Matches played to a result", self.out.matches_finished),
            ("messages_total", "Messages from clients", self.messages),
            ("resumes_total", "Seats taken up again after a drop", self.out.resumes),
        ];
        let plain = plain.map(|(name, help, value)| (name, help, vec![(String::new(), value)]));
        plain
            .into_iter()
            .chain([("dismissals_total", "Connections ended with a reason", byes)])
            .collect()
    }
}
