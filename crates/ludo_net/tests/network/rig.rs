//! A server with a folder of its own, and a guest that waits for states.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ludo_net::{Limits, Listening, Offering, Server, ServerSettings};
use ludo_rules::{Position, RuleSet};
use ludo_store::{Folder, tables::AskedGame};
use ludo_table::{Record, Speed, UndoMode};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

/// Only a test that fails waits so long.
pub const PATIENCE: Duration = Duration::from_secs(90);
pub const TWO: &str = "human,-,human,-";
/// Red may arrest Yellow, who may say Nope.
pub const ARREST: &str = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:nope / turn red";
/// A game of a few turns.
pub const ENDGAME: &str = "red T44 goal goal goal / yellow T18 goal goal goal / turn red";

pub fn game(rules: &str, seats: &str, position: &str) -> Record {
    let rules = Arc::new(RuleSet::shipped(rules).unwrap());
    let start = (!position.is_empty()).then(|| Position::parse(position, &rules).unwrap());
    Record::new(rules, seats.parse().unwrap(), 1, start, UndoMode::Off).unwrap()
}

pub struct Rig {
    pub server: Option<Server>,
    pub home: TempDir,
    pub listening: Listening,
    pub settings: ServerSettings,
    pub warnings: Arc<Mutex<Vec<String>>>,
    /// Without one, it is a lobby.
    pub game: Option<Record>,
}

impl Rig {
    pub fn table(rules: &str, seats: &str, position: &str) -> Self {
        Self::with(Some(game(rules, seats, position)), |_| ())
    }

    pub fn with(game: Option<Record>, change: impl FnOnce(&mut Self)) -> Self {
        // No guest of a test is slow on purpose, unless the test says so.
        let limits = Limits { greeting: PATIENCE, heartbeat: 2 * PATIENCE, ..Limits::default() };
        let mut rig = Self {
            server: None,
            home: TempDir::new().unwrap(),
            listening: Listening {
                address: (Ipv4Addr::LOCALHOST, 0).into(),
                names: Vec::new(),
                proxy: None,
                tls: None,
                limits,
            },
            settings: ServerSettings::new(Speed::Instant),
            warnings: Arc::default(),
            game,
        };
        change(&mut rig);
        rig.restart();
        rig
    }

    /// Stops the server where it stands, with no word to anybody, and starts it again.
    pub fn restart(&mut self) {
        self.server = None;
        let set = |name: &str| (name.into(), Arc::new(RuleSet::shipped(name).unwrap()));
        let lobby = || Offering::Lobby { rules: vec![set("classic"), set("extreme")], seed: Some(1) };
        let table = |game: Record| {
            let rules = game.rules().rules().clone();
            let seats = game.seats().clone();
            let asked = AskedGame { rules, seats, position: None, seed: Some(game.seed()) };
            Offering::Table { asked: Box::new(asked), record: Box::new(game) }
        };
        let offering = self.game.clone().map_or_else(lobby, table);
        let home = Folder::new(self.home.path());
        let warnings = self.warnings.clone();
        let warn = Arc::new(move |fault: ludo_store::Fault| warnings.lock().unwrap().push(fault.to_string()));
        self.server =
            Some(Server::start(self.listening.clone(), &home, offering, self.settings.clone(), warn).unwrap());
    }

    pub fn database(&self) -> Connection {
        database(self.home.path())
    }

    /// A visitor to the lobby that has this `invite`.
    pub fn enter(&self, invite: &str) -> Guest {
        let mut visitor = self.connect();
        visitor.hello(json!({"invite": invite}));
        visitor.next_of("lobby");
        visitor
    }

    /// Has the server's owner give this `order` to the server's own table, and gives its roster.
    pub fn manage(&self, mut order: Value) -> Value {
        let mut owner = self.enter(&self.server.as_ref().unwrap().owners_invite().to_string());
        order["type"] = "manage".into();
        order["invite"] = self.invite().into();
        owner.send(&order);
        owner.next_of("lobby")["table"].take()
    }

    pub fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().address()
    }

    pub fn invite(&self) -> String {
        self.server.as_ref().unwrap().invite().to_string()
    }

    pub fn connect(&self) -> Guest {
        Guest::connect(self.address(), &[]).unwrap()
    }

    pub fn sit(&self, seat: &str) -> Guest {
        self.connect().welcomed(json!({"invite": self.invite(), "seat": seat}))
    }

    pub fn watch(&self) -> Guest {
        self.connect().welcomed(json!({"invite": self.invite()}))
    }

    pub fn come_back(&self, guest: &Guest) -> Guest {
        self.connect().welcomed(json!({"token": guest.token}))
    }

    /// The code of the error that this hello gets.
    pub fn refusal(&self, hello: Value) -> Value {
        let mut guest = self.connect();
        guest.hello(hello);
        guest.error()
    }

    /// The whole answer to a request for `path`, with these header lines.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = stream(self.address());
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        rest_of(&mut stream)
    }
}

pub fn database(home: &Path) -> Connection {
    Connection::open(home.join("tables/tables.sqlite")).unwrap()
}

