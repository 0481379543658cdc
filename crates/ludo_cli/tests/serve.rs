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
        let mut process = command(home, flags).stdout(Stdio::piped()).spawn().unwrap();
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
    let (home, flags) = (tempfile::tempdir().unwrap(), "--seats human,-,easy,- --seed 3 --speed instant");
    let has_choice = |message: &Value| message["actions"][0].is_string();
    let mut server = Server::start(home.path(), flags);
    let mut red = server.hello(&Value::Null);
    let (link, token) = (server.link.clone(), until(&mut red, |_| true)["token"].clone());
    let mut state = until(&mut red, has_choice);
    for _ in 0..5 {
        let act = json!({"type": "act", "ticket": state["ticket"], "action": state["actions"][0]});
        red.send(Message::text(act.to_string())).unwrap();
        let before = until(&mut red, has_choice);
        drop(server);
        server = Server::start(home.path(), flags);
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

#[test]
fn bad_flags_are_named() {
    let home = tempfile::tempdir().unwrap();
    for (flags, cause) in [("--seats human", "four seats"), ("--seats human,easy,-,- --position x", "--position: `x`")]
    {
        let output = command(home.path(), flags).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
