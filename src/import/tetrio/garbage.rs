//! TETR.IO's incoming garbage: how it waits, is cancelled, and gets its holes.

use super::{
    bag::Random,
    options::{Options, unsupported},
    recording::Packet,
    rules::Rules,
};
use crate::import::{Problem, trace::GarbageRow};

/// Since 6 May 2025, an attack that is cancelled moves the hole too.
const CANCELLING_MOVES_HOLE_FROM_MS: u64 = 1_746_558_000_000;
/// The most rows that one game may receive. Our engine cannot keep more waiting.
const MAX_ROWS: u64 = 4096;

#[derive(PartialEq)]
pub(super) struct GarbageRules {
    pub delay_frames: u64,
    /// The most rows that rise after one piece.
    pub cap: u32,
    pub cancels: bool,
    pub is_held_by_clears: bool,
    /// Whether two attacks that cross on their way cancel each other.
    cancels_in_flight: bool,
    /// The chances that the hole moves after an attack, and within one.
    messiness: (f64, f64),
    never_repeats: bool,
    cancelling_moves_hole: bool,
    pub timer: Option<Timer>,
}

/// Garbage that rises by itself, in a custom game.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Timer {
    pub frames: u64,
    messiness: f64,
    never_repeats: bool,
}

impl Timer {
    pub(super) fn next_hole(self, last: Option<i32>, width: i32, random: &mut Random) -> i32 {
        if let Some(last) = last.filter(|_| random.fraction() >= self.messiness) {
            return last;
        }
        loop {
            let hole = random.below(width as usize) as i32;
            if !self.never_repeats || Some(hole) != last {
                return hole;
            }
        }
    }
}

impl GarbageRules {
    pub(super) fn of(
        options: &Options,
        is_old: bool,
        played_at_ms: Option<u64>,
    ) -> Result<Self, Problem> {
        let blocking = [
            ("combo blocking", (true, true)),
            ("limited blocking", (true, false)),
            ("none", (false, false)),
        ];
        let (cancels, is_held_by_clears) = options.choice("garbageblocking", &blocking)?;
        let cap = options.number("garbagecap", 8.0, 1.0..=1e9)?;
        let rules = Self {
            delay_frames: options.whole("garbagespeed", 20, 0..=3600)?.into(),
            cap: cap.min(options.number("garbagecapmax", 40.0, 1.0..=1e9)?).min(60.0) as u32,
            cancels,
            is_held_by_clears,
            cancels_in_flight: options.get("passthrough") != false
                && options.choice("passthrough", &[("zero", true), ("limited", false)])?,
            messiness: (
                options.number("messiness_change", 1.0, 0.0..=1.0)?,
                options.number("messiness_inner", 0.0, 0.0..=1.0)?,
            ),
            never_repeats: options.flag("messiness_nosame", false)?,
            cancelling_moves_hole: played_at_ms
                .is_none_or(|ms| ms >= CANCELLING_MOVES_HOLE_FROM_MS),
            timer: None,
        };
        match options.choice("survivalmode", &[("none", false), ("timer", true)])? {
            false => Ok(rules),
            true if !is_old => unsupported("survivalmode"),
            true => {
                let timer = Timer {
                    frames: options.whole("survival_timer_itv", 60, 1..=u32::MAX)?.into(),
                    messiness: options.number("survival_messiness", 0.0, 0.0..=100.0)? / 100.0,
                    never_repeats: options.flag("survival_layer_non", false)?,
                };
                // In our replay these rows are received, and nothing may keep them from rising.
                let (delay_frames, cap, cancels, is_held_by_clears) = (0, 60, false, false);
                Ok(Self {
                    delay_frames,
                    cap,
                    cancels,
                    is_held_by_clears,
                    timer: Some(timer),
                    ..rules
                })
            }
        }
    }
}

struct Waiting {
    id: Option<u64>,
    rows: u64,
    column: Option<i32>,
    /// The frame from which it can rise, once the server has confirmed it.
    ready_at: Option<u64>,
    row: GarbageRow,
}

/// An attack that its target may not have seen yet.
struct InFlight {
    target: usize,
    id: u64,
    rows: u64,
}

pub(super) struct GarbageQueue<'a> {
    rules: &'a GarbageRules,
    width: i32,
    waiting: Vec<Waiting>,
    random: Random,
    hole: Option<i32>,
    has_hole_moved: bool,
    pub targets: Vec<usize>,
    in_flight: Vec<InFlight>,
    attacks_sent: u64,
    rows_sent: u64,
    /// The rows that have been cancelled or have risen.
    pub gone: Vec<GarbageRow>,
}

impl<'a> GarbageQueue<'a> {
    pub(super) fn new(rules: &'a Rules, targets: Vec<usize>) -> Self {
        Self {
            rules: &rules.garbage,
            width: rules.width,
            waiting: Vec::new(),
            random: Random::new(rules.seed),
            hole: None,
            has_hole_moved: false,
            targets,
            in_flight: Vec::new(),
            attacks_sent: 0,
            rows_sent: 0,
            gone: Vec::new(),
        }
    }

