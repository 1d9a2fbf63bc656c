//! The site's web worker. All that it does is in the library's `bot::worker`.

use polyfall as _;

fn main() {}
