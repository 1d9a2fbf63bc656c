//! Arguments that are a fumen or a link, or else the name of a file.

use std::path::Path;

use crate::{
    Mode, Position, Replay, Stack,
    client::Api,
    formats::{
        Kind,
        link::{self, Shared},
    },
    protocol::Link,
    store::{Limit, Store, disk},
    study::{Diagram, Fumen},
    text::Error,
};

/// What `--position` names.
pub(super) enum Source {
    Fumen(Fumen),
    Diagram(Box<Diagram>),
    Position(Box<Position>),
    Board(Stack),
}

/// Parses the argument itself if it is a fumen or a link, and else the file that it names.
fn read<T>(argument: &Path, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    match argument.to_str() {
        Some("-") => parse(&disk::read_stream(std::io::stdin().lock(), Limit::Large)?)
            .map_err(|error| error.in_file("standard input")),
        Some(text) if link::is_in(text) && !argument.is_file() => parse(text),
        Some(text) if text.contains(['@', '?']) && !argument.exists() => parse(text),
        _ => disk::load(argument, Limit::Large, parse),
    }
}

pub(super) fn fumen(argument: &Path) -> Result<Fumen, Error> {
    read(argument, |text| match link::read(text)? {
        Shared::Fumen(fumen) => Ok(fumen),
        Shared::Diagram(diagram) => diagram.to_fumen(),
        Shared::Replay(replay) => Fumen::of_replay(&replay),
    })
}

/// Reads a replay and passes it to `then`, so that the errors of `then` name the file too.
pub(super) fn replay<T>(
    argument: &Path,
    player: Option<u8>,
    then: impl FnOnce(Replay) -> Result<T, Error>,
) -> Result<T, Error> {
    let parse = |text: &str| match Kind::is_link(text).then(|| link::read(text)).transpose()? {
        Some(Shared::Replay(replay)) => Ok(*replay),
        Some(_) => Err(Error::new("this is a position, and no replay")),
        None => text.parse::<Replay>(),
    };
    let finish = |replay: Replay| {
        let Some(player) = player else { return then(replay) };
        let players = replay.setup().players();
        let absent = || Error::new(format!("there is no player {player}, but only {players}"));
        then(replay.alone(usize::from(player) - 1).ok_or_else(absent)?)
    };
    let link = argument.to_str().filter(|text| text.contains("://") && !argument.exists());
    match link.and_then(|text| text.parse().ok()) {
        Some(Link { server, replay: Some(id), .. }) => {
            finish(pollster::block_on(Api { server, store: Store::new(None) }.replay(id))?)
        }
        _ => read(argument, |text| finish(parse(text)?)),
    }
}

impl Source {
    pub(super) fn read(argument: &Path) -> Result<Self, Error> {
        read(argument, |text| {
            let shared = match Kind::of(text)? {
                Kind::Position => return Ok(Self::Position(Box::new(text.parse()?))),
                Kind::Board => return Ok(Self::Board(text.parse()?)),
                Kind::Diagram => Shared::Diagram(Box::new(text.parse()?)),
                kind if crate::text::ron_file::is_ron(text) => {
                    return Err(Error::new(format!("this is a {}, and no position", kind.name())));
                }
                _ => link::read(text)?,
            };
            match shared {
                Shared::Fumen(fumen) => Ok(Self::Fumen(fumen)),
                Shared::Diagram(diagram) => Ok(Self::Diagram(diagram)),
                Shared::Replay(_) => Err(Error::new("this is a replay, and no position")),
            }
        })
    }

    /// The mode to use for this source when `--mode` is not given.
    pub(super) fn mode(&self, usual: Mode) -> Mode {
        let mut modes = [usual.clone(), Diagram::usual_mode()]
            .into_iter()
            .chain(Mode::built_in().iter().cloned());
        match self {
            Self::Fumen(_) => Diagram::usual_mode(),
            Self::Diagram(diagram) => diagram.mode().clone(),
            Self::Position(position) => {
                modes.find(|mode| position.check(mode).is_ok()).unwrap_or(usual)
            }
            Self::Board(stack) => {
                modes.find(|mode| mode.empty_board().with_stack(stack).is_ok()).unwrap_or(usual)
            }
        }
    }

    /// `page` counts from 0, and defaults to the page that a diagram was saved on. A page's piece
    /// starts the queue, unless the caller `has_other_queue`: then it is locked into the board.
    pub(super) fn diagram(
        self,
        page: Option<usize>,
        mode: &Mode,
        has_other_queue: bool,
    ) -> Result<Diagram, Error> {
        match self {
            Self::Fumen(fumen) => {
                let page = page.unwrap_or(0);
                let (mut diagram, shown) =
                    (Diagram::of_page(&fumen, page, mode)?, &fumen.pages()[page]);
                if has_other_queue && shown.piece().is_some() && shown.locks() {
                    diagram.position = fumen.position_with_piece(page, mode)?;
                }
                Ok(diagram)
            }
            Self::Diagram(diagram) => {
                let open = page.map_or(Ok((*diagram).clone()), |page| diagram.turned_to(page))?;
                let open = if has_other_queue { open.with_piece_locked() } else { open };
                if open.mode() == mode { Ok(open) } else { open.wholly_in_mode(mode) }
            }
            _ if page > Some(0) => {
                Err(Error::new("only a fumen or a diagram has more than one page"))
            }
            Self::Position(position) => Diagram::of_position(mode, *position),
            Self::Board(stack) => {
                Diagram::of_position(mode, Position::new(mode.empty_board().with_stack(&stack)?))
            }
        }
    }
}