    fn rows_waiting(&self) -> u64 {
        self.waiting.iter().map(|attack| attack.rows).sum()
    }

    /// Queues an attack. `row` says who sent it and when.
    pub(super) fn receive(&mut self, packet: &Packet, row: GarbageRow) -> Result<(), Problem> {
        let mut rows = packet.rows;
        if let Some(seen) = packet.acknowledged.filter(|_| self.rules.cancels_in_flight) {
            self.in_flight.retain_mut(|attack| {
                if attack.target != row.sender {
                    return true;
                }
                let crossed = if attack.id > seen { attack.rows.min(rows) } else { 0 };
                (attack.rows, rows) = (attack.rows - crossed, rows - crossed);
                attack.id > seen && attack.rows > 0
            });
        }
        if rows.saturating_add(self.rows_waiting() + self.gone.len() as u64) > MAX_ROWS {
            return Err(Problem::Damaged(format!("a player gets over {MAX_ROWS} rows of garbage")));
        }
        if packet.column.is_some_and(|column| column >= self.width as u64) {
            return Err(Problem::Damaged("garbage has its hole outside the board".into()));
        }
        if rows > 0 {
            let column = packet.column.map(|column| column as i32);
            self.waiting.push(Waiting { id: packet.id, rows, column, ready_at: None, row });
        }
        Ok(())
    }

    pub(super) fn confirm(&mut self, packet: &Packet, sender: usize, frame: u64) {
        let is_it = |attack: &&mut Waiting| (attack.id, attack.row.sender) == (packet.id, sender);
        if let Some(attack) = self.waiting.iter_mut().find(is_it) {
            attack.ready_at = Some(frame + self.rules.delay_frames);
        }
    }

    /// Cancels with an attack of the `locks`th piece, and sends the rest.
    pub(super) fn fight(&mut self, rows: u64, is_opening: bool, locks: usize) {
        let waiting = if self.rules.cancels { self.rows_waiting() } else { 0 };
        let strength = if is_opening && waiting >= self.rows_sent { 2 * rows } else { rows };
        for _ in 0..strength.min(waiting) {
            let hole = self.waiting[0].column.or(self.hole).unwrap_or(0);
            if self.take_row(0, hole, locks) && self.rules.cancelling_moves_hole {
                self.finish_attack();
            }
        }
        let rows = rows.saturating_sub(waiting);
        self.rows_sent += rows;
        for &target in self.targets.iter().filter(|_| rows > 0) {
            self.attacks_sent += 1;
            self.in_flight.push(InFlight { target, id: self.attacks_sent, rows });
        }
    }

    /// The holes of the rows that rise after the `locks`th piece.
    pub(super) fn rise(&mut self, frame: u64, locks: usize) -> Vec<i32> {
        let is_ready = |attack: &Waiting| attack.ready_at.is_some_and(|ready| ready <= frame);
        let mut holes = Vec::new();
        while holes.len() < self.rules.cap as usize
            && let Some(index) = self.waiting.iter().position(is_ready)
        {
            let hole = self.waiting[index].column.unwrap_or_else(|| self.next_hole());
            holes.push(hole);
            if self.take_row(index, hole, locks) {
                self.finish_attack();
            }
        }
        holes
    }

    /// Returns whether that was the attack's last row.
    fn take_row(&mut self, index: usize, hole: i32, locks: usize) -> bool {
        let attack = &mut self.waiting[index];
        self.gone.push(GarbageRow { hole, gone_after: Some(locks), ..attack.row });
        attack.rows -= 1;
        (attack.rows == 0).then(|| self.waiting.remove(index)).is_some()
    }

    fn next_hole(&mut self) -> i32 {
        let has_moved = std::mem::take(&mut self.has_hole_moved);
        let stays = |_: &i32| self.random.fraction() >= self.rules.messiness.1 || has_moved;
        self.hole.filter(stays).unwrap_or_else(|| self.move_hole())
    }

    fn finish_attack(&mut self) {
        if self.random.fraction() < self.rules.messiness.0 {
            self.move_hole();
            self.has_hole_moved = true;
        }
    }

    fn move_hole(&mut self) -> i32 {
        let avoided = self.hole.filter(|_| self.rules.never_repeats);
        let drawn = self.random.below(self.width as usize - usize::from(avoided.is_some())) as i32;
        *self.hole.insert(drawn + i32::from(avoided.is_some_and(|avoided| drawn >= avoided)))
    }

    /// Every row that was received. Those still waiting get the holes that they would rise with.
    pub(super) fn into_rows(mut self) -> Vec<GarbageRow> {
        for attack in std::mem::take(&mut self.waiting) {
            for _ in 0..attack.rows {
                let hole = attack.column.unwrap_or_else(|| self.next_hole());
                self.gone.push(GarbageRow { hole, ..attack.row });
            }
            self.finish_attack();
        }
        self.gone
    }
}
