use serde::{Deserialize, Serialize};

/// A property of a board or a move that a bot gives a weight to. `docs/bots.md` defines each.
///
/// They are listed in the groups in which they are measured, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    // The placement.
    LandingHeight,
    ErodedSquares,
    RowsRemoved,
    // The published features.
    RowTransitions,
    ColumnTransitions,
    Holes,
    Wells,
    WellRuns,
    HoleDepth,
    RowsWithHoles,
    Diversity,
    // The surface.
    FlatSteps,
    SingleSteps,
    DoubleSteps,
    Roughness,
    Cliffs,
    Notches,
    DoubleNotches,
    DeepWells,
    ExtraDeepWells,
    WideWells,
    LowEdges,
    HighEdges,
    FitsSquare,
    FitsSkews,
    FitsHooks,
    Height,
    UpperHalf,
    UpperQuarter,
    EntranceHeight,
    // Holes, and the rows that they spoil.
    OpenHoles,
    ColumnsWithHoles,
    Lids,
    CoverInHoledRows,
    TopHoleCover,
    TopHoleWork,
    TopHoleHeight,
    RowsWithOneHole,
    RowsLackingOne,
    RowsLackingFew,
    // Places for a T to spin into.
    SpinNotches,
    SpinSlots,
    SpinSingles,
    SpinDoubles,
    // The search computes the rest itself: the network's estimate, and the versus features.
    ExpectedRows,
    Attack,
    Burn,
    SpinClear,
    Combo,
    BackToBack,
    WastedT,
    HeldT,
    HeldI,
    RisenRows,
    Danger,
    Chain,
}

impl Feature {
    pub(super) const COUNT: usize = Self::Chain as usize + 1;

    /// A sensible first step for its weight in tuning: small where the count runs high.
    pub fn tuning_step(self) -> f64 {
        use Feature::*;
        match self {
            WellRuns | Wells | HoleDepth | Roughness | Cliffs | UpperHalf | Lids
            | CoverInHoledRows | TopHoleWork | Danger => 0.2,
            LandingHeight | RowTransitions | FlatSteps | SingleSteps | WideWells | HighEdges
            | Height | UpperQuarter | TopHoleCover | TopHoleHeight | Diversity => 0.5,
            RowsRemoved | RowsWithHoles | DeepWells | ExtraDeepWells | FitsSquare | FitsSkews
            | FitsHooks | SpinNotches | SpinSlots | SpinSingles | SpinDoubles | SpinClear
            | BackToBack | WastedT | HeldT => 2.0,
            _ => 1.0,
        }
    }
}
