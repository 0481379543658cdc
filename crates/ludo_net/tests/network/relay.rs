//! A slow link that keeps breaking loses no action, and doubles none.

use std::{
    io::{Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use serde_json::{Value, json};

use crate::rig::{ENDGAME, Guest, Rig, is_over};

/// Each way, so that a round trip takes 300 ms.
const DELAY: Duration = Duration::from_millis(150);
/// The chance that the link breaks in place of carrying what it has read.
const LOSS: f64 = 0.08;

/// Passes connections on to `server`, and counts the breaks.
fn relay(server: SocketAddr, breaks: Arc<AtomicUsize>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for (seed, guest) in (0..).step_by(2).zip(listener.incoming().flatten()) {
            let host = TcpStream::connect(server).unwrap();
            carry(guest.try_clone().unwrap(), host.try_clone().unwrap(), seed, breaks.clone());
            carry(host, guest, seed + 1, breaks.clone());
        }
    });
    address
}

fn carry(mut from: TcpStream, mut to: TcpStream, seed: u64, breaks: Arc<AtomicUsize>) {
    let (sender, on_the_way) = mpsc::channel();
    thread::spawn(move || {
        let mut rng = Rng::seed_from_u64(seed);
        let mut buffer = [0; 1 << 16];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if rng.random_bool(LOSS) {
                breaks.fetch_add(1, Ordering::Relaxed);
                break;
            }
            let _ = sender.send((Instant::now() + DELAY, buffer[..count].to_vec()));
        }
        let _ = from.shutdown(Shutdown::Both);
    });
    thread::spawn(move || {
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}

/// Every state of the game that a watcher beside the server sees, with Red played by `play`.
fn course(play: impl FnOnce(&Rig, Guest)) -> Vec<[Value; 2]> {
    let rig = Rig::table("classic", "human,-,easy,-", &ENDGAME.replace("T44 goal", "T44 T40"));
    let mut watcher = rig.watch();
    play(&rig, rig.sit("red"));
    watcher.until(is_over);
    watcher.heard.iter().map(|state| [state["ticket"].clone(), state["position"].clone()]).collect()
}

#[test]
fn a_game_over_a_slow_and_breaking_link_is_the_same_as_over_a_good_one() {
    let breaks = Arc::new(AtomicUsize::new(0));
    let lossy = course(|rig, red| {
        let address = relay(rig.address(), breaks.clone());
        let mut last_act = None;
        loop {
            let Some(mut guest) = Guest::connect(address, &[]) else { continue };
            guest.hello(json!({"token": red.token}));
            // It cannot know whether its last action came through, and so sends it again.
            last_act.iter().for_each(|act| guest.send(act));
            while let Some(message) = guest.next() {
                if is_over(&message) {
                    return;
                }
                let act = json!({"type": "act", "ticket": message["ticket"], "action": message["actions"][0]});
                if act["action"].is_string() && last_act.as_ref() != Some(&act) {
                    guest.send(last_act.insert(act));
                }
            }
        }
    });
    assert_eq!(lossy, course(|_, mut red| red.play_until(is_over)));
    assert!(breaks.load(Ordering::Relaxed) > 0);
}
