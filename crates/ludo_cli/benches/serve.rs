//! How fast `ludo-cli serve` answers, and in how much memory: `cargo bench -p ludo_cli --bench serve [NAME]`.
//!
//! It starts a server of its own on loopback, with saving on, and plays Extreme Ludo with four guests at each table. A
//! step is timed from its first action until all four have the next decision. In a window for answers all let it go.

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt, future};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpStream, task::JoinSet, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy)]
struct Load {
    name: &'static str,
    tables: u32,
    /// From one step to the next, at each table.
    pace: Duration,
    steps: u32,
    /// So many guests flood a table of their own, and as many more never read.
    pests: u32,
    /// The guests say that they are the phone's page, and so get much more.
    pages: bool,
}

const ONE: Load =
    Load { name: "1 table", tables: 1, pace: Duration::from_millis(10), steps: 1000, pests: 0, pages: false };
const MANY: Load = Load { name: "500 tables", tables: 500, pace: Duration::from_secs(1), steps: 20, ..ONE };
const LOADS: [Load; 5] = [
    ONE,
    Load { name: "1 table, pages", pages: true, ..ONE },
    Load { name: "1 table, pests", pests: 4, ..ONE },
    MANY,
    Load { name: "500 tables, pages", pages: true, ..MANY },
];

#[tokio::main]
async fn main() -> Outcome<()> {
    rlimit::increase_nofile_limit(4096)?;
    println!("{:18} {:>6} {:>9} {:>9} {:>9} {:>8}", "", "steps", "median", "99th", "longest", "memory");
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for load in LOADS.into_iter().filter(|load| load.name.contains(&wanted)) {
        let home = tempfile::tempdir()?;
        let server = Server::start(home.path())?;
        let mut times = time::timeout(Duration::from_secs(180), measure(&server, load)).await??;
        times.sort();
        let [median, high, longest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!("{:18} {:6} {median:9.1?} {high:9.1?} {longest:9.1?} {:>8}", load.name, times.len(), server.memory());
    }
    if STORED.contains(&wanted) {
        time::timeout(Duration::from_secs(600), start_with_stored_tables()).await??;
    }
    Ok(())
}

const STORED: &str = "1000 stored tables";

/// Times the start of a server that was killed with a thousand games in play, up to a guest's first state.
async fn start_with_stored_tables() -> Outcome<()> {
    let home = tempfile::tempdir()?;
    let server = Server::start(home.path())?;
    let mut lobby = Guest::join(&server.socket, json!({"invite": server.lobby})).await?;
    let invite = lobby.make().await?;
    let load = Load { pace: Duration::from_millis(1), steps: 600, ..ONE };
    play(sit_down(&server, &invite, load).await?, time::Instant::now(), load).await?;
    for _ in 1..1000 {
        lobby.make().await?;
    }
    drop(server);
    // Playing so many games would take an hour, so each table gets the turns of the first.
    rusqlite::Connection::open(home.path().join("tables/tables.sqlite"))?.execute_batch(
        "CREATE TEMP TABLE played AS SELECT number, text FROM turns
            WHERE table_id = (SELECT table_id FROM turns ORDER BY number DESC LIMIT 1);
        INSERT OR REPLACE INTO turns SELECT id, number, text FROM tables, played;",
    )?;
    for start in ["first", "second"] {
        let began = Instant::now();
        let server = Server::start(home.path())?;
        let up = began.elapsed();
        let mut guest = Guest::join(&server.socket, json!({"invite": invite})).await?;
        while guest.state.ticket == 0 {
            guest.hear().await?;
        }
        let served = began.elapsed();
        let memory = server.memory();
        println!("{STORED}, {start} start: up in {up:.1?}, a guest served after {served:.1?}, {memory}");
    }
    Ok(())
}

async fn sit_down(server: &Server, invite: &Value, load: Load) -> Outcome<Vec<Guest>> {
    let seats = ["red", "green", "yellow", "blue"];
    let hellos = seats.map(|seat| json!({"invite": invite, "seat": seat, "page": load.pages}));
    let mut guests = Vec::new();
    for hello in hellos {
        guests.push(Guest::join(&server.socket, hello).await?);
    }
    Ok(guests)
}

/// It is killed with this value.
struct Server {
    process: Child,
    socket: String,
    lobby: String,
}

impl Server {
    fn start(home: &std::path::Path) -> Outcome<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
        command.args("serve --listen 127.0.0.1:0 --speed instant --seed 1 --per-address 4000".split(' '));
        let mut process = command.env("LUDO_HOME", home).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().ok_or("it is piped")?).read_line(&mut line)?;
        let (address, lobby) = line.trim().trim_start_matches("join: http://").split_once("/#").ok_or("no link")?;
        Ok(Self { process, socket: format!("ws://{address}/ws"), lobby: lobby.into() })
    }

    /// The most that it has had, where the system tells.
    fn memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak.map_or("?".into(), |kilobytes: u64| format!("{} MB", kilobytes / 1000))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

