use serde_json::json;

use crate::{
    Match,
    cli::output::{CliResult, Output},
};

/// A bot's letter: A for the first on the command line, then B, and so on.
pub(super) fn letter(bot: usize) -> char {
    char::from(b'A' + bot as u8)
}

/// The results of all games so far.
pub(super) struct Totals {
    bots: Vec<BotTotals>,
    games: u32,
    draws: u32,
    /// The games won by the first bot, with its share of each draw.
    first_points: f64,
    pub forfeits: Vec<String>,
}

#[derive(Clone, Copy, Default)]
struct BotTotals {
    wins: u32,
    places: u64,
    pieces: u64,
    rows_sent: u64,
}

impl Totals {
    pub(super) fn new(bots: usize) -> Self {
        let bots = vec![BotTotals::default(); bots];
        Self { bots, games: 0, draws: 0, first_points: 0.0, forfeits: Vec::new() }
    }

    /// `seating` has the bot in each seat.
    pub(super) fn add(&mut self, played: &Match, seating: &[usize]) {
        let standings = played.standings();
        let team_of = |seat| played.games()[0].setup().match_rules()?.team_of(seat);
        let leaders = (0..seating.len()).filter(|&seat| standings.places()[seat] == 1);
        let leading_teams = std::collections::BTreeSet::from_iter(leaders.map(team_of)).len();
        for ((&bot, game), &place) in seating.iter().zip(played.games()).zip(standings.places()) {
            let totals = &mut self.bots[bot];
            totals.wins += u32::from(place == 1 && standings.winner().is_some());
            totals.places += place as u64;
            totals.pieces += game.statistics().locked;
            totals.rows_sent += game.statistics().rows_sent;
            if (bot, place) == (0, 1) {
                self.first_points += 1.0 / leading_teams as f64;
            }
        }
        self.games += 1;
        self.draws += u32::from(standings.winner().is_none());
    }

    pub(super) fn score(&self) -> String {
        self.each(|bot| bot.wins.to_string()).join(" : ")
    }

    fn each<T>(&self, figure: impl Fn(&BotTotals) -> T) -> Vec<T> {
        self.bots.iter().map(figure).collect()
    }

    /// The first bot's share of the points, with its interval.
    fn share(&self) -> (f64, [f64; 2]) {
        let games = f64::from(self.games.max(1));
        (self.first_points / games, wilson_interval(self.first_points / games, games))
    }

    fn share_in_words(&self) -> String {
        let (share, [low, high]) = self.share();
        let [share, low, high] = [share, low, high].map(|figure| figure * 100.0);
        format!("A scores {share:.1}% (95% interval {low:.1} to {high:.1})")
    }

    /// `played_out` has the games in which no bot forfeited.
    pub(super) fn report(&self, played_out: &Self, names: &[String], output: Output) -> CliResult {
        let (games, (share, interval)) = (f64::from(self.games), self.share());
        let rates = self.each(|bot| bot.rows_sent as f64 / bot.pieces.max(1) as f64);
        let places = self.each(|bot| bot.places as f64 / games);
        let line = |(bot, name): (usize, &String)| {
            let place = if names.len() > 2 {
                format!("mean place {:.2}, ", places[bot])
            } else {
                String::new()
            };
            let (wins, rate) = (self.bots[bot].wins, rates[bot]);
            format!("{}  {wins} wins, {place}{rate:.3} rows a piece  ({name})\n", letter(bot))
        };
        let lines = String::from_iter(names.iter().enumerate().map(line));
        let mut text = format!("{lines}{} draws; {}", self.draws, self.share_in_words());
        if (1..self.games).contains(&played_out.games) {
            let (count, share) = (played_out.games, played_out.share_in_words());
            text += &format!("\nin the {count} games without a forfeit, {share}");
        }
        let json = json!({
            "wins": self.each(|bot| bot.wins), "draws": self.draws, "score": share, "interval95": interval,
            "pieces": self.each(|bot| bot.pieces), "rows_per_piece": rates, "forfeits": self.forfeits,
            "mean_place": places, "names": names,
            "played_out": { "games": played_out.games, "wins": played_out.each(|bot| bot.wins) },
        });
        output.print(&json, &text)
    }
}

/// The 95% interval of a share, which stays within 0 and 1 for a lopsided result.
fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let z = 1.96_f64;
    let centre = share + z * z / (2.0 * games);
    let spread = z * (share * (1.0 - share) / games + z * z / (4.0 * games * games)).sqrt();
    [centre - spread, centre + spread].map(|end| (end / (1.0 + z * z / games)).clamp(0.0, 1.0))
}
