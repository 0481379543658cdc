//! Nothing is lost when a server stops, or its disk fails.

use std::{fs, thread, time::Duration};

use ludo_store::{Folder, Saves};
use serde_json::{Value, json};

use crate::rig::{ARREST, ENDGAME, Rig, TWO, break_disk, eventually, game, is_over, mend_disk, play, steady};

fn decision(state: &Value) -> Value {
    let mut state = steady(state);
    state["ticket"].take();
    state
}

fn count(rig: &Rig, rows: &str) -> i64 {
    rig.database().query_one(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn guests_return_to_the_same_window_for_answers_under_a_new_ticket() {
    let mut rig = Rig::table("extreme", TWO, ARREST);
    let mut red = rig.sit("red");
    let mut yellow = rig.sit("yellow");
    red.until_offered("roll");
    red.act("play arrest yellow T21");
    yellow.until_offered("play nope");
    for _ in 0..2 {
        rig.restart();
        let back = rig.come_back(&yellow);
        assert_eq!(decision(&back.state), decision(&yellow.state));
        assert!(back.state["ticket"].as_u64() > yellow.state["ticket"].as_u64());
        assert_eq!(back.state["volatile"]["countdown"]["running"], false);
        yellow = back;
    }
    assert_eq!(rig.come_back(&red).state["volatile"]["countdown"]["running"], true);
}

#[test]
fn a_game_that_is_stopped_at_every_decision_ends_as_one_that_never_is_and_takes_no_more_room() {
    let whole = Rig::table("classic", "human,-,easy,-", ENDGAME);
    let mut undisturbed = whole.sit("red");
    undisturbed.play_until(is_over);

    let mut rig = Rig::table("classic", "human,-,easy,-", ENDGAME);
    let mut red = rig.sit("red");
    loop {
        red.until(|state| is_over(state) || state["actions"][0].is_string());
        if is_over(&red.state) {
            break;
        }
        let ticket = red.state["ticket"].clone();
        red.play_until(|state| is_over(state) || (state["ticket"] != ticket && state["actions"][0].is_string()));
        if !is_over(&red.state) {
            rig.restart();
            red = rig.come_back(&red);
        }
    }
    assert_eq!(decision(&red.state), decision(&undisturbed.state));
    for rows in ["programs", "tables", "heads", "turns"] {
        assert_eq!(count(&rig, rows), count(&whole, rows), "{rows}");
    }
}

#[test]
fn no_guest_hears_of_a_step_a_seat_or_a_table_before_it_is_committed() {
    let rig = Rig::table("classic", TWO, ENDGAME);
    let mut red = rig.sit("red");
    let mut yellow = rig.connect();
    let hello = json!({"type": "hello", "version": 1, "invite": rig.invite(), "seat": "yellow"});
    let holder = rig.database();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    yellow.send(&hello);
    assert!(yellow.is_silent() && red.is_silent());
    holder.execute_batch("COMMIT").unwrap();
    yellow.until(|_| true);
    red.until_offered("roll");

    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    red.act("roll");
    assert!(yellow.is_silent() && red.is_silent());
    holder.execute_batch("COMMIT").unwrap();
    let ticket = yellow.state["ticket"].clone();
    yellow.until(|state| state["ticket"] != ticket);

    let rig = Rig::with(None, |_| ());
    let mut maker = rig.enter(&rig.invite());
    let holder = rig.database();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    maker.send(&json!({"type": "make", "rules": "classic", "seats": TWO}));
    assert!(maker.is_silent());
    holder.execute_batch("COMMIT").unwrap();
    maker.next_of("made");
}

#[cfg(unix)]
#[test]
fn the_database_is_for_its_user_alone() {
    use std::os::unix::fs::PermissionsExt;

    let rig = Rig::table("classic", TWO, "");
    for name in ["tables.sqlite", "tables.sqlite-wal", "tables.sqlite-shm"] {
        let mode = fs::metadata(rig.home.path().join("tables").join(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_damaged_table_is_named_and_left_as_it_is() {
    let mut rig = Rig::table("classic", TWO, "");
    rig.server = None;
    rig.database().execute_batch("UPDATE heads SET text = 'noise'").unwrap();
    rig.restart();
    assert!(rig.warnings.lock().unwrap()[0].contains("tables.sqlite: table "), "{:?}", rig.warnings);
    rig.sit("red");
    assert_eq!(count(&rig, "heads WHERE text = 'noise'"), 1);
}

#[test]
fn a_database_of_a_newer_version_or_a_file_that_is_none_is_named_and_left_as_it_is() {
    for (is_newer, cause) in [(true, "newer version"), (false, "not a database")] {
        let mut rig = Rig::table("classic", TWO, ENDGAME);
        rig.server = None;
        let path = rig.home.path().join("tables/tables.sqlite");
        if is_newer {
            rig.database().execute_batch("PRAGMA user_version = 99").unwrap();
        } else {
            fs::write(&path, [7; 5000]).unwrap();
        }
        let before = fs::read(&path).unwrap();
        rig.restart();
        play(&mut [rig.sit("red"), rig.sit("yellow")], is_over);
        assert!(rig.warnings.lock().unwrap()[0].contains(cause), "{:?}", rig.warnings);
        assert!(fs::read(&path).unwrap() == before);
    }
}

#[test]
fn a_start_on_a_disk_that_takes_nothing_gives_one_warning_and_is_caught_up_with() {
    let blocked = |rig: &mut Rig| fs::write(rig.home.path().join("tables"), "").unwrap();
    let mut rig = Rig::with(Some(game("classic", TWO, ENDGAME)), blocked);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    play(&mut guests, is_over);
    assert_eq!(rig.warnings.lock().unwrap().len(), 1);

    fs::remove_file(rig.home.path().join("tables")).unwrap();
    let is_written = || rig.database().query_one("SELECT is_over FROM tables", [], |row| row.get(0)) == Ok(true);
    eventually(|| rig.home.path().join("tables/tables.sqlite-wal").exists() && is_written());
    let address = rig.address();
    rig.restart();
    assert_eq!((rig.address(), &rig.come_back(&guests[0]).state["over"]), (address, &guests[0].state["over"]));
}

#[test]
fn a_disk_that_fails_in_mid_game_gives_one_warning_and_is_caught_up_with_though_nobody_plays() {
    let mut rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    break_disk(&rig.database());
    play(&mut guests, is_over);
    assert_eq!(rig.warnings.lock().unwrap().len(), 1);
    mend_disk(&rig.database());
    eventually(|| count(&rig, "tables WHERE is_over") == 1);
    rig.restart();
    assert_eq!(rig.come_back(&guests[0]).state["over"], guests[0].state["over"]);
}

#[test]
fn other_times_for_answers_and_a_timer_apply_to_the_stored_table() {
    let mut rig = Rig::table("extreme", TWO, ARREST);
    let red = rig.sit("red");
    let yellow = rig.sit("yellow");
    let invite = rig.invite();
    rig.settings.ring = Some(77);
    rig.settings.timer = Some(500);
    rig.restart();
    assert_eq!(rig.invite(), invite);
    let mut red = rig.come_back(&red);
    let mut yellow = rig.come_back(&yellow);
    assert_eq!(red.refresh()["volatile"]["timer"]["whole_ms"], 500_000);
    red.act("play arrest yellow T21");
    yellow.until_offered("play nope");
    assert_eq!(yellow.state["volatile"]["countdown"]["whole_ms"], 77_000);
}

#[test]
fn a_server_that_is_asked_for_another_game_says_so_and_keeps_both() {
    let mut rig = Rig::table("classic", TWO, ENDGAME);
    let red = rig.sit("red");
    let first = rig.server.as_ref().unwrap().invite();
    rig.listening.address = rig.address();
    let classic = rig.game.replace(game("extreme", TWO, ""));
    rig.restart();
    let server = rig.server.as_ref().unwrap();
    assert!(server.invite() != first && server.other_games() == [first]);
    assert_eq!(rig.come_back(&red).state["position"], ENDGAME);
    rig.game = classic;
    rig.restart();
    assert_eq!(rig.server.as_ref().unwrap().invite(), first);
}

#[test]
fn a_lobby_on_another_port_leaves_the_first_ones_tables_and_links_alone() {
    let free_address = || std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut rig = Rig::with(None, |rig| rig.listening.address = free_address());
    let address = rig.address();
    let lobby = rig.invite();
    let table = rig.enter(&lobby).make("classic", TWO)["invite"].clone();
    for other in [free_address(), "127.0.0.1:0".parse().unwrap()] {
        rig.listening.address = other;
        rig.restart();
        assert_ne!(rig.invite(), lobby);
        assert_eq!(rig.refusal(json!({"invite": table})), "unknown_invite");
    }
    rig.listening.address = address;
    rig.restart();
    assert_eq!(rig.invite(), lobby);
    rig.connect().welcomed(json!({"invite": table}));
}

/// Makes it so that the stopped server of `rig` has run for `days` more.
fn let_days_pass(rig: &Rig, days: u32) {
    let path = "'$.server.uptime.secs'";
    let later =
        format!("UPDATE programs SET details = json_set(details, {path}, (details ->> {path}) + {days} * 86400)");
    rig.database().execute_batch(&later).unwrap();
}

#[test]
fn a_table_expires_by_its_last_visit_while_the_server_runs_and_becomes_a_save() {
    let mut rig = Rig::with(None, |rig| rig.listening.limits.kept_in_memory = Duration::from_millis(50));
    let mut maker = rig.enter(&rig.invite());
    let [visited, deserted] = ["Visited", "Deserted"].map(|name| {
        let invite = maker.make("classic", "human,-,easy,-")["invite"].clone();
        let mut red = rig.connect().welcomed(json!({"invite": invite, "seat": "red", "name": name}));
        red.play_until(|state| state["ticket"].as_u64() > Some(20));
        red.token
    });
    maker.make("classic", TWO);
    let are_put_away = |rig: &Rig| count(rig, "tables WHERE label ->> 'put_away_at' IS NULL") == 0;
    let go_on_for = |rig: &mut Rig, days| {
        eventually(|| are_put_away(rig));
        rig.server = None;
        let_days_pass(rig, days);
        rig.restart();
    };

    go_on_for(&mut rig, 4);
    eventually(|| count(&rig, "tables") == 2);
    rig.connect().welcomed(json!({"token": visited}));
    go_on_for(&mut rig, 2);
    thread::sleep(Duration::from_millis(200));
    assert_eq!(count(&rig, "tables"), 2);
    go_on_for(&mut rig, 2);
    eventually(|| count(&rig, "tables") == 1);
    assert_eq!(rig.refusal(json!({"token": deserted})), "unknown_token");
    rig.connect().welcomed(json!({"token": visited}));

    let saves: Vec<_> = Saves::new(&Folder::new(rig.home.path())).list().collect();
    let [save] = &saves[..] else { panic!("only the game that had begun is saved: {saves:?}") };
    let text = fs::read_to_string(&save.path).unwrap();
    assert!(text.contains("Deserted") && !text.contains(&deserted.as_str().unwrap()[16..]));
}

#[test]
fn a_table_that_was_put_away_comes_back_as_it_was_left() {
    let rig = Rig::with(Some(game("extreme", TWO, ARREST)), |rig| {
        rig.listening.limits.kept_in_memory = Duration::from_millis(20)
    });
    let mut red = rig.sit("red");
    let yellow = rig.sit("yellow");
    red.until_offered("roll");
    let token = red.token.clone();
    let before = red.state.clone();
    drop((red, yellow));
    eventually(|| count(&rig, "tables WHERE label ->> 'put_away_at' IS NULL") == 0);
    let red = rig.connect().welcomed(json!({"token": token}));
    assert_eq!(decision(&red.state), decision(&before));
    assert!(red.state["ticket"].as_u64() > before["ticket"].as_u64());
}