async fn measure(server: &Server, load: Load) -> Outcome<Vec<Duration>> {
    let mut lobby = Guest::join(&server.socket, json!({"invite": server.lobby})).await?;
    for _ in 0..load.pests {
        // On the threads that play, a pest's own work would be timed as the server's. It ends when the server does.
        let socket = server.socket.clone();
        let invite = lobby.make().await?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::spawn(move || runtime.block_on(pester(socket, invite)));
    }
    // All sit down before the first step, and then take their steps spread evenly over each pace.
    let start = time::Instant::now() + Duration::from_millis(20) * load.tables;
    let mut tables = JoinSet::new();
    for nth in 0..load.tables {
        let guests = sit_down(server, &lobby.make().await?, load).await?;
        tables.spawn(play(guests, start + load.pace * nth / load.tables, load));
    }
    Ok(tables.join_all().await.into_iter().collect::<Outcome<Vec<_>>>()?.concat())
}

async fn play(mut guests: Vec<Guest>, start: time::Instant, load: Load) -> Outcome<Vec<Duration>> {
    let mut steps = time::interval_at(start, load.pace);
    let mut times = Vec::new();
    for _ in 0..load.steps {
        loop {
            tokio::select! {
                _ = steps.tick() => break,
                heard = hear_any(&mut guests) => heard?,
            }
        }
        settle(&mut guests, 0).await?;
        let began = Instant::now();
        let ticket = guests[0].state.ticket;
        for guest in &mut guests {
            if let Some(action) = guest.state.actions.first() {
                guest.send(json!({"type": "act", "ticket": ticket, "action": action})).await?;
            } else if guest.state.over.is_some() {
                guest.send(json!({"type": "rematch"})).await?;
            }
        }
        settle(&mut guests, ticket).await?;
        times.push(began.elapsed());
    }
    Ok(times)
}

/// Reads until all have the same decision, later than `ticket`, with something to do in it.
async fn settle(guests: &mut [Guest], ticket: u64) -> Outcome<()> {
    let has_work = |guest: &Guest| !guest.state.actions.is_empty() || guest.state.over.is_some();
    loop {
        let now = guests[0].state.ticket;
        if now > ticket
            && guests.iter().all(|it| it.state.ticket == now && it.state.begun)
            && guests.iter().any(has_work)
        {
            return Ok(());
        }
        hear_any(guests).await?;
    }
}

async fn hear_any(guests: &mut [Guest]) -> Outcome<()> {
    future::select_all(guests.iter_mut().map(|guest| Box::pin(guest.hear()))).await.0.map(drop)
}

/// One guest sends as fast as it can, and comes back whenever it is dropped. Neither it nor the other reads.
async fn pester(socket: String, invite: Value) -> Outcome<()> {
    let _deaf = Guest::join(&socket, json!({"invite": invite, "page": true})).await?;
    loop {
        let mut flood = Guest::join(&socket, json!({"invite": invite})).await?;
        while flood.send(json!({"type": "act", "ticket": 0, "action": "roll"})).await.is_ok() {}
    }
}

struct Guest {
    socket: Socket,
    state: Heard,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heard {
    r#type: String,
    ticket: u64,
    actions: Vec<String>,
    over: Option<Value>,
    begun: bool,
    invite: Value,
}

impl Guest {
    async fn join(socket: &str, mut hello: Value) -> Outcome<Self> {
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        let (socket, _) = connect_async_with_config(socket, Some(config), true).await?;
        let mut guest = Self { socket, state: Heard::default() };
        hello["type"] = "hello".into();
        hello["version"] = 1.into();
        guest.send(hello).await.map(|()| guest)
    }

    async fn send(&mut self, message: Value) -> Outcome<()> {
        Ok(self.socket.send(Message::text(message.to_string())).await?)
    }

    /// Reads one message, and tells the invite if it has one.
    async fn hear(&mut self) -> Outcome<Value> {
        let Message::Text(text) = self.socket.next().await.ok_or("the server hung up")?? else {
            return Ok(Value::Null);
        };
        let heard: Heard = serde_json::from_str(&text)?;
        match heard.r#type.as_str() {
            "state" => self.state = heard,
            "ping" => self.send(json!({"type": "pong"})).await?,
            _ => return Ok(heard.invite),
        }
        Ok(Value::Null)
    }

    async fn make(&mut self) -> Outcome<Value> {
        self.send(json!({"type": "make", "rules": "extreme", "seats": "human,human,human,human"})).await?;
        loop {
            if let invite @ Value::String(_) = self.hear().await? {
                return Ok(invite);
            }
        }
    }
}
