//! `ludo-cli serve` as a process. What it says to guests is tested in `ludo_net`.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const FLAGS: &str = "--seats human,-,easy,- --seed 3 --speed instant";

fn has_choice(message: &Value) -> bool {
    message["actions"][0].is_string()
}

fn command(home: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
    command.env("LUDO_HOME", home).args(["serve", "--listen", "127.0.0.1:0"]).args(flags.split(' '));
    command
}

/// It is killed with this value.
struct Server {
    process: Child,
    link: String,
}

impl Server {
    fn start(home: &Path, flags: &str) -> Self {
        Self::run(command(home, flags))
    }

    fn run(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, link: first.strip_prefix("join: http://").unwrap().into() }
    }

    fn hello(&self, token: &Value) -> WebSocket<TcpStream> {
        let (address, invite) = self.link.split_once("/#").unwrap();
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(90))).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{address}/ws"), stream).unwrap();
        let hello = json!({"type": "hello", "version": 1, "invite": invite, "seat": "red", "token": token});
        socket.send(Message::text(hello.to_string())).unwrap();
        socket
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

fn until(socket: &mut WebSocket<TcpStream>, holds: impl Fn(&Value) -> bool) -> Value {
    let messages = std::iter::repeat_with(|| socket.read().unwrap()).filter(Message::is_text);
    messages.map(|message| message.to_text().unwrap().parse().unwrap()).find(holds).unwrap()
}

#[test]
fn killed_and_started_again_it_has_the_same_link_and_the_same_decision() {
    let home = tempfile::tempdir().unwrap();
    let flags = FLAGS;
    let mut server = Server::start(home.path(), flags);
    let mut red = server.hello(&Value::Null);
    let link = server.link.clone();
    let token = until(&mut red, |_| true)["token"].clone();
    let mut state = until(&mut red, has_choice);
    for _ in 0..5 {
        let act = json!({"type": "act", "ticket": state["ticket"], "action": state["actions"][0]});
        red.send(Message::text(act.to_string())).unwrap();
        let before = until(&mut red, has_choice);
        drop(server);
        server = Server::start(home.path(), &format!("{flags} --turn-timer 600 --ring 9"));
        red = server.hello(&token);
        state = until(&mut red, has_choice);
        assert_eq!(
            (&server.link, &state["position"], &state["actions"]),
            (&link, &before["position"], &before["actions"])
        );
        assert!(state["ticket"].as_u64() > before["ticket"].as_u64());
    }
    assert_ne!(Server::start(home.path(), flags).link, link, "two running servers share no table");
}

/// Red sits down and plays a few steps. Gives the token and the last state.
#[cfg(unix)]
fn play_a_little(server: &Server) -> (Value, Value) {
    let mut red = server.hello(&Value::Null);
    let token = until(&mut red, |_| true)["token"].clone();
    let mut state = until(&mut red, has_choice);
    for _ in 0..5 {
        let act = json!({"type": "act", "ticket": state["ticket"], "action": state["actions"][0]});
        red.send(Message::text(act.to_string())).unwrap();
        state = until(&mut red, has_choice);
    }
    (token, state)
}

#[cfg(target_os = "linux")]
#[test]
fn every_step_is_synced_to_the_disk_before_it_is_sent() {
    let home = tempfile::tempdir().unwrap();
    let serve = command(home.path(), FLAGS);
    let trace = home.path().join("trace");
    let mut traced = Command::new("strace");
    // With `-D` the server is our child, and the tracer ends with it.
    traced
        .args(["-D", "-f", "-qq", "-y", "-s", "60", "-e", "trace=fsync,fdatasync,pwrite64,sendto,writev", "-o"])
        .arg(&trace);
    traced.arg(serve.get_program()).args(serve.get_args()).env("LUDO_HOME", home.path());
    play_a_little(&Server::run(traced));

    let mut is_unsynced = false;
    let mut is_syncing = false;
    let mut has_new_step = false;
    let mut steps_sent = 0;
    for line in std::fs::read_to_string(trace).unwrap().lines() {
        let is_to_log = line.contains("tables.sqlite-wal");
        if line.contains("pwrite64(") && is_to_log {
            is_unsynced = true;
        } else if line.contains("sync(") || line.contains("sync resumed") {
            is_syncing |= is_to_log;
            if is_syncing && line.ends_with("= 0") {
                is_unsynced = false;
                is_syncing = false;
                has_new_step = true;
            }
        } else if line.contains(r#"\"type\":\"state\""#) && std::mem::take(&mut has_new_step) {
            assert!(!is_unsynced, "{line}");
            steps_sent += 1;
        }
    }
    assert!(steps_sent > 5, "the seat and each of five steps must have had a sync before its frame, not {steps_sent}");
}

#[cfg(unix)]
#[test]
fn a_game_in_a_read_only_folder_goes_on_with_one_warning() {
    use std::{
        fs,
        io::Read,
        os::unix::{
            fs::{MetadataExt, PermissionsExt},
            process::CommandExt,
        },
    };

    for was_killed in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let first = Server::start(home.path(), FLAGS);
        let link = first.link.clone();
        let (token, before) = play_a_little(&first);
        drop(first);
        let tables = home.path().join("tables");
        if !was_killed {
            // The last to close the database leaves it in one file.
            rusqlite::Connection::open(tables.join("tables.sqlite"))
                .unwrap()
                .execute_batch("PRAGMA user_version")
                .unwrap();
        }
        // Root may write anywhere, so the server is then run as nobody, from where nobody can reach it.
        let program = home.path().join("ludo-cli");
        fs::copy(env!("CARGO_BIN_EXE_ludo-cli"), &program).unwrap();
        let permit = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        fs::read_dir(&tables).unwrap().for_each(|file| permit(&file.unwrap().path(), 0o444));
        permit(&tables, 0o555);
        permit(home.path(), 0o755);
        let mut again = Command::new(program);
        again.args(command(home.path(), FLAGS).get_args()).env("LUDO_HOME", home.path()).stderr(Stdio::piped());
        if tables.metadata().unwrap().uid() == 0 {
            again.uid(65534);
        }

        let mut server = Server::run(again);
        assert_eq!(
            (&server.link, &until(&mut server.hello(&token), has_choice)["position"]),
            (&link, &before["position"])
        );
        let mut errors = server.process.stderr.take().unwrap();
        let mut warnings = String::new();
        drop(server);
        errors.read_to_string(&mut warnings).unwrap();
        assert!(
            warnings.lines().count() == 1 && warnings.contains("tables.sqlite: it cannot be written"),
            "{warnings}"
        );
        permit(&tables, 0o755);
    }
}

#[test]
fn bad_flags_are_named() {
    let home = tempfile::tempdir().unwrap();
    for (flags, cause) in
        [("--seats human", "four to six seats"), ("--seats human,easy,-,- --position x", "--position: `x`")]
    {
        let output = command(home.path(), flags).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
