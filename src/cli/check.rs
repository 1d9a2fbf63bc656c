use std::path::Path;

use serde_json::json;

use super::output::{Outcome, Output};
use crate::{
    Error, Mode, PieceList, Session, Stack, Step,
    bot::Weights,
    document::Kind,
    store::{Limit, disk},
};

pub(super) fn run(path: &Path, output: Output) -> Outcome {
    let kind = disk::load(path, Limit::Large, |text| {
        Kind::of(text).and_then(|kind| check(kind, text).map(|()| kind))
    })?;
    output.print(
        &json!({ "kind": kind.name() }),
        &format!("{}: a valid {}", path.display(), kind.name()),
    )
}

fn check(kind: Kind, text: &str) -> Result<(), Error> {
    match kind {
        Kind::Pieces => text.parse::<PieceList>().map(drop),
        Kind::Board => text.parse::<Stack>().map(drop),
        Kind::Script => Step::script(text).map(drop),
        Kind::Mode => text.parse::<Mode>().map(drop),
        Kind::Replay => text.parse().and_then(Session::watch).map(drop),
        Kind::Weights => text.parse::<Weights>().map(drop),
        #[cfg(feature = "app")]
        _ => crate::app::check(kind, text),
        #[cfg(not(feature = "app"))]
        _ => Err(Error::new(format!(
            "this build has no window, so it cannot read a {}",
            kind.name()
        ))),
    }
}
