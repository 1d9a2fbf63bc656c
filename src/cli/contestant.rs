//! A bot named on the command line of `bot`, `match` or `ranked`.

use std::{path::Path, time::Duration};

use super::game_options::weights;
use crate::{
    Game, Setup,
    bot::{Opponent, Strength, View, Weights},
    tbp::{self, Guest},
    text::{Error, quoted},
};

/// How long an outside bot thinks about a move, unless `--think-ms` says otherwise.
pub(super) const DEFAULT_THINK_MS: u64 = 20;

pub(super) enum Contestant<'a> {
    /// A built-in bot, with any weights given for it and the name or file that they came from.
    BuiltIn(&'static Strength, Option<(Weights, &'a Path)>),
    Outside(&'a str),
}

impl<'a> Contestant<'a> {
    /// Parses `STRENGTH`, `STRENGTH:WEIGHTS` or `tbp:COMMAND`. The first form uses `usual_weights`.
    pub(super) fn named(name: &'a str, usual_weights: Option<&'a Path>) -> Result<Self, Error> {
        if let Some(command_line) = name.strip_prefix(tbp::PREFIX) {
            return Ok(Self::Outside(command_line));
        }
        let (strength, source) = match name.split_once(':') {
            Some((strength, own)) => (strength, Some(Path::new(own))),
            None => (name, usual_weights),
        };
        let strength = Strength::named(strength)?;
        let weights = source.map(|source| weights(source).map(|weights| (weights, source)));
        Ok(Self::BuiltIn(strength, weights.transpose()?))
    }

    pub(super) fn file(&self) -> Option<&'a Path> {
        if let Self::BuiltIn(_, Some((_, source))) = self { Some(source) } else { None }
    }

    /// Makes the bot for one game. An outside bot is started now, and gets `think` for each move.
    pub(super) fn seat(&self, setup: &Setup, think: Duration) -> Result<Seated, Error> {
        match self {
            Self::BuiltIn(strength, weights) => {
                let weights = weights.iter().map(|(weights, _)| weights.clone());
                Ok(Seated::BuiltIn(
                    weights.fold(Opponent::new(strength), Opponent::with_weights).into(),
                ))
            }
            Self::Outside(command_line) => {
                let mut guest = Guest::new(command_line, think);
                let started =
                    View::of(&Game::start(setup)).map_or(Ok(()), |view| guest.start(&view));
                let name = format!("{}{command_line}", tbp::PREFIX);
                started
                    .map_err(|cause| Error::new(format!("the bot {} {cause}", quoted(&name))))?;
                Ok(Seated::Outside(guest.into()))
            }
        }
    }
}

pub(super) enum Seated {
    BuiltIn(Box<Opponent>),
    Outside(Box<Guest>),
}
