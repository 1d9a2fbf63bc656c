use std::collections::BTreeSet;

use super::Shape;

/// Every one-sided piece of `size` squares, lying flat, in an order that never changes.
///
/// Mirror images count as two pieces, turned copies as one. Sizes outside 1 to 10 give none.
///
/// ```
/// assert_eq!(polyfall::polyominoes(7).len(), 196);
/// ```
pub fn polyominoes(size: usize) -> Vec<Shape> {
    if !(1..=Shape::MAX_SQUARES).contains(&size) {
        return Vec::new();
    }
    let mut shapes = vec![Shape::from_cells([(0, 0)].into_iter())];
    for _ in 1..size {
        // Collecting the set would compile another sort.
        let mut grown = BTreeSet::new();
        grown.extend(shapes.iter().flat_map(grown_by_one));
        shapes = Vec::from_iter(grown);
    }
    shapes
}

fn grown_by_one(shape: &Shape) -> impl Iterator<Item = Shape> {
    shape
        .cells()
        .flat_map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        .filter(|added| shape.cells().all(|cell| cell != *added))
        .map(|added| Shape::from_cells(shape.cells().chain([added])).flat())
}
