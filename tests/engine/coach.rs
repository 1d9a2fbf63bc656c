//! The reasons that a review gives, and the profile over many games.
