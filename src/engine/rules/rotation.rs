//! Rotation systems as tables: the built-in ones in `config/rotations.ron`, and a mode's own `turns`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Rules,
    check::{check_count, is_default},
    deal::NamedPiece,
};
use crate::{
    command::Command,
    piece::Shape,
    text::ron_file::{self, FieldError, check_range},
};

const MAX_TABLES: usize = 1000;
const MAX_BOX: usize = Shape::MAX_SQUARES;

/// How pieces rotate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RotationSystem {
    /// In the smallest square box, pushed back inside the board.
    #[default]
    Boxed,
    /// About the square nearest the centre of mass.
    Pivot,
    /// The Super Rotation System, with its wall kicks.
    Srs,
    /// SRS+: SRS with mirrored kicks for the bar, and more kicks for a flip.
    SrsPlus,
    /// SRS with one kick for a flip, to the side that the piece points to.
    Jstris,
    /// The arcade system: pieces keep low in their box, and kick one column to either side.
    Ars,
    /// The right-handed system of the NES, which has no kicks.
    Nrs,
    /// By the mode's own tables alone.
    Own,
}

impl RotationSystem {
    /// Whether a piece that sticks out after a rotation is pushed back in. Other systems use kick
    /// tables.
    pub(crate) fn pushes(self) -> bool {
        matches!(self, Self::Boxed | Self::Pivot)
    }

    pub(crate) fn is_like_srs(self) -> bool {
        matches!(self, Self::Srs | Self::SrsPlus | Self::Jstris)
    }

    fn tables(self) -> &'static [TurnTable] {
        #[derive(Deserialize)]
        struct File {
            systems: Vec<(RotationSystem, Option<RotationSystem>, Vec<TurnTable>)>,
        }
        const COUNT: usize = RotationSystem::Own as usize + 1;
        static TABLES: LazyLock<[Vec<TurnTable>; COUNT]> = LazyLock::new(|| {
            let file =
                ron_file::read(include_str!("../../../config/rotations.ron"), 1, Ok::<File, _>);
            let mut all: [Vec<TurnTable>; COUNT] = Default::default();
            for (system, base, mut tables) in file.expect("the systems are tested").systems {
                tables.extend(base.iter().flat_map(|&base| all[base as usize].clone()));
                all[system as usize] = tables;
            }
            all
        });
        &TABLES[self as usize]
    }
}

/// The value is the number of quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rotation {
    Cw = 1,
    Flip = 2,
    Ccw = 3,
}

impl Rotation {
    pub(crate) const ALL: [Self; 3] = [Self::Cw, Self::Ccw, Self::Flip];

    pub(crate) fn command(self) -> Command {
        match self {
            Self::Cw => Command::Cw,
            Self::Flip => Command::Flip,
            Self::Ccw => Command::Ccw,
        }
    }

    pub(crate) fn of(command: Command) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| rotation.command() == command)
    }

    pub(crate) fn after(self, orientation: usize) -> usize {
        (orientation + self as usize) % 4
    }
}

/// A piece drawn in its box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(super) struct State {
    pub shape: Shape,
    /// The shape's bottom left corner in the box, with y up.
    pub corner: (i8, i8),
    pub size: (i8, i8),
}

impl TryFrom<Vec<String>> for State {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let shape = Shape::from_drawing(&rows).map_err(|error| error.cause().to_owned())?;
        let width = rows[0].len();
        if rows.iter().any(|row| row.len() != width) || width.max(rows.len()) > MAX_BOX {
            return Err(format!(
                "a state's rows must be of one length, in a box of up to {MAX_BOX}"
            ));
        }
        let left = rows.iter().filter_map(|row| row.find('#')).min().unwrap_or(0);
        let bottom = rows.iter().rev().take_while(|row| !row.contains('#')).count();
        Ok(Self {
            shape,
            corner: (left as i8, bottom as i8),
            size: (width as i8, rows.len() as i8),
        })
    }
}

impl From<State> for Vec<String> {
    fn from(State { shape, corner, size }: State) -> Self {
        let is_set = |x: i8, y: i8| {
            shape.cells().any(|cell| cell == ((x - corner.0).into(), (y - corner.1).into()))
        };
        let row = |y| (0..size.0).map(|x| if is_set(x, y) { '#' } else { '.' }).collect();
        (0..size.1).rev().map(row).collect()
    }
}

/// The offsets to try when a rotation is blocked: one list for each starting state, or one for all.
type KickLists = Vec<Vec<(i8, i8)>>;

/// How some pieces rotate. A missing field comes from a later table, or else from the rotation
/// system.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TurnTable {
    #[serde(skip_serializing_if = "is_default")]
    pieces: Vec<NamedPiece>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) states: Vec<State>,
    /// Added to the mode's spawn position.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) offset: Option<(i8, i8)>,
    #[serde(skip_serializing_if = "is_default")]
    cw: KickLists,
    #[serde(skip_serializing_if = "is_default")]
    ccw: KickLists,
    #[serde(skip_serializing_if = "is_default")]
    flip: KickLists,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) centre_column: Option<bool>,
}

impl TurnTable {
    pub(super) fn kicks(&self, rotation: Rotation) -> &KickLists {
        match rotation {
            Rotation::Cw => &self.cw,
            Rotation::Ccw => &self.ccw,
            Rotation::Flip => &self.flip,
        }
    }

