//! An external bot, as a player in one of our games.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use super::{
    any_mode, check_mode,
    messages::{FromBot, Move, Randomizer, ToBot, WAITING_ROWS},
    position,
    process::Process,
};
use crate::{
    Placement, Position, RandomizerKind, RotationSystem, Tetromino,
    bot::{Bot, Choice, Generator, Thought, View, think_through},
    protocol::{MAX_NAME, plain_line},
};

const START_TIMEOUT: Duration = Duration::from_secs(5);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);
/// In the extension, a bot may load a model once it has seen its first turn.
const LOAD_TIMEOUT: Duration = Duration::from_secs(60);

/// An external bot for one game. Its program starts when it first has to move.
pub(crate) struct Guest {
    command_line: String,
    think: Duration,
    /// Another thread sets this to stop waiting for it.
    pub(super) is_cancelled: Arc<AtomicBool>,
    process: Option<Process>,
    /// What it calls itself.
    pub(crate) name: Option<String>,
    /// Whether it supports the `waiting_rows` extension.
    sees_waiting_rows: bool,
    /// Set if the bot supports the `any_mode` extension.
    offer: Option<Offer>,
    /// The position as the bot knows it.
    told: Option<Position>,
    /// Every piece shown so far, from which a player could tell what is left in the bag.
    shown: Vec<Tetromino>,
    thinking_since: Instant,
    /// Whether it has let the other players start to think in this turn.
    has_yielded: bool,
    /// Why it forfeits, once it has broken the rules.
    failure: Option<String>,
}

/// The moves that a bot picks from.
struct Offer {
    generator: Generator,
    choices: Vec<Choice>,
    patience: Duration,
}

impl Offer {
    fn picked(&mut self, process: &Process, think: Duration) -> Result<Option<Choice>, String> {
        if self.choices.is_empty() {
            return Ok(None);
        }
        let patience = think + std::mem::replace(&mut self.patience, ANSWER_TIMEOUT);
        let index = process.expect("choice", patience, |message| match message {
            FromBot::Choice { index } => Some(index),
            _ => None,
        })?;
        let cheated = || format!("cheated: it chose move {index} of {}", self.choices.len());
        self.choices.get(index).copied().map(Some).ok_or_else(cheated)
    }
}

impl Guest {
    pub(crate) fn new(command_line: &str, think: Duration) -> Self {
        Self {
            command_line: command_line.into(),
            think,
            is_cancelled: Arc::default(),
            process: None,
            name: None,
            sees_waiting_rows: false,
            offer: None,
            told: None,
            shown: Vec::new(),
            thinking_since: Instant::now(),
            has_yielded: false,
            failure: None,
        }
    }

    /// Starts the program now, so that its start-up is nobody's thinking time.
    ///
    /// Fails if the program cannot be run, or cannot play this mode. A bot that misbehaves forfeits
    /// instead.
    pub(crate) fn start(&mut self, view: &View) -> Result<(), String> {
        let process = Process::start(&self.command_line, Arc::clone(&self.is_cancelled))?;
        let info = process.expect("info", START_TIMEOUT, |message| match message {
            FromBot::Info { name, features, .. } => Some((name, features)),
            _ => None,
        });
        let speaks_any_mode = info.map(|(name, features)| {
            let name = String::from_iter(plain_line(&name).chars().take(MAX_NAME));
            self.name = Some(name).filter(|name| !name.is_empty());
            self.sees_waiting_rows = features.contains(&WAITING_ROWS.into());
            features.contains(&any_mode::FEATURE.into())
        });
        if speaks_any_mode == Ok(true) {
            process.send(&any_mode::rules(view));
            let generator = Generator::new(view.mode());
            self.offer = Some(Offer { generator, choices: Vec::new(), patience: LOAD_TIMEOUT });
        } else if speaks_any_mode == Ok(false) {
            check_mode(view.mode()).map_err(|error| error.to_string())?;
            let randomizer = deals_bags_of_seven(view).then(|| "seven_bag".into());
            process.send(&ToBot::Rules { randomizer });
        }
        let is_ready = |message| matches!(message, FromBot::Ready).then_some(());
        self.failure =
            speaks_any_mode.and_then(|_| process.expect("ready", START_TIMEOUT, is_ready)).err();
        self.process = Some(process);
        Ok(())
    }

    fn send(&self, message: &ToBot) {
        self.process.iter().for_each(|process| process.send(message));
    }

    fn bag(&self) -> Randomizer {
        let drawn = &self.shown[self.shown.len() / 7 * 7..];
        Randomizer::SevenBag {
            bag_state: Tetromino::ALL.into_iter().filter(|kind| !drawn.contains(kind)).collect(),
        }
    }
}

fn deals_bags_of_seven(view: &View) -> bool {
    view.mode().randomizer() == RandomizerKind::Bag
        && view.seen_of_piece_file().is_none()
        && view.groups().map(|(count, group)| (count, group.len())).eq([(7, 7)])
}

