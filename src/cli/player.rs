//! `polyfall player`: shows, moves, exports or deletes the player's account on a server.

use std::io::{IsTerminal as _, stdin};

use pollster::block_on;
use serde_json::json;

use super::output::{CliResult, Output, print_note, ranked_figure};
use crate::{
    client::Api,
    formats::Identity,
    protocol::Address,
    store::Store,
    text::{Error, printable, quoted},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The server's address
    url: Address,
    /// Show the profile of this name of yours, with the code that carries it to another device
    /// [default: the only one that you have there]
    #[arg(long)]
    name: Option<String>,
    /// Become the player whose code this is
    #[arg(long, conflicts_with = "name")]
    code: Option<String>,
    /// Print all that the server keeps of you, as JSON
    #[arg(long)]
    export: bool,
    /// Delete all that for good, and free the name
    #[arg(long, conflicts_with = "export")]
    delete: bool,
    /// Delete without asking
    #[arg(long, requires = "delete")]
    yes: bool,
}

/// Fails unless `--yes` was given, or the person at the terminal agrees.
pub(super) fn confirm_deletion(name: &str, is_confirmed: bool) -> Result<(), Error> {
    let (loss, mut answer) = (format!("{} and all their results", quoted(name)), String::new());
    if is_confirmed {
        return Ok(());
    } else if !stdin().is_terminal() {
        return Err(Error::new(format!("this would delete {loss} for good; add --yes to do so")));
    }
    print_note(format_args!("Delete {loss} for good? [y/N]"));
    _ = stdin().read_line(&mut answer);
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => Err(Error::new("nothing is deleted")),
    }
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let api = Api { server: self.url, store: store.clone() };
        let entered = self.code.map(|code| block_on(api.enter_code(&code))).transpose()?;
        let name = entered.or(self.name).map_or_else(|| only_name(&api), Ok)?;
        let player = block_on(api.sign_in_if_known(&name))?.ok_or_else(|| {
            Error::new(format!("this folder has no code for {} on that server", quoted(&name)))
        })?;
        if self.export {
            return Output { json: false }.print(&json!({}), &block_on(player.export())?);
        } else if self.delete {
            confirm_deletion(&name, self.yes)?;
            block_on(player.delete())?;
            return output
                .print(&json!({ "deleted": name }), &printable(&format!("{name} is deleted")));
        }
        let profile = block_on(player.profile())?;
        let mut lines =
            vec![format!("name     {}", profile.name), format!("code     {}", player.code())];
        lines.extend(profile.banned.then(|| "banned".into()));
        lines.extend(profile.rating.iter().map(|rating| {
            format!(
                "rating   {}, rank {}; {} won, {} lost",
                rating.value, rating.rank, profile.wins, profile.losses
            )
        }));
        lines.extend(profile.bests.iter().map(|best| {
            let kind = if best.bot { ", bots" } else { "" };
            format!(
                "rank {:<3} {}, {}{kind}: {}",
                best.rank,
                best.mode,
                best.difficulty,
                ranked_figure(&best.mode, best.value)
            )
        }));
        lines.extend((profile.dailies > 0).then(|| format!("dailies  {}", profile.dailies)));
        let mut json = json!(profile);
        json["code"] = player.code().into();
        output.print(&json, &Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n"))
    }
}

fn only_name(api: &Api) -> Result<String, Error> {
    let accounts = Identity::load(&api.store)?.on(&block_on(api.about())?.id);
    match &accounts[..] {
        [account] => Ok(account.name.clone()),
        [] => Err(Error::new("this folder has no name on that server; --code takes one up")),
        several => {
            let names =
                Vec::from_iter(several.iter().map(|account| quoted(&account.name))).join(", ");
            Err(Error::new(format!("this folder has {names} on that server; choose with --name")))
        }
    }
}