    fn is_for(&self, orientations: &[Shape; 4]) -> bool {
        let mut own = self.pieces.iter().map(|named| &named.0);
        self.states.first().is_some_and(|state| orientations.contains(&state.shape))
            || own.any(|shape| orientations.contains(shape))
    }

    fn check(&self) -> Result<(), FieldError> {
        if self.pieces.is_empty() == self.states.is_empty() {
            let cause = "a table names its `pieces`, or else draws the `states` of one";
            return Err(FieldError::new("pieces", cause));
        }
        check_count("pieces", self.pieces.len(), 0..=MAX_TABLES)?;
        self.check_states()?;
        self.offset.map_or(Ok(()), |offset| check_offset("offset", offset))?;
        for (name, lists) in [("cw", &self.cw), ("ccw", &self.ccw), ("flip", &self.flip)] {
            if !matches!(lists.len(), 0 | 1 | 4) {
                let count = lists.len();
                let cause = format!(
                    "`{name}` has {count} lists, but needs one for each of the 4 states, or 1 for all"
                );
                return Err(FieldError::new(name, cause));
            }
            for (index, kicks) in lists.iter().enumerate() {
                check_kicks(&format!("{name}.{index}"), kicks)?;
            }
        }
        Ok(())
    }

    fn check_states(&self) -> Result<(), FieldError> {
        let [first, ..] = &self.states[..] else { return Ok(()) };
        let (shapes, count) = (first.shape.orientations(), self.states.len());
        let counts: &[usize] = match shapes[1..].iter().position(|shape| *shape == first.shape) {
            Some(0) => &[1],
            Some(_) => &[2, 4],
            None => &[4],
        };
        if !counts.contains(&count) {
            let needed = Vec::from_iter(counts.iter().map(usize::to_string)).join(" or ");
            let cause = format!("there are {count} states, but this piece needs {needed}");
            return Err(FieldError::new("states", cause));
        }
        for (index, (state, shape)) in self.states.iter().zip(shapes).enumerate() {
            let cause = if state.shape != shape {
                "this state is not the one before it, turned a quarter clockwise"
            } else if state.size != first.size {
                "this state's box is not of the same size as the first one's"
            } else {
                continue;
            };
            return Err(FieldError::new(format!("states.{index}"), cause));
        }
        Ok(())
    }
}

fn check_offset(path: &str, (x, y): (i8, i8)) -> Result<(), FieldError> {
    check_range(path, x, -9..=9).and(check_range(path, y, -9..=9))
}

fn check_kicks(path: &str, kicks: &[(i8, i8)]) -> Result<(), FieldError> {
    check_count(path, kicks.len(), 0..=48)?;
    kicks.iter().enumerate().try_for_each(|(at, &kick)| check_offset(&format!("{path}.{at}"), kick))
}

impl Rules {
    /// The mode's own tables, then its system's.
    fn tables(&self) -> impl Iterator<Item = &TurnTable> + Clone {
        self.turns.iter().chain(self.rotation.tables())
    }

    /// The tables that apply to one piece, each with its index for [`Self::table`].
    pub(super) fn tables_for(
        &self,
        orientations: [Shape; 4],
    ) -> impl Iterator<Item = (u16, &TurnTable)> + Clone {
        (0..).zip(self.tables()).filter(move |(_, table)| table.is_for(&orientations))
    }

    pub(super) fn table(&self, number: u16) -> &TurnTable {
        let number = usize::from(number);
        self.turns.get(number).unwrap_or_else(|| &self.rotation.tables()[number - self.turns.len()])
    }

    /// The orientation in which a dealt piece spawns.
    pub(crate) fn spawn_shape(&self, dealt: Shape) -> Shape {
        if self.tables().all(|table| table.states.is_empty()) {
            return dealt;
        }
        let drawn =
            self.tables_for(dealt.orientations()).find_map(|(_, table)| table.states.first());
        drawn.map_or(dealt, |state| state.shape)
    }

    /// Whether there is no way to rotate `shape`: it is no tetromino, and no table or kick list
    /// covers it.
    pub(super) fn cannot_turn(&self, shape: &Shape) -> bool {
        !self.rotation.tables().is_empty()
            && self.kicks.is_empty()
            && shape.size() != 4
            && self.tables_for(shape.orientations()).next().is_none()
    }

    pub(super) fn has_centre_rule(&self) -> bool {
        self.tables().any(|table| table.centre_column == Some(true))
    }

    pub(super) fn check_rotation(&self) -> Result<(), FieldError> {
        check_kicks("kicks", &self.kicks)?;
        check_count("turns", self.turns.len(), 0..=MAX_TABLES)?;
        if self.rotation.pushes() && !self.turns.is_empty() {
            let cause = "`turns` needs a `rotation` that goes by tables, such as `own` or `srs`";
            return Err(FieldError::new("turns", cause));
        }
        let check = |(index, table): (usize, &TurnTable)| {
            table.check().map_err(|error| error.within(&format!("turns.{index}")))
        };
        self.turns.iter().enumerate().try_for_each(check)
    }
}

#[cfg(test)]
mod tests {
    use super::RotationSystem::*;

    #[test]
    fn the_built_in_tables_pass_the_checks_of_a_modes_own() {
        for system in [Srs, SrsPlus, Jstris, Ars, Nrs] {
            assert!(!system.tables().is_empty());
            assert!(system.tables().iter().all(|table| table.check().is_ok()), "{system:?}");
        }
    }
}
