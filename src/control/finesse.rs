use std::collections::VecDeque;

use crate::{
    board::{Field, Placement, WIDEST},
    rules::{Mode, Pose, Rotation},
};

/// The fewest presses that put a piece over its place on an empty board, in a mode with SRS.
///
/// A tap, a held direction that reaches the wall, and a quarter turn are one press each.
#[doc(alias = "finesse")]
pub fn fewest_presses(mode: &Mode, target: &Placement) -> Option<u32> {
    let rules = Some(mode.rules()).filter(|rules| rules.rotation.is_like_srs())?;
    let piece = mode.piece(target.shape.flat());
    let field = Field::new(rules.board.width, rules.board.height + rules.board.hidden);
    let (mut seen, mut queue) =
        ([[false; WIDEST]; 4], VecDeque::from([(piece.spawn(rules, &field, None)?, 0)]));
    while let Some((pose, presses)) = queue.pop_front() {
        if pose.x == i32::from(target.x) && piece.shapes[pose.orientation] == target.shape {
            return Some(presses);
        }
        if std::mem::replace(&mut seen[pose.orientation][pose.x as usize], true) {
            continue;
        }
        let shifts =
            [pose.x - 1, pose.x + 1, 0, field.width() - piece.shapes[pose.orientation].width()]
                .map(|x| Pose { x, ..pose });
        let rotations = [Rotation::Cw, Rotation::Ccw]
            .into_iter()
            .filter(|rotation| rules.allows(rotation.command()));
        let turned = rotations
            .filter_map(|rotation| Some(piece.rotate(rules, &field, pose, rotation, true)?.pose));
        queue.extend(
            shifts
                .into_iter()
                .filter(|pose| piece.fits(&field, *pose))
                .chain(turned)
                .map(|pose| (pose, presses + 1)),
        );
    }
    None
}
