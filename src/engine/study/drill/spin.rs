//! T-spins. A finished slot is drawn into a stack, and the pieces that built it are taken back.

use super::{
    LEVELS,
    draft::{
        Draft,
        Order::{self, AsPlayed, WithHold},
    },
    take_back::{Move, Moves},
    terrain::{covered, raise_garbage, random_stack, roughness, within},
};
use crate::{
    board::{Field, Placement, Spin, low_bits},
    bot::Generator,
    piece::Tetromino,
    random::Random,
    rules::Mode,
    study::Task,
};

/// A finished slot.
struct Slot {
    /// Top row first. `R` is the overhang, `T` is where the T goes, and `.` stays empty.
    drawing: &'static [&'static str],
    /// The rows that the T clears, as bits counted from the drawing's bottom.
    cleared: u64,
}

const SINGLE: Slot = Slot { drawing: &["#R...", "#TTT.", "##T##"], cleared: 0b1 };
const UPRIGHT_SINGLE: Slot = Slot { drawing: &["#RT..", "#TT..", "##T##"], cleared: 0b1 };
const DOUBLE: Slot = Slot { drawing: &["#R..", "#TTT", "##T#"], cleared: 0b11 };
const SUPER_DOUBLE: Slot =
    Slot { drawing: &["RR...", "R....", "#T###", "#TT##", "#T.##"], cleared: 0b110 };
const TRIPLE: Slot =
    Slot { drawing: &["RR...", "R....", "#T###", "#TT##", "#T###"], cleared: 0b111 };

/// The slots to choose from, the number of pieces before the T, and the order of the queue.
const SPIN_LEVELS: [(&[Slot], usize, Order); LEVELS as usize] = [
    (&[SINGLE, UPRIGHT_SINGLE, DOUBLE, DOUBLE], 0, AsPlayed),
    (&[SINGLE, DOUBLE, DOUBLE], 1, AsPlayed),
    (&[SINGLE, DOUBLE, DOUBLE], 2, WithHold),
    (&[DOUBLE, DOUBLE, SUPER_DOUBLE], 2, AsPlayed),
    (&[DOUBLE], 3, WithHold),
    (&[SUPER_DOUBLE, TRIPLE, TRIPLE], 3, AsPlayed),
    (&[TRIPLE], 4, WithHold),
    (&[TRIPLE], 5, WithHold),
];

pub(super) fn draft(level: usize, generator: &mut Generator, random: &mut Random) -> Option<Draft> {
    let (slots, count, order) = SPIN_LEVELS[level];
    let slot = &slots[random.below(slots.len())];
    let garbage = within(0..=3, random);
    let (mut field, overhang) = slot.in_stack(garbage, generator.mode(), random);
    let (cleared, tee) = (slot.cleared << garbage, Tetromino::T.shape());
    let is_the_spin = |at: &&Placement| {
        let mut after = field;
        after.fill(&at.shape, at.x.into(), at.y.into());
        at.spin == Some(Spin::Full) && after.full_rows() == cleared
    };
    let mut solution = vec![*generator.on_field(&field, tee, false).iter().find(is_the_spin)?];

    let overhang_in = |field: &Field| -> u32 {
        let columns = field.columns().iter().zip(overhang.columns());
        columns.map(|(column, overhang)| (column & overhang).count_ones()).sum()
    };
    let mut pieces = Vec::from_iter(generator.mode().pieces().iter().map(|piece| piece.shapes));
    for earlier_pieces in (0..count).rev() {
        pieces.retain(|shapes| !shapes.contains(&solution[0].shape));
        let cost = |&Move { ref before, placement, .. }: &Move| {
            let left = overhang_in(before);
            let fills_a_row = low_bits(placement.shape.height()) << placement.y & cleared != 0;
            let is_needed = fills_a_row || left < overhang_in(&field);
            // The overhang is always the player's to build.
            (is_needed && covered(before) <= covered(&field) && (earlier_pieces > 0 || left == 0))
                .then(|| roughness(before) + 2 * covered(before) + 2 * left)
        };
        let rows = garbage..=field.stack_height() - 1;
        let moves = Moves { pieces: &pieces, rows, may_clear: false, samples: 600 };
        let found = moves.take_back(&field, &cost, generator, random)?;
        solution.insert(0, found.placement);
        field = found.before;
    }
    Some(Draft { field, garbage, task: Task::Spin(cleared.count_ones()), solution, order })
}

impl Slot {
    /// A random stack with this slot in it, over `garbage` rows, and the squares of its overhang.
    fn in_stack(&self, garbage: i32, mode: &Mode, random: &mut Random) -> (Field, Field) {
        let (width, height) = (self.drawing[0].len(), self.drawing.len() as i32);
        let lowest = 64 - self.cleared.leading_zeros() as i32;
        let mut field = random_stack(mode, lowest..=lowest + 2, random);
        let mut overhang = *mode.empty_board().field();
        let (left, is_mirrored) =
            (random.below(field.columns().len() - width + 1), random.below(2) == 0);
        let mut well = 0;
        for dx in 0..width {
            let x = left + if is_mirrored { width - 1 - dx } else { dx };
            let rows_of = |marks: &[u8]| {
                let is_marked = |row: &&str| marks.contains(&row.as_bytes()[dx]);
                self.drawing.iter().fold(0, |rows, row| rows << 1 | u64::from(is_marked(row)))
            };
            // Sometimes there is a square on top, so that more pieces can be the overhang.
            let filled = rows_of(b"#R");
            let extra = filled >> (height - 1) & u64::from(random.below(3) == 0);
            field.columns_mut()[x] = filled | extra << height;
            overhang.columns_mut()[x] = rows_of(b"R") << garbage;
            if rows_of(b"T") & 1 == 1 {
                well = x as i32;
            }
        }
        (0..garbage).for_each(|_| raise_garbage(&mut field, well));
        (field, overhang)
    }
}
