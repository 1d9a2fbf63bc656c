//! Playing a placement directly.

use super::{Event, Game, SpawnContext, Surrogate, route};
use crate::{
    board::Placement,
    command::{Command, Step},
    piece::Shape,
    position::{Garbage, Lock, LockContext, Position},
    rules::{Mode, ScoreContext},
    text::{Error, ErrorKind},
};

impl Game {
    /// Locks the falling piece at `placement`, by the commands and waits that lead there.
    ///
    /// ```
    /// use polyfall::{ErrorKind, Game, Mode, Placement};
    /// let mut game = Game::new(&Mode::named("marathon")?, 1);
    /// let shape = game.piece().unwrap().shape();
    /// let in_the_air = Placement::new(game.board(), shape, 0, 5).unwrap();
    /// assert_eq!(game.place(&in_the_air).unwrap_err().kind(), ErrorKind::IllegalMove);
    /// game.place(&Placement::dropped(game.board(), shape, 0).unwrap())?;
    /// assert_eq!(game.statistics().locked, 1);
    /// # Ok::<(), polyfall::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no piece is in play, or it cannot lock there. Nothing then changes.
    pub fn place(&mut self, placement: &Placement) -> Result<&[Event], Error> {
        let surrogate = self.surrogate().filter(|_| !self.paused);
        let surrogate = surrogate.ok_or_else(|| illegal("no piece is in play"))?;
        let (steps, _) = checked_route(self.mode(), &self.state.position, surrogate, placement)?;
        let wait = |step: &Step| if let Step::Wait(ms) = step { *ms } else { 0 };
        let locks_at_ms =
            steps.iter().map(wait).fold(self.statistics().elapsed_ms, u64::saturating_add);
        if self.state.garbage.rises_at_ms.is_some_and(|at_ms| at_ms <= locks_at_ms) {
            return Err(illegal("a row of garbage would rise while the piece is on its way"));
        }
        self.out.clear();
        steps.into_iter().for_each(|step| self.take_step(step));
        Ok(&self.out.events)
    }

    /// Replaces the falling piece with `dealt`, at a placement that fits.
    pub(crate) fn put_piece(&mut self, dealt: Shape, placement: &Placement) {
        let (state, setup, _) = self.edit();
        state.put_piece(setup, dealt, placement);
    }

    /// Locks the piece at a placement that is known to be reachable. This skips the search for a
    /// route, which would take most of the time when tuning a bot.
    pub fn lock_at(&mut self, placement: &Placement) {
        if let Some(dealt) = self.surrogate().map(Surrogate::dealt) {
            self.put_piece(dealt, placement);
            self.apply(Command::Drop);
        }
    }
}

impl Position {
    /// Locks the current piece at `placement`, and makes the next in the queue the current one.
    ///
    /// The points and the gravity are those of the first level.
    ///
    /// # Errors
    /// If the position is not of `mode`'s size, or the mode's moves cannot lock the piece there
    /// from where it spawns. Nothing then changes.
    pub fn place(&mut self, mode: &Mode, placement: &Placement) -> Result<Lock, Error> {
        self.check_board(mode)?;
        let surrogate = self.spawn(mode);
        let surrogate = surrogate.ok_or_else(|| illegal("there is no piece, or no room for it"))?;
        let (_, reached) = checked_route(mode, self, &surrogate, placement)?;
        let colour = surrogate.piece.colour();
        let (rules, passed) = (mode.rules(), &mut Garbage::default());
        let (mut lock, _) = self.lock(rules, LockContext::default(), reached, colour, passed);
        let (level, extra_rows) = (rules.levels.first, lock.clear.rows.saturating_sub(1));
        lock.points = rules
            .points(&lock.clear, ScoreContext { levels: (level, level), lowered: 0, extra_rows });
        self.draw();
        Ok(lock)
    }

    /// Like [`Self::place`], but trusts the caller that the placement fits and can be reached.
    pub fn place_unchecked(&mut self, mode: &Mode, placement: Placement) {
        let (colour, passed) = (placement.shape.colour(), &mut Garbage::default());
        self.lock(mode.rules(), LockContext::default(), placement, colour, passed);
        self.draw();
    }

    /// Whether there is a current piece, and it can spawn without ending a game of `mode`.
    #[doc(alias = "block out")]
    pub fn can_spawn(&self, mode: &Mode) -> bool {
        self.spawn(mode).is_some()
    }

    fn spawn(&self, mode: &Mode) -> Option<Surrogate> {
        let (level, after_clear) = (mode.rules().levels.first, self.combo() > 0);
        let spawning = SpawnContext { level, after_clear, ..SpawnContext::default() };
        Surrogate::spawn(mode.piece(self.current?), mode.rules(), self.board.field(), spawning)
            .filter(|surrogate| !surrogate.spawned_stuck(mode.rules()))
    }
}

fn illegal(cause: &str) -> Error {
    ErrorKind::IllegalMove.because(cause)
}

fn checked_route(
    mode: &Mode,
    position: &Position,
    surrogate: &Surrogate,
    placement: &Placement,
) -> Result<(Vec<Step>, Placement), Error> {
    let (field, Placement { shape, x, y, .. }) = (position.board.field(), *placement);
    if !surrogate.piece.shapes.contains(&shape) {
        return Err(illegal("the placement is of another piece"));
    }
    if !field.rests(&shape, x.into(), y.into()) {
        return Err(illegal("the piece would overlap there, or hang in the air"));
    }
    route(mode.rules(), field, surrogate, placement)
        .ok_or_else(|| illegal("no moves take the piece there"))
}
