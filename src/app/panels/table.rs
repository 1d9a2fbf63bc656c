use crate::{
    app::{
        Screen,
        local::{Local, Stage},
        names,
        online::Online,
    },
    client::Status,
    game::Game,
    input::KeyProfile,
    versus::Standings,
};

/// A game as the panels show it, whether played here, played online or watched.
pub(in crate::app) struct Table<'a> {
    pub game: &'a Game,
    pub side: usize,
    /// Its player's place in the standings.
    pub rank: usize,
    /// Its player's, or for a game alone its mode's.
    pub name: String,
    /// Whether it is the game on this machine, which may have hints and files.
    pub is_local: bool,
    /// Whether its name stands out: for the team of the board that is shown large, or in a result the winner.
    pub is_highlighted: bool,
    /// Until play starts, the first piece waits among the previews and nothing is counted.
    pub has_begun: bool,
    /// In a series: so many, of so many needed.
    pub wins: Option<(u32, u32)>,
    pub faults: Option<u32>,
    /// Whose keys play it, if a person here does.
    pub keys: Option<KeyProfile>,
    /// Its player's ping, or what has become of their connection.
    pub line: Option<String>,
}

impl<'a> Table<'a> {
    /// One for each game that shows.
    pub(in crate::app) fn all(screen: &'a Screen) -> Vec<Self> {
        let (games, standings) = (screen.games(), Standings::of(screen.games()));
        let team_of = |side| games[0].setup().match_rules().and_then(|rules| rules.team_of(side));
        let featured = screen.featured_seats()[0];
        let table = |(side, game): (usize, &'a Game)| {
            let table = Self {
                game,
                side,
                rank: standings.places()[side],
                name: String::new(),
                is_local: false,
                is_highlighted: team_of(side) == team_of(featured),
                has_begun: true,
                wins: None,
                faults: None,
                keys: None,
                line: None,
            };
            let table = match screen {
                Screen::Local(local) | Screen::Home(_, local) => table.played_here(local),
                Screen::Online(online, _) => table.played_online(online),
                Screen::Editor(_) => table,
                Screen::Replay(viewer, _) => {
                    table.called(viewer.session.replay().names().get(side))
                }
            };
            if games.len() > 1 { table } else { Self { name: names::mode(game.mode()), ..table } }
        };
        games.iter().enumerate().map(table).collect()
    }

    /// The replay that the game on screen races, if any.
    pub(in crate::app) fn of_ghost(screen: &'a Screen) -> Option<Self> {
        let Screen::Local(local) = screen else { return None };
        let (name, game) =
            (local.config.ghost.as_ref()?.name(), local.round.ghost.as_ref()?.game());
        let own = Self::all(screen).pop()?;
        Some(Self { game, side: 1, name, is_local: false, faults: None, keys: None, ..own })
    }

    fn called(self, name: Option<&String>) -> Self {
        let rules = self.game.setup().match_rules();
        let team = rules.and_then(|rules| {
            rules.team_of(self.side).filter(|&team| rules.members(team).count() > 1)
        });
        let name = name.cloned().unwrap_or_else(|| names::player(self.side));
        Self { name: team.map_or(name.clone(), |team| names::in_team(&name, team)), ..self }
    }

    fn played_here(self, local: &Local) -> Self {
        let config = &local.config;
        Self {
            name: config.full_name(self.side),
            is_local: true,
            has_begun: matches!(local.round.stage, Stage::Running | Stage::Over),
            wins: config
                .is_match()
                .then(|| (local.series.wins(config.team_of(self.side)), config.first_to)),
            faults: local.round.faults_of(self.side),
            keys: local
                .round
                .humans()
                .find(|(seat, _)| *seat == self.side)
                .map(|(_, profile)| profile),
            ..self
        }
    }

    fn played_online(self, online: &Online) -> Self {
        let (Some(room), Some(play)) = (online.room(), online.play()) else { return self };
        let (entrant, is_own) = (&play.seats[self.side], play.own_seat() == Some(self.side));
        let (member, first_to) = (room.state.member(entrant.member), room.state.settings.first_to);
        let line = match member {
            _ if is_own && online.client().status != Status::Online => Some(tr!("away").into()),
            None => Some(tr!("has-left").into()),
            Some(member) if !member.connected => Some(tr!("away").into()),
            Some(member) => room
                .ping_of(member.id)
                .filter(|_| !member.bot)
                .map(crate::app::format::milliseconds),
        };
        let rating = member.and_then(|member| member.rating).filter(|_| room.state.rated);
        let name =
            rating.map_or(entrant.name.clone(), |rating| format!("{} ({rating})", entrant.name));
        Self {
            has_begun: play.has_begun(online.connection.now()),
            wins: (first_to > 1).then(|| (play.wins(self.side), first_to)),
            faults: is_own.then(|| online.key_count.faults()),
            keys: is_own.then_some(KeyProfile::Solo),
            line,
            ..self.called(Some(&name))
        }
    }
}
