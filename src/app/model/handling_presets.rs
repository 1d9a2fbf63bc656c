//! Ready-made handling, from a beginner's to a competitor's.

use crate::{
    control::{Handling, SoftDrop},
    formats::{Bindings, KeyProfile},
};

/// Each preset's name, and `current` with that preset's speeds.
pub fn handling_presets(current: Handling) -> [(&'static str, Handling); 3] {
    let usual = Bindings::usual_handling(KeyProfile::Solo);
    let with = |das, arr, soft_drop| current.with_das(das).with_arr(arr).with_soft_drop(soft_drop);
    [
        (tr!("handling-relaxed"), with(usual.das_ms, usual.arr_ms, usual.soft_drop)),
        (tr!("handling-quick"), with(133, 17, SoftDrop::Times(40))),
        (tr!("handling-expert"), with(100, 0, SoftDrop::Instant)),
    ]
}
