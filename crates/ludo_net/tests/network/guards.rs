//! What a server does not put up with.

use std::{io::Write, net::Ipv4Addr, time::Duration};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{ENDGAME, Guest, Rig, TWO, game, is_over, play, rest_of, stream};

fn guarded(change: impl FnOnce(&mut ludo_net::Listening)) -> Rig {
    Rig::with(Some(game("classic", TWO, ENDGAME)), |rig| change(&mut rig.listening))
}

#[test]
fn host_must_be_an_address_or_a_known_name_and_origin_must_match_it() {
    let rig = guarded(|listening| listening.names = vec!["ludo.test".into()]);
    let machine = gethostname::gethostname().into_string().unwrap();
    let local = format!("{}.local:9", machine.split('.').next().unwrap());
    for (host, origin, is_let_in) in [
        (local.as_str(), None, true),
        ("another-machine.local", None, false),
        ("127.0.0.1:9", None, true),
        ("[::1]:9", Some("http://[::1]:9"), true),
        ("localhost", Some("http://localhost"), true),
        ("LUDO.test", Some("https://ludo.test"), true),
        ("other.test", None, false),
        ("other.test", Some("http://other.test"), false),
        ("localhost.other.test", None, false),
        ("other.test@localhost", None, false),
        ("localhost:9", Some("http://localhost:8"), false),
        ("localhost", Some("http://other.test"), false),
        ("localhost", Some("null"), false),
    ] {
        let headers: Vec<_> = [("host", host)].into_iter().chain(origin.map(|origin| ("origin", origin))).collect();
        assert_eq!(Guest::connect(rig.address(), &headers).is_some(), is_let_in, "{host} {origin:?}");
    }
    assert!(rig.get("/", "Host: other.test").starts_with("HTTP/1.1 403"));
}

#[test]
fn the_page_is_compressed_has_a_strict_policy_and_is_all_that_is_served() {
    let rig = guarded(|_| ());
    let page = rig.get("/", "Host: localhost\r\nAccept-Encoding: gzip");
    assert!(page.contains("content-encoding: gzip") && page.contains("content-security-policy: default-src 'none'"));
    assert!(!page.contains("unsafe-"));
    for path in ["/../Cargo.toml", "/tables/tables.sqlite", "/%2e%2e/%2e%2e/Cargo.toml"] {
        assert!(rig.get(path, "Host: localhost").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn whatever_is_typed_after_the_address_leads_to_the_page_in_one_step() {
    let rig = guarded(|_| ());
    for (path, page) in [
        ("/kxqpfd", "./#KXQPFD"),
        ("/KXQPFD/", "./../#KXQPFD"),
        ("/KXQ%20PFD.", "./#KXQPFD"),
        ("/KXQPF0", "./#KXQPF0"),
        ("//join/KXQ-PF", "./../../#KXQPF"),
    ] {
        assert!(rig.get(path, "Host: localhost").contains(&format!("location: {page}\r\n")), "{path}");
    }
}

#[test]
fn a_short_code_lets_in_until_too_many_wrong_ones_have_been_tried() {
    let rig = guarded(|_| ());
    let code = rig.server.as_ref().unwrap().code().unwrap().to_string();
    assert!(rig.get(&format!("/{}", code.to_lowercase()), "Host: localhost").contains(&format!("location: ./#{code}")));
    rig.connect().welcomed(json!({"invite": code.to_lowercase()}));
    let wrong = if code == "BBBBBB" { "CCCCCC" } else { "BBBBBB" };
    let refusals: Vec<Value> = (0..12).map(|_| rig.refusal(json!({"invite": wrong}))).collect();
    assert_eq!((&refusals[4], &refusals[11]), (&"unknown_invite".into(), &"throttled".into()));
    assert_eq!(rig.refusal(json!({"invite": code})), "throttled");
    rig.watch();
}

#[test]
fn bad_messages_get_an_error_and_one_that_is_too_long_ends_the_connection() {
    let rig = guarded(|_| ());
    assert_eq!(rig.refusal(json!({"version": 2, "invite": rig.invite()})), "version");
    assert_eq!(rig.refusal(json!({"invite": "0".repeat(32)})), "unknown_invite");
    let mut red = rig.sit("red");
    let texts = ["", "{", r#"["back"]"#, r#"{"type":"rules"}"#, r#"{"type":"act","ticket":-1}"#, &"[".repeat(8000)];
    for message in texts.map(Message::text).into_iter().chain([Message::binary(&b"{}"[..])]) {
        red.socket.send(message).unwrap();
        assert_eq!(red.error(), "unreadable");
    }
    red.send(&json!({"type": "back", "padding": "x".repeat(8200)}));
    assert_eq!(red.next(), None);
}

#[test]
fn whoever_sends_no_headers_or_no_hello_is_hung_up_on() {
    let rig = guarded(|listening| listening.limits.greeting = Duration::from_millis(300));
    for start in ["", "GET / HTTP/1.1\r\nHost: loc"] {
        let mut slow = stream(rig.address());
        slow.write_all(start.as_bytes()).unwrap();
        assert!(!rest_of(&mut slow).contains("200"));
    }
    rig.connect().until_hung_up();
    let mut refused = rig.connect();
    refused.hello(json!({"invite": rig.invite(), "seat": "blue"}));
    refused.until_hung_up();
}

#[test]
fn connections_are_limited_in_all_and_from_one_address() {
    for rig in [guarded(|it| it.limits.per_address = 2), guarded(|it| it.limits.connections = 2)] {
        let _first = rig.watch();
        let second = rig.watch();
        assert!(Guest::connect(rig.address(), &[("x-forwarded-for", "127.0.0.9")]).is_none());
        drop(second);
        let is_let_in = |_| Guest::connect(rig.address(), &[]).is_some() || (pause(), false).1;
        assert!((0..2000).any(is_let_in));
    }
}

fn pause() {
    std::thread::sleep(Duration::from_millis(10));
}

#[test]
fn behind_a_proxy_the_address_that_it_adds_is_counted() {
    let rig = guarded(|it| (it.proxy, it.limits.per_address) = (Some(Ipv4Addr::LOCALHOST.into()), 1));
    let from = |chain| Guest::connect(rig.address(), &[("x-forwarded-for", chain)]);
    let guests = ["127.0.0.8", "127.0.0.9", "127.0.0.7, 127.0.0.8"].map(from);
    assert_eq!(guests.each_ref().map(Option::is_some), [true, true, false]);
}

#[test]
fn watchers_are_limited_and_keep_nobody_from_a_seat() {
    let rig = guarded(|_| ());
    let _watchers: Vec<_> = (0..32).map(|_| rig.watch()).collect();
    assert_eq!(rig.refusal(json!({"invite": rig.invite()})), "full");
    rig.sit("red");
}

#[test]
fn a_guest_that_floods_is_dropped_and_the_game_goes_on() {
    let rig = guarded(|_| ());
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    let mut flood = rig.watch();
    (0..2000).for_each(|_| flood.act("roll"));
    flood.until_hung_up();
    assert!(flood.heard.len() < 2000);
    play(&mut guests, is_over);
}

#[test]
fn a_guest_that_never_reads_holds_nobody_up_and_is_dropped() {
    let rig = Rig::with(Some(game("classic", "human,easy,-,-", "")), |rig| {
        rig.listening.limits.heartbeat = Duration::from_millis(300);
    });
    let mut deaf = rig.connect().welcomed(json!({"invite": rig.invite(), "page": true}));
    rig.sit("red").play_until(is_over);
    deaf.until_hung_up();
}
