use std::collections::VecDeque;

use crate::{
    board::{Field, Placement, WIDEST},
    command::Command,
    rules::{Mode, Pose, Rotation},
};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A short press, which acts once.
    Tap(Command),
    /// A key that is held until the piece reaches the wall.
    Held(Command),
}

impl Press {
    /// The key's command.
    pub fn command(self) -> Command {
        let (Self::Tap(command) | Self::Held(command)) = self;
        command
    }
}

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The presses that the player used.
    pub pressed: Vec<Press>,
    /// The fewest presses that would have done.
    pub shortest: Vec<Press>,
}

/// Whether a press of this key counts towards a fault.
pub(super) fn is_shift_or_turn(key: Command) -> bool {
    matches!(key, Command::Left | Command::Right) || Rotation::of(key).is_some()
}

/// The shortest presses to a placement, if they are fewer than `used`. Spins are not judged.
pub(super) fn shorter_than(used: usize, mode: &Mode, placement: &Placement) -> Option<Vec<Press>> {
    let may_be_fault = used > 0 && placement.spin().is_none();
    may_be_fault
        .then(|| shortest_presses(mode, placement))?
        .filter(|shortest| shortest.len() < used)
}

/// The fewest presses that put a piece over its place on an empty board, in a mode with SRS.
///
/// A tap, a held direction that reaches the wall, and a quarter turn are one press each. Faults are
/// counted against this. It leaves out the half turn, because a replay does not say whether the
/// player had a key for it.
#[doc(alias = "finesse")]
pub fn fewest_presses(mode: &Mode, target: &Placement) -> Option<u32> {
    shortest_presses(mode, target).map(|presses| presses.len() as u32)
}

/// The presses that [`fewest_presses`] counts.
pub fn shortest_presses(mode: &Mode, target: &Placement) -> Option<Vec<Press>> {
    search(mode, target, &[Rotation::Cw, Rotation::Ccw])
}

/// As [`shortest_presses`], for a player who has a key for the half turn. It is used only where the
/// mode allows it and it saves a press.
#[doc(alias = "180")]
pub fn shortest_presses_with_flip(mode: &Mode, target: &Placement) -> Option<Vec<Press>> {
    let with_flip = search(mode, target, &[Rotation::Cw, Rotation::Ccw, Rotation::Flip])?;
    let without = shortest_presses(mode, target).filter(|without| without.len() <= with_flip.len());
    without.or(Some(with_flip))
}

fn search(mode: &Mode, target: &Placement, rotations: &[Rotation]) -> Option<Vec<Press>> {
    let rules = Some(mode.rules()).filter(|rules| rules.rotation.is_like_srs())?;
    let piece = mode.piece(target.shape.flat());
    let field = Field::new(rules.board.width, rules.board.height + rules.board.hidden);
    let (mut seen, mut queue) =
        ([[false; WIDEST]; 4], VecDeque::from([(piece.spawn(rules, &field, None)?, Vec::new())]));
    while let Some((pose, presses)) = queue.pop_front() {
        if pose.x == i32::from(target.x) && piece.shapes[pose.orientation] == target.shape {
            return Some(presses);
        }
        if std::mem::replace(&mut seen[pose.orientation][pose.x as usize], true) {
            continue;
        }
        let shifts = [
            (pose.x - 1, Press::Tap(Command::Left)),
            (pose.x + 1, Press::Tap(Command::Right)),
            (0, Press::Held(Command::Left)),
            (field.width() - piece.shapes[pose.orientation].width(), Press::Held(Command::Right)),
        ];
        let shifted = shifts.into_iter().map(|(x, press)| (Pose { x, ..pose }, press));
        let rotations =
            rotations.iter().copied().filter(|rotation| rules.allows(rotation.command()));
        let turned = rotations.filter_map(|rotation| {
            let turned = piece.rotate(rules, &field, pose, rotation, true)?;
            Some((turned.pose, Press::Tap(rotation.command())))
        });
        queue.extend(
            shifted
                .filter(|(pose, _)| piece.fits(&field, *pose))
                .chain(turned)
                .map(|(pose, press)| (pose, [&presses[..], &[press]].concat())),
        );
    }
    None
}
