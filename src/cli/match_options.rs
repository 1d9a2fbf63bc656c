use crate::{MatchRules, Targeting, text::Error};

/// The flags that say who plays against whom.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct MatchOptions {
    /// Each player's team, from 1, such as 1,1,2,2 [default: everyone for themselves]
    #[arg(long, value_name = "N,N,…", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=MatchRules::MAX_SEATS as i64))]
    teams: Vec<u8>,
    /// Where attacks go: even, random, payback, knockout or all [default: even]
    #[arg(long, value_name = "NAME")]
    targeting: Option<Targeting>,
}

impl MatchOptions {
    pub(super) fn for_players(&self, players: usize) -> Result<MatchRules, Error> {
        MatchRules::check_seats(players)?;
        let rules = match self.teams.len() {
            0 => MatchRules::free_for_all(players),
            listed if listed == players => MatchRules::teams(&Vec::from_iter(
                self.teams.iter().map(|&team| usize::from(team - 1)),
            )),
            listed => {
                Err(Error::new(format!("--teams lists {listed} players, but there are {players}")))
            }
        };
        Ok(rules?.with_targeting(self.targeting.unwrap_or_default()))
    }
}
