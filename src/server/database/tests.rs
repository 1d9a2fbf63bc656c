//! Tests that control the clock or the migrations. `tests/online` has the rest, on both databases.

use super::*;
use crate::{
    Mode, Random, Session, Setup, formats::unrated::RatedMatch, protocol::Search,
    server::hub::Contender,
};

fn memory() -> Connection {
    let mut db = Location::File(":memory:".into()).connect().unwrap();
    db.migrate(migrations::ALL).unwrap();
    db
}

#[test]
fn a_migration_is_run_once_keeps_the_rows_and_is_undone_whole_if_it_fails() {
    let mut db = memory();
    db.claim("al", "secret").unwrap();
    let with = |next: &[&'static str]| [migrations::ALL, next].concat();
    let (good, bad) =
        ("ALTER TABLE players ADD motto TEXT NOT NULL DEFAULT 'hi'", "DROP TABLE nothing");
    assert!(db.transaction(|db| db.migrate(&with(&[good, bad]))).is_err());
    assert!(db.rows("SELECT motto FROM players", &[]).is_err());
    let ids = [(); 2].map(|()| db.transaction(|db| db.migrate(&with(&[good]))).unwrap());
    assert_eq!((&ids[0].0, ids[0].1 + 1), (&ids[1].0, ids[1].1));
    assert_eq!(
        db.row("SELECT name || motto FROM players", &[]).unwrap().unwrap().text(0).unwrap(),
        "alhi"
    );
    assert!(db.migrate(migrations::ALL).unwrap_err().error.contains("newer Polyfall"));
}

#[test]
fn a_rank_is_one_more_than_the_keys_below_it_at_every_magnitude() {
    let (mut db, board, mut random) = (memory(), Board::of_daily(0, false), Random::new(1));
    let mut draw = || {
        let bits = random.below(48) + 1;
        ((random.below(1 << 24) as u64) << 24 | random.below(1 << 24) as u64) >> (48 - bits)
    };
    let mut keys = Vec::from_iter((0..600).map(|_| draw()));
    keys.iter().for_each(|&key| db.count_in(&board, key).unwrap());
    keys.drain(..200).for_each(|key| db.count_out(&board, key).unwrap());
    for key in keys.iter().copied().chain([0, (1 << 48) - 1]) {
        assert_eq!(
            db.rank(&board, key),
            Ok(1 + keys.iter().filter(|&&other| other < key).count() as u64)
        );
    }
    assert_eq!(db.players_on(&board), Ok(400));
    keys.iter().for_each(|&key| db.count_out(&board, key).unwrap());
    assert_eq!(db.number("SELECT COUNT(*) FROM tallies", &[]), Ok(0));
}

#[test]
fn the_nearest_rating_is_paired_once_both_have_waited_long_enough_and_only_while_they_ask() {
    let (mut db, start) = (memory(), system_time());
    let players = [("low", 1200.0), ("mid", 1500.0), ("high", 1740.0)].map(|(name, rating)| {
        let player = db.claim(name, name).unwrap();
        db.run("INSERT INTO ratings VALUES ($1, $2, 50, 0.06, $3)", &[&player.id, &rating, &start])
            .unwrap();
        player
    });
    let mut ask = |player: usize, ms: u64| {
        let (search, mut names) = (Search { id: 1, key: player.to_string() }, None);
        let make_room = |_: &mut Connection, pair: [Contender; 2]| {
            names = Some(pair.map(|contender| contender.name));
            Ok("r".parse()?)
        };
        db.search(&players[player], &search, start + ms, make_room).unwrap();
        names
    };
    assert_eq!([ask(0, 0), ask(2, 0), ask(1, 0), ask(2, 2000), ask(1, 2900)], [const { None }; 5]);
    // By now all ratings are within range, but the other players have stopped searching.
    assert_eq!([ask(1, 9000), ask(0, 12_000), ask(2, 12_000)], [const { None }; 3]);
    assert_eq!(ask(1, 12_001).unwrap(), ["high", "mid"]);
}

#[test]
fn a_match_that_is_stored_twice_counts_once_and_idle_weeks_make_a_rating_less_sure() {
    let mut db = memory();
    let players = ["al", "bo"].map(|name| db.claim(name, name).unwrap().id);
    let replay = Session::new(&Setup::new(&Mode::default(), 1).versus()).replay().clone();
    let played = RatedMatch { id: 1, players, winner: Some(1), replay };
    assert_eq!([db.rate(&played, 0), db.rate(&played, 0)], [const { Ok(Some([1338, 1662])) }; 2]);
    let [now, later] =
        [0, 365 * DAY_MS].map(|ms| db.glicko(players[0], system_time() + ms).unwrap());
    assert_eq!([now, later].map(|rating| rating.deviation.round()), [290.0, 300.0]);
}

#[test]
fn the_table_of_ratings_follows_falls_ties_and_bans_from_page_to_page() {
    let mut db = memory();
    let [al, bo, cy, di] = ["al", "bo", "cy", "di"].map(|name| db.claim(name, name).unwrap());
    let replay = Session::new(&Setup::new(&Mode::default(), 1).versus()).replay().clone();
    let play = |db: &mut Connection, id, players, winner| {
        db.rate(&RatedMatch { id, players, winner, replay: replay.clone() }, 0).unwrap()
    };
    let table = |db: &mut Connection| {
        let (mut request, mut rows) = (PageRequest { after: None, limit: 1, player: None }, vec![]);
        while rows.is_empty() || request.after.is_some() {
            let page = db.page(&Board::of_ratings(), &request).unwrap();
            rows.extend(page.entries.iter().map(|entry| (entry.rank, entry.value)));
            request.after = page.next;
        }
        rows
    };
    play(&mut db, 1, [al.id, bo.id], Some(0));
    play(&mut db, 2, [cy.id, di.id], None);
    assert_eq!(table(&mut db), [(1, 1662), (2, 1500), (2, 1500), (4, 1338)]);
    let [fallen, risen] = play(&mut db, 3, [al.id, bo.id], Some(1)).unwrap();
    db.set_banned(&bo, true).unwrap();
    assert_eq!(table(&mut db), [(1, 1500), (1, 1500), (3, fallen)]);
    db.set_banned(&bo, false).unwrap();
    db.delete_player(&cy).unwrap();
    assert_eq!(table(&mut db), [(1, risen), (2, 1500), (3, fallen)]);
}

#[test]
fn each_day_of_the_week_has_a_built_in_mode_of_its_own() {
    let modes = std::collections::BTreeSet::from_iter((0..7).map(daily_mode));
    assert_eq!(modes.iter().filter(|name| Mode::named(name).is_ok()).count(), 7);
    // The fifth day of 1970 was a Monday.
    assert_eq!(daily_mode(4), "sprint");
}

#[test]
fn sqlite_syncs_past_the_drives_cache() {
    assert_eq!(
        ["fullfsync", "synchronous"].map(|name| memory().number(&format!("PRAGMA {name}"), &[])),
        [Ok(1), Ok(2)]
    );
}

#[test]
fn no_deleted_name_is_left_in_any_page_however_the_rows_have_moved() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Random::new(1));
    let database = Database::open(Location::in_folder(folder.path())).unwrap();
    let names =
        Vec::from_iter((0..5000).map(|turn| format!("~{:06x}{turn:04}~", random.below(1 << 24))));
    database.write(|db| names.iter().try_for_each(|name| db.claim(name, name).map(drop))).unwrap();
    let delete = |db: &mut Connection, name: &String| {
        db.player_named(name).and_then(|player| db.delete_player(&player))
    };
    database.erase(|db| names.iter().step_by(2).try_for_each(|name| delete(db, name))).unwrap();
    let files = std::fs::read_dir(folder.path()).unwrap().flatten();
    let files = files.filter(|file| !file.file_name().to_string_lossy().ends_with("-shm"));
    let bytes = Vec::from_iter(files.flat_map(|file| std::fs::read(file.path()).unwrap()));
    let found =
        std::collections::HashSet::<_>::from_iter(bytes.windows(12).filter(|text| text[0] == b'~'));
    for (turn, name) in names.iter().enumerate() {
        assert_eq!(found.contains(name.as_bytes()), turn % 2 == 1, "{name}");
    }
}
