//! An unsent game is discarded only when the server accepts or rejects it.

use std::path::PathBuf;

use tempfile::TempDir;

use crate::{Database, Server, eventually, start};

struct Home {
    folder: TempDir,
    server: Server,
    database: Database,
}

impl Home {
    /// Starts with a finished game of al's that has not been sent.
    fn with_unsent_game() -> Self {
        let database = Database::sqlite();
        let home =
            Self { folder: tempfile::tempdir().unwrap(), server: Server::on(&database), database };
        let _bot = home.play("al", 100);
        eventually(|| (home.unsent() == 1).then_some(()));
        home.database.age_tickets(3_600_000);
        home
    }

    fn play(&self, name: &str, pieces: u32) -> crate::Running {
        let flags = format!("--name {name} --bot easy --mode zen --max-pieces {pieces} --json");
        start(&self.folder, &format!("ranked {} {flags}", self.server.address))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn unsent(&self) -> usize {
        let files = std::fs::read_dir(self.file("unsent")).into_iter().flatten().flatten();
        files.filter(|file| file.path().extension().is_some()).count()
    }

    fn admin(&self, task: &str) {
        self.server.run(&format!("admin {task} {} --json", self.database.flag())).finish().unwrap();
    }

    /// Plays as `name`, which first submits unsent games. Returns how many are still unsent, and
    /// how many copies of al's game the server has.
    fn send_as(&self, name: &str) -> (usize, i64) {
        self.play(name, 1).finish().unwrap();
        (self.unsent(), self.database.number("SELECT COUNT(*) FROM results WHERE value > 5"))
    }
}

#[test]
fn it_counts_after_its_player_is_renamed() {
    let home = Home::with_unsent_game();
    home.admin("rename al cy");
    assert_eq!(home.send_as("cy"), (0, 1));
}

#[test]
fn it_waits_while_its_code_is_missing_even_if_another_has_taken_the_name() {
    let home = Home::with_unsent_game();
    std::fs::rename(home.file("identity.ron"), home.file("elsewhere")).unwrap();
    assert_eq!(home.send_as("bo"), (1, 0));
    home.admin("rename al cy");
    assert_eq!(home.send_as("al"), (1, 0));
    std::fs::rename(home.file("elsewhere"), home.file("identity.ron")).unwrap();
    assert_eq!(home.send_as("cy"), (0, 1));
}

#[test]
fn it_waits_through_a_ban_and_goes_with_its_player() {
    let home = Home::with_unsent_game();
    home.admin("ban al");
    assert_eq!(home.send_as("bo"), (1, 0));
    home.admin("delete al --yes");
    assert_eq!(home.send_as("bo"), (0, 0));
}
