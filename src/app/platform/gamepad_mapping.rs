//! Maps a browser's numbered buttons and axes to a gamepad's state.

use super::PadState;

/// Where up, down, left and right begin among the buttons of the standard mapping.
const DIRECTIONS: usize = 12;

/// A pad without the `standard` mapping has its own numbering. Its first twelve buttons are used as
/// they are, since they can be rebound. Its directions come from a hat switch, which appears among
/// the axes.
pub fn reading(id: usize, mapping: &str, mut buttons: [bool; 16], axes: &[f64]) -> PadState {
    if mapping != "standard" {
        buttons[DIRECTIONS..].copy_from_slice(&hat(axes));
    }
    // Round to tenths, so that a trembling stick does not cause a redraw.
    let axis =
        |index| axes.get(index).map_or(0.0, |&lean: &f64| (lean * 10.0).round() as f32 / 10.0);
    PadState { id, buttons, stick: (axis(0), axis(1)) }
}

/// Whether it points up, down, left and right.
fn hat(axes: &[f64]) -> [bool; 4] {
    match *axes {
        // On Linux, the hat's two axes come after two sticks and two triggers.
        [_, _, _, _, _, _, x, y] => [y < -0.5, y > 0.5, x < -0.5, x > 0.5],
        // Elsewhere the hat is the tenth axis, in eight steps clockwise from -1 (up) to 1. At rest
        // it is above 1, or 0 before the first press.
        [_, _, _, _, _, _, _, _, _, angle, ..] => {
            let is_at = |step: &u8| (angle + 1.0 - f64::from(*step) * 2.0 / 7.0).abs() < 0.05;
            [[7, 0, 1], [3, 4, 5], [5, 6, 7], [1, 2, 3]].map(|steps| steps.iter().any(is_at))
        }
        _ => [false; 4],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Button::{self, Down, Left, Right, Up};

    fn down(mapping: &str, pressed: &[usize], axes: &[f64]) -> Vec<Button> {
        let buttons = std::array::from_fn(|index| pressed.contains(&index));
        let read = Button::ALL.into_iter().zip(reading(0, mapping, buttons, axes).buttons);
        read.filter_map(|(button, is_down)| is_down.then_some(button)).collect()
    }

    #[test]
    fn only_the_standard_mapping_has_its_directions_among_the_buttons() {
        assert_eq!(down("standard", &[0, 12, 15], &[0.0; 4]), [Button::ALL[0], Up, Right]);
        assert_eq!(down("", &[0, 12, 15], &[0.0; 4]), [Button::ALL[0]]);
    }

    #[test]
    fn any_other_has_them_on_its_hat() {
        let on_linux = [0.0, 0.0, -1.0, 0.0, 0.0, -1.0, -1.0, 1.0];
        assert_eq!(down("", &[], &on_linux), [Down, Left]);
        assert_eq!(down("standard", &[], &on_linux), []);
        for (angle, expected) in [
            (-1.0, &[Up][..]),
            (-3.0 / 7.0, &[Right]),
            (1.0 / 7.0, &[Down]),
            (1.0, &[Up, Left]),
            (9.0 / 7.0, &[]),
            (0.0, &[]),
        ] {
            assert_eq!(down("", &[], &[&[0.0; 9][..], &[angle]].concat()), expected, "{angle}");
        }
    }
}
