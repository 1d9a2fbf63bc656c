use super::{Human, Seat, pilot::Pilot};
use crate::{bot::Strength, game::Setup, input::KeyProfile, rules::Mode, text::Error};

/// Who plays one side.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Player {
    Human,
    Bot(&'static Strength),
    /// A command line that the user has typed.
    #[cfg(not(target_arch = "wasm32"))]
    Outside(String),
}

impl Player {
    /// From a name that the user has given.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn named(name: &str, mode: &Mode) -> Result<Self, Error> {
        let player = name.strip_prefix(crate::tbp::PREFIX).map_or_else(
            || Self::built_in(name),
            |command_line| Ok(Self::Outside(command_line.into())),
        )?;
        player.objection_to(mode).map_or(Ok(player), Err)
    }

    /// Why it cannot play `mode`, if it cannot.
    #[cfg_attr(
        target_arch = "wasm32",
        expect(unused_variables, reason = "only outside bots are choosy")
    )]
    pub(in crate::app) fn objection_to(&self, mode: &Mode) -> Option<Error> {
        match self {
            Self::Human | Self::Bot(_) => None,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Outside(_) => crate::tbp::check_mode(mode).err(),
        }
    }

    /// From a name in a file or a link, which must never start a program.
    pub(in crate::app) fn built_in(name: &str) -> Result<Self, Error> {
        if name.eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else {
            Strength::named(name).map(Self::Bot)
        }
    }

    /// Our best bot stands in for an outside one.
    pub(super) fn saved_name(&self) -> String {
        match self {
            Self::Human => "human".into(),
            Self::Bot(strength) => strength.name.clone(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Outside(_) => Strength::best().name.clone(),
        }
    }
}

/// What is to be played, and by whom. They outlast each game.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct MatchConfig {
    pub setup: Setup,
    /// Whether each new game has the same pieces.
    pub keeps_seed: bool,
    /// One, or two in versus.
    pub players: Vec<Player>,
    pub first_to: u32,
    /// Whether the bot plays in the people's place.
    pub demo: bool,
}

impl MatchConfig {
    const VERSUS_COUNTDOWN_MS: u32 = 1500;

    /// A person alone, or two if the setup is for versus.
    pub(in crate::app) fn new(setup: Setup) -> Self {
        Self {
            players: vec![Player::Human; setup.players()],
            setup,
            keeps_seed: false,
            first_to: 2,
            demo: false,
        }
    }

    pub(in crate::app) fn versus(self, players: [Player; 2]) -> Self {
        Self { setup: self.setup.versus(), players: players.into(), ..self }
    }

    /// Who plays in versus: as now, or else a person and the weakest bot.
    pub(in crate::app) fn pair(&self) -> [Player; 2] {
        self.players.clone().try_into().unwrap_or([Player::Human, Player::Bot(&Strength::all()[0])])
    }

    /// The same for another game.
    pub(in crate::app) fn again(mut self) -> Self {
        if !self.keeps_seed {
            self.setup.seed = crate::app::clock::fresh_seed();
        }
        self
    }

    /// Whose keys are listened to.
    pub(in crate::app) fn profile(&self) -> &'static [KeyProfile] {
        if self.players == [Player::Human, Player::Human] {
            &KeyProfile::PAIR
        } else {
            &[KeyProfile::Solo]
        }
    }

    /// What a side is called on screen.
    pub(in crate::app) fn name(&self, side: usize) -> String {
        let name = match &self.players[side] {
            Player::Human if self.demo => "Demo".into(),
            Player::Human if self.profile().len() == 1 => "You".into(),
            Player::Human => return ["Left player", "Right player"][side].into(),
            Player::Bot(strength) => {
                format!("{} bot", crate::app::format::capitalised(&strength.name))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Player::Outside(_) => "Outside bot".into(),
        };
        if self.players.get(1) == self.players.first() {
            format!("{name} {}", side + 1)
        } else {
            name
        }
    }

    pub(super) fn countdown_ms(&self) -> u32 {
        self.setup.mode.rules().countdown_ms.max(if self.setup.versus {
            Self::VERSUS_COUNTDOWN_MS
        } else {
            0
        })
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        let seat = |(side, player): (usize, &Player)| match player {
            Player::Human if self.demo && self.setup.versus => {
                Seat::Bot(Box::new(Pilot::opponent(Strength::best(), side)))
            }
            Player::Human if self.demo => Seat::Bot(Box::new(Pilot::demo())),
            Player::Human => Seat::Human(Human::new(self.profile()[side % self.profile().len()])),
            Player::Bot(strength) => Seat::Bot(Box::new(Pilot::opponent(strength, side))),
            #[cfg(not(target_arch = "wasm32"))]
            Player::Outside(command_line) => Seat::Bot(Box::new(Pilot::outside(command_line))),
        };
        self.players.iter().enumerate().map(seat).collect()
    }
}
