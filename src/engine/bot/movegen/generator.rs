use super::{Moves, MovesCache, Start, choices::Lists};
use crate::{
    board::{Board, Field, Placement, Spin},
    bot::{Choice, View, successors::Child},
    piece::Shape,
    rules::{Mode, Pose},
};

/// Finds every place where a piece can come to rest, tucks and spins included.
///
/// It assumes that commands are sent faster than the piece falls, except at 20G or in a view
/// [with hands](View::with_hands). Placements that
/// cover the same squares count once, with the best spin. Reuse one generator: it allocates only
/// for a new shape or a longer list.
///
/// ```
/// use polyfall::{Game, Mode, bot::Generator};
/// let game = Game::new(&Mode::named("marathon")?, 1);
/// let mut generator = Generator::new(game.mode());
/// assert_eq!(generator.of_shape(game.board(), "T".parse()?).len(), 34);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[doc(alias = "movegen")]
pub struct Generator {
    pub(super) cache: MovesCache,
    pub(super) children: Vec<Child>,
    pub(super) lists: Lists,
    placements: Vec<Placement>,
}

impl Generator {
    /// A generator for the boards, pieces and turns of `mode`.
    pub fn new(mode: &Mode) -> Self {
        let (cache, lists) = (MovesCache::new(mode), Lists::default());
        Self { cache, children: Vec::new(), lists, placements: Vec::new() }
    }

    /// The placements of the falling piece, from where it is now.
    pub fn of_falling_piece(&mut self, view: &View) -> &[Placement] {
        self.cache.set_20g(view.surrogate().is_20g);
        self.find(view.board().field(), view.piece(), Some(Start::of(view.surrogate())));
        if view.is_limited() {
            let mut choices = Vec::from_iter(self.placements.drain(..).map(Choice::place));
            view.keep_possible(&mut choices);
            self.placements.extend(choices.iter().map(|choice| choice.placement));
        }
        &self.placements
    }

    /// The placements of a piece that has not spawned yet, under the gravity of the first level.
    ///
    /// There are none if spawning would end the game, or if the board is not of this mode's size.
    pub fn of_shape(&mut self, board: &Board, shape: Shape) -> &[Placement] {
        let rules = self.mode().rules();
        self.on_field(board.field(), shape, rules.is_20g_at(rules.levels.first))
    }

    pub(crate) fn mode(&self) -> &Mode {
        self.cache.mode()
    }

    /// Like [`Self::of_shape`] under any gravity. `is_20g` says whether that is 20G.
    pub(crate) fn on_field(&mut self, field: &Field, shape: Shape, is_20g: bool) -> &[Placement] {
        self.cache.set_20g(is_20g);
        self.find(field, shape, None)
    }

    /// Whether a piece that is dealt as `shape` can lock on these squares.
    pub(crate) fn reaches(
        &mut self,
        field: &Field,
        shape: Shape,
        at: &Placement,
        is_20g: bool,
    ) -> bool {
        let (x, y, stack) = (at.x.into(), at.y.into(), field.stack_height());
        if !field.rests(&at.shape, x, y) {
            return false;
        }
        self.cache.set_20g(is_20g);
        // Most places are a straight drop from the open sky, which needs no search.
        let is_drop = field.landing(&at.shape, x, stack) == y && self.can_play(field, shape) && {
            let moves = self.cache.get(shape);
            moves.floods() && stack <= moves.open_sky_up_to
        };
        is_drop || self.find(field, shape, None).iter().any(|found| found.covers_same(at))
    }

    /// The best spin with which it can lock there.
    pub(crate) fn spin_at(
        &mut self,
        field: &Field,
        shape: Shape,
        at: &Placement,
        is_20g: bool,
    ) -> Option<Spin> {
        if !field.rests(&at.shape, at.x.into(), at.y.into()) {
            return None;
        }
        self.on_field(field, shape, is_20g).iter().find(|found| found.covers_same(at))?.spin
    }

    /// Without a `start`, the search begins at the spawn position.
    fn find(&mut self, field: &Field, shape: Shape, start: Option<Start>) -> &[Placement] {
        self.children.clear();
        self.placements.clear();
        if self.can_play(field, shape) {
            let moves = self.cache.get(shape);
            let start = start.map_or_else(
                || moves.spawn_start(field, false),
                |start| moves.plainest(start, field),
            );
            moves.find(std::slice::from_ref(field), &[0], start, &mut self.children);
            self.placements.extend(
                self.children.iter().map(|child| moves.placement(self.cache.mode(), *child)),
            );
        }
        &self.placements
    }

    pub(super) fn can_play(&self, field: &Field, shape: Shape) -> bool {
        let rules = self.cache.mode().rules();
        let size = (rules.board.width, rules.board.height + rules.board.hidden);
        (field.width(), field.height()) == size && rules.has_room_for(&shape)
    }
}

impl View<'_> {
    /// Whether a piece may be unable to stop in some rows, which the search for places does not know.
    /// Gravity can move it several rows in one frame, and this mode has no command to move it by one.
    pub(in crate::bot) fn may_skip_rows(&self) -> bool {
        self.hands().is_none()
            && self.mode().frame_rate().is_some()
            && !self.mode().allows(crate::Command::Fall)
    }

    /// Whether some of the places that the search finds may be out of reach.
    pub(super) fn is_limited(&self) -> bool {
        self.hands().is_some() || self.may_skip_rows()
    }

    /// Removes the moves that are out of reach, and the spins that are.
    pub(super) fn keep_possible(&self, choices: &mut Vec<Choice>) {
        let Some(possible) = self.hands().map(|hands| hands.choices(self)) else {
            return choices.retain(|choice| self.can_carry_out(choice));
        };
        choices.retain_mut(|choice| {
            let is_same = |own: &&Choice| {
                own.hold == choice.hold && own.placement.covers_same(&choice.placement)
            };
            possible
                .iter()
                .find(is_same)
                .map(|own| choice.placement.spin = own.placement.spin)
                .is_some()
        });
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("mode", &self.cache.mode().name()).finish_non_exhaustive()
    }
}

impl Moves {
    #[inline]
    pub(in crate::bot) fn placement(&self, mode: &Mode, child: Child) -> Placement {
        let pose = Pose { x: child.x.into(), y: child.y.into(), orientation: child.shape.into() };
        self.piece.placement(mode.rules(), pose, child.spin)
    }
}
