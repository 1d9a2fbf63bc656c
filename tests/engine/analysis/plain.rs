//! A search with no shortcuts.

use std::collections::{BTreeMap, BTreeSet};

use polyfall::{
    Board, Command, Placement, Shape,
    bot::Generator,
    study::{Answer, Diagram, Pattern},
};

/// The squares of each piece, as `(column, height)` with no row cleared.
pub type Layout = BTreeSet<BTreeSet<(i32, i32)>>;

#[derive(Clone)]
pub struct Played {
    pub board: Board,
    pub layout: Layout,
    pub last: Option<Placement>,
    /// The first height of each row that is left.
    rows: Vec<i32>,
    pub cleared: Vec<i32>,
    pub cleared_by_last: u32,
}

impl Played {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            layout: Layout::new(),
            last: None,
            rows: (0..200).collect(),
            cleared: Vec::new(),
            cleared_by_last: 0,
        }
    }

    pub fn after(&self, at: &Placement) -> Self {
        let (mut next, floor) = (self.clone(), self.board.height() - 1);
        next.layout
            .insert(at.squares().map(|(x, row)| (x, self.rows[(floor - row) as usize])).collect());
        let is_filled =
            |x, row| self.board.square(x, row).is_some() || at.squares().any(|it| it == (x, row));
        for y in
            (0..=floor).rev().filter(|y| (0..self.board.width()).all(|x| is_filled(x, floor - y)))
        {
            next.cleared.push(next.rows.remove(y as usize));
        }
        next.cleared_by_last = next.board.place(at).unwrap();
        next.last = Some(*at);
        next
    }
}

/// Plays every order of a diagram's queues. `visit` gets each queue's name, a state and the pieces
/// left, and says whether to go on from there.
pub fn play_all(diagram: &Diagram, visit: &mut dyn FnMut(&str, &Played, &[Shape]) -> bool) {
    let (mode, mut generator) = (diagram.mode(), Generator::new(diagram.mode()));
    for queue in diagram.queue.queues() {
        let name = Pattern::of(queue.iter().copied(), mode).unwrap().to_string();
        let pieces = Vec::from_iter(diagram.position.held().into_iter().chain(queue));
        let (mut open, mut seen) =
            (vec![(Played::new(diagram.position.board()), pieces)], BTreeSet::new());
        while let Some((played, pieces)) = open.pop() {
            for taken in 0..pieces.len().min(1 + usize::from(mode.allows(Command::Hold))) {
                let rest = [&pieces[..taken], &pieces[taken + 1..]].concat();
                for at in generator.of_shape(&played.board, pieces[taken]) {
                    let next = played.after(at);
                    if visit(&name, &next, &rest)
                        && seen.insert((next.layout.clone(), rest.clone()))
                    {
                        open.push((next, rest.clone()));
                    }
                }
            }
        }
    }
}

/// Each of an answer's solutions with its number of queues. Each is also played in a real game.
pub fn layouts_of(answer: &Answer) -> BTreeMap<Layout, usize> {
    let layouts = BTreeMap::from_iter(answer.solutions.iter().map(|solution| {
        assert_eq!(solution.play().unwrap().len(), solution.placements.len());
        let played =
            solution.placements.iter().fold(Played::new(&solution.board()), |it, at| it.after(at));
        (played.layout, solution.queues as usize)
    }));
    assert_eq!(layouts.len(), answer.solutions.len());
    layouts
}

pub fn counted(served: &BTreeMap<Layout, BTreeSet<String>>) -> BTreeMap<Layout, usize> {
    served.iter().map(|(layout, queues)| (layout.clone(), queues.len())).collect()
}