fn suggestions(process: &Process) -> Result<Vec<Move>, String> {
    process.send(&ToBot::Suggest);
    process.expect("suggestion", ANSWER_TIMEOUT, |message| match message {
        FromBot::Suggestion { moves } => Some(moves),
        _ => None,
    })
}

fn choice_of(view: &View, suggested: &Move) -> Option<Choice> {
    let hold = view.piece().flat().as_tetromino() != Some(suggested.location.piece);
    let placement = suggested.placement(view.mode())?;
    Some(if hold { Choice::hold_and_place(placement) } else { Choice::place(placement) })
}

/// The choice that a move stands for, if ordinary commands can carry it out.
fn reachable(view: &View, suggested: &Move) -> Option<Choice> {
    choice_of(view, suggested).filter(|choice| view.can_carry_out(choice))
}

/// A bot that knows only SRS may pick a move that this mode's kicks miss. Drop the piece from above
/// instead.
fn nearest(view: &View, suggested: &Move) -> Option<Choice> {
    let mut choice = choice_of(view, suggested)
        .filter(|_| view.mode().rotation_system() != RotationSystem::Srs)?;
    choice.placement =
        Placement::dropped(view.board(), choice.placement.shape(), choice.placement.column())?;
    view.can_carry_out(&choice).then_some(choice)
}

impl Bot for Guest {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        self.failure = self.failure.take().or_else(|| self.tell(view).err());
        self.has_yielded = false;
    }

    fn keep_thinking(&mut self, view: &View, _has_time: &dyn Fn() -> bool) -> Thought {
        if self.failure.is_none() && !std::mem::replace(&mut self.has_yielded, true) {
            return Thought::Unfinished;
        }
        let answer = self.failure.clone().map_or_else(|| self.answer(view), Err);
        self.failure = answer.as_ref().err().cloned();
        answer.map_or_else(Thought::Forfeit, Thought::Done)
    }
}

impl Guest {
    fn tell(&mut self, view: &View) -> Result<(), String> {
        if self.process.is_none() {
            self.start(view)?;
            self.failure.clone().map_or(Ok(()), Err)?;
        }
        if let (Some(offer), Some(process)) = (&mut self.offer, &self.process) {
            offer.choices = offer.generator.choices(view).into();
            if !offer.choices.is_empty() {
                process.send(&any_mode::turn(view, &offer.choices, self.think));
            }
            return Ok(());
        }
        let position = position::visible_position(view);
        let newly_shown = (view.statistics().pieces as usize + view.previews().len())
            .saturating_sub(self.shown.len());
        let in_sight = 1 + view.previews().len();
        self.shown.extend(position::pieces(&position).skip(in_sight.saturating_sub(newly_shown)));
        match self.told.as_ref().map(|told| position::pieces_added(told, &position)) {
            Some(Some(added)) => {
                added.into_iter().for_each(|piece| self.send(&ToBot::NewPiece { piece }))
            }
            // The protocol has no message for garbage, so the bot is restarted with the new
            // position.
            differs => {
                differs.iter().for_each(|_| self.send(&ToBot::Stop));
                let mut start = position::to_start(&position);
                start.randomizer = deals_bags_of_seven(view).then(|| self.bag());
                self.send(&ToBot::Start(start));
            }
        }
        if self.sees_waiting_rows && view.waiting_rows() > 0 {
            self.send(&ToBot::WaitingRows { rows: view.waiting_rows() });
        }
        (self.told, self.thinking_since) = (Some(position), Instant::now());
        Ok(())
    }

    fn answer(&mut self, view: &View) -> Result<Option<Choice>, String> {
        let Some(process) = &self.process else { return Ok(None) };
        if let Some(offer) = &mut self.offer {
            return offer.picked(process, self.think);
        }
        std::thread::sleep(self.think.saturating_sub(self.thinking_since.elapsed()));
        let (asked, mut moves) = (Instant::now(), suggestions(process)?);
        // Just after a start, an empty list means that the bot is not ready, and not that it gives
        // up.
        while moves.is_empty() && asked.elapsed() < ANSWER_TIMEOUT {
            std::thread::sleep(Duration::from_millis(5));
            moves = suggestions(process)?;
        }
        const MAX_TRIED: usize = 100;
        let Some((played, choice)) = moves
            .iter()
            .take(MAX_TRIED)
            .find_map(|played| Some((*played, reachable(view, played)?)))
        else {
            if let Some(choice) = moves.first().and_then(|meant| nearest(view, meant)) {
                return Ok(Some(choice));
            }
            return Err(if moves.is_empty() {
                "gave up: it suggested no move"
            } else {
                "cheated: none of its moves can be reached"
            }
            .into());
        };
        process.send(&ToBot::Play { played });
        self.told.as_mut().and_then(|told| position::play(told, view.mode(), &played));
        Ok(Some(choice))
    }
}