/// From now on no table can be written.
pub fn break_disk(database: &Connection) {
    database.execute_batch("CREATE TRIGGER full BEFORE INSERT ON turns BEGIN SELECT raise(FAIL, 'full'); END").unwrap();
}

pub fn mend_disk(database: &Connection) {
    database.execute_batch("DROP TRIGGER IF EXISTS full").unwrap();
}

#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never came to that");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn stream(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// All that comes until the other end hangs up.
pub fn rest_of(stream: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset, "the server did not hang up");
    }
    String::from_utf8_lossy(&bytes).into()
}

pub struct Guest {
    pub socket: WebSocket<TcpStream>,
    pub token: Value,
    /// The latest state.
    pub state: Value,
    /// Every message but the heartbeat.
    pub heard: Vec<Value>,
}

impl Guest {
    pub fn connect(address: SocketAddr, headers: &[(&'static str, &str)]) -> Option<Self> {
        let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
        headers.iter().for_each(|&(name, value)| _ = request.headers_mut().insert(name, value.parse().unwrap()));
        let (socket, _) = tungstenite::client(request, stream(address)).ok()?;
        Some(Self { socket, token: Value::Null, state: Value::Null, heard: Vec::new() })
    }

    pub fn hello(&mut self, mut fields: Value) {
        fields["type"] = "hello".into();
        fields["version"] = fields.get("version").cloned().unwrap_or(1.into());
        self.send(&fields);
    }

    #[track_caller]
    pub fn welcomed(mut self, hello: Value) -> Self {
        self.hello(hello);
        let welcome = self.next().unwrap();
        assert_eq!(welcome["type"], "welcome", "{welcome}");
        self.token = welcome["token"].clone();
        self.until(|_| true);
        self
    }

    /// A connection that has ended shows at the next read.
    pub fn send(&mut self, message: &Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    pub fn act(&mut self, action: &str) {
        self.send(&json!({"type": "act", "ticket": self.state["ticket"], "action": action}));
    }

    /// The answer of a lobby.
    pub fn make(&mut self, rules: &str, seats: &str) -> Value {
        self.send(&json!({"type": "make", "rules": rules, "seats": seats}));
        self.next_of("made")
    }

    /// Whether nothing comes for a moment. A slow machine can only make it wrongly true.
    pub fn is_silent(&mut self) -> bool {
        self.socket.get_ref().set_read_timeout(Some(Duration::from_millis(300))).unwrap();
        let is_silent = matches!(self.socket.read(), Err(tungstenite::Error::Io(_)));
        self.socket.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
        is_silent
    }

    /// The next message, the heartbeat included, unless the connection has ended.
    #[track_caller]
    pub fn next_of_any(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("nothing came after {}", self.state)
                }
                Err(_) => return None,
            }
        }
    }

    #[track_caller]
    pub fn next(&mut self) -> Option<Value> {
        let message = std::iter::from_fn(|| self.next_of_any()).find(|message| message["type"] != "ping")?;
        if message["type"] == "state" {
            self.state = message.clone();
        }
        self.heard.push(message.clone());
        Some(message)
    }

    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.next()).find(|message| message["type"] == kind).expect("the server hung up")
    }

    #[track_caller]
    pub fn error(&mut self) -> Value {
        self.next_of("error")["code"].clone()
    }

    /// Reads until a state `holds`.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while self.state.is_null() || !holds(&self.state) {
            self.next().expect("the server hung up");
        }
    }

    #[track_caller]
    pub fn until_offered(&mut self, action: &str) {
        self.until(|state| state["actions"].as_array().unwrap().contains(&action.into()));
    }

    pub fn until_hung_up(&mut self) {
        while self.next().is_some() {}
    }

    /// The state as it is now, which any refused message brings.
    pub fn refresh(&mut self) -> Value {
        self.send(&json!({"type": "act", "ticket": 0, "action": "roll"}));
        self.error();
        self.next_of("state")
    }

    /// Takes the first choice at every decision, until a state is `enough`.
    pub fn play_until(&mut self, enough: impl Fn(&Value) -> bool) {
        let mut answered = Value::Null;
        while !enough(&self.state) {
            if let Value::String(action) = self.state["actions"][0].clone()
                && self.state["ticket"] != answered
            {
                self.act(&action);
                answered = self.state["ticket"].clone();
            }
            self.next().expect("the server hung up");
        }
    }
}

pub fn is_over(state: &Value) -> bool {
    !state["over"].is_null()
}

/// Lets all `guests` play at once.
pub fn play(guests: &mut [Guest], enough: impl Fn(&Value) -> bool + Sync) {
    std::thread::scope(|scope| guests.iter_mut().for_each(|guest| _ = scope.spawn(|| guest.play_until(&enough))));
}

/// A message without what differs from run to run.
pub fn steady(message: &Value) -> Value {
    let mut message = message.clone();
    message.as_object_mut().unwrap().remove("volatile");
    if message["token"].is_string() {
        message["token"] = "TOKEN".into();
        message["invite"] = "INVITE".into();
    }
    message
}
