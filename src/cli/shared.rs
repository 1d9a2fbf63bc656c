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
    study::{Diagram, Fumen, Picture},
    text::Error,
};

/// What `--position` names.
#[derive(Clone)]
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

/// The replay in a text, which may be a link.
fn parse_replay(text: &str) -> Result<Replay, Error> {
    match Kind::is_link(text).then(|| link::read(text)).transpose()? {
        Some(Shared::Replay(replay)) => Ok(*replay),
        Some(_) => Err(Error::new("this is a position, and no replay")),
        None => text.parse::<Replay>(),
    }
}

/// The replay on a server that the argument is a link to, if it is one.
fn fetch_replay(argument: &Path) -> Option<Result<Replay, Error>> {
    let link = argument.to_str().filter(|text| text.contains("://") && !argument.exists())?;
    let Link { server, replay, .. } = link.parse().ok()?;
    Some(
        pollster::block_on(Api { server, store: Store::new(None) }.replay(replay?))
            .map_err(Error::from),
    )
}

/// One player's game, counted from 1, or else the whole replay.
fn game_of(replay: Replay, player: Option<u8>) -> Result<Replay, Error> {
    let Some(player) = player else { return Ok(replay) };
    let players = replay.setup().players();
    let absent = || Error::new(format!("there is no player {player}, but only {players}"));
    replay.alone(usize::from(player) - 1).ok_or_else(absent)
}

/// Reads a replay and passes it to `then`, so that the errors of `then` name the file too.
pub(super) fn replay<T>(
    argument: &Path,
    player: Option<u8>,
    then: impl FnOnce(Replay) -> Result<T, Error>,
) -> Result<T, Error> {
    match fetch_replay(argument) {
        Some(replay) => then(game_of(replay?, player)?),
        None => read(argument, |text| then(game_of(parse_replay(text)?, player)?)),
    }
}

/// A picture for each page of a position, or for each piece of a replay.
pub(super) fn pictures(argument: &Path, player: Option<u8>) -> Result<Vec<Picture>, Error> {
    let of_replay = |replay| Picture::of_replay(&game_of(replay, player)?);
    if let Some(replay) = fetch_replay(argument) {
        return of_replay(replay?);
    }
    read(argument, |text| {
        let is_replay = match Kind::of(text) {
            Ok(Kind::Replay) => true,
            _ => Kind::is_link(text) && matches!(link::read(text)?, Shared::Replay(_)),
        };
        if is_replay {
            return of_replay(parse_replay(text)?);
        }
        let source = Source::parse_marked(text)?;
        let mode = source.mode(Diagram::usual_mode());
        Picture::of_pages(&source.all_pages(&mode)?)
    })
}

impl Source {
    pub(super) fn read(argument: &Path) -> Result<Self, Error> {
        read(argument, Self::parse)
    }

    pub(super) fn read_marked(argument: &Path) -> Result<Self, Error> {
        read(argument, Self::parse_marked)
    }

    /// Also reads solution-finder's field for a setup, in which `*` must be filled, and `.` and `+`
    /// may be. They become the colours of I and O.
    fn parse_marked(text: &str) -> Result<Self, Error> {
        let is_row = |line: &str| line.trim().chars().all(|mark| "*.+_Xx".contains(mark));
        if !text.lines().any(|line| is_row(line) && line.contains('*')) {
            return Self::parse(text);
        }
        // Its comments start with `#`.
        let rows = text.lines().map(|line| line.split('#').next().unwrap_or(line));
        let coloured = Vec::from_iter(rows).join("\n").replace('*', "I").replace(['.', '+'], "O");
        Ok(Self::Board(coloured.parse()?))
    }

    fn parse(text: &str) -> Result<Self, Error> {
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
    }

    /// A diagram with every page.
    pub(super) fn all_pages(self, mode: &Mode) -> Result<Diagram, Error> {
        match self {
            Self::Fumen(fumen) => Diagram::of_fumen(fumen, mode),
            other => other.diagram(None, mode, false),
        }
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
