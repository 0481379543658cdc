//! A desktop's connection to another's table. It comes back by itself after every break.

use std::{io, time::Duration};

use futures_util::{SinkExt, StreamExt};
use ludo_look::{Language, plain};
use ludo_party::{
    ClientEvent, Denial, Disconnection, FrameReader, Token,
    protocol::{Hello, Named, Request, VERSION},
};
use ludo_rules::{Action, Colour, RuleSet};
use ludo_store::tables::{StoredProgram, TableDatabase, TableStorage};
use ludo_table::Ticket;
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::{Link, Wake};

const LONGEST_FRAME: usize = 1 << 20;
/// More than three heartbeats. A socket that is silent for so long is dead, however open it looks.
const SILENCE: Duration = Duration::from_secs(7);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// A connection in a thread of its own, until this is dropped.
pub struct Client {
    hello: Hello,
    requests: mpsc::Sender<Request>,
    heard: mpsc::Receiver<ClientEvent>,
}

impl Client {
    /// Watches the table at `link`, or returns to the seat that was taken there and is stored at `location`.
    pub fn join(link: &Link, location: &TableDatabase, language: Language, wake: Wake) -> io::Result<Self> {
        let (requests, asked) = mpsc::channel(16);
        let (tell, heard) = mpsc::channel(256);
        let hello = Hello {
            version: VERSION,
            invite: Some(link.invite.clone()),
            desktop: true,
            languages: vec![language.code().into()],
            ..Hello::default()
        };
        let (storage, token) = stored_seat(link, location);
        let thread = ClientThread {
            link: link.clone(),
            hello: hello.clone(),
            token,
            is_token_refused: false,
            storage,
            asked,
            tell,
            wake,
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().name("client".into()).spawn(move || runtime.block_on(thread.run()))?;
        Ok(Self { hello, requests, heard })
    }

    /// The next thing that has come, if any.
    pub fn hear(&mut self) -> Option<ClientEvent> {
        self.heard.try_recv().ok()
    }

    /// Asks for a free seat.
    pub fn sit(&self, seat: Colour, name: &str) {
        self.ask(Request::Hello(Hello { seat: Some(Named(seat)), name: Some(name.into()), ..self.hello.clone() }));
    }

    /// Takes one of the offers.
    pub fn act(&self, ticket: Ticket, action: Action, rules: &RuleSet) {
        self.ask(Request::Act { ticket: ticket.0, action: action.notation(rules) });
    }

    /// Asks for time to play a card on one's own roll that moves nothing.
    pub fn wait(&self, ticket: Ticket) {
        self.ask(Request::Wait { ticket: ticket.0 });
    }

    /// Leaves the bedrooms of all who have been hit to the table.
    pub fn bed_all(&self, ticket: Ticket) {
        self.ask(Request::BedAll { ticket: ticket.0 });
    }

    /// Takes the seat back from the computer that stands in.
    pub fn take_back(&self) {
        self.ask(Request::Back);
    }

    /// Lets a computer play a seat that is free, or whose owner is gone.
    pub fn call_stand_in(&self, seat: Colour) {
        self.ask(Request::StandIn { seat: Named(seat) });
    }

    /// Gives up the seat for good, and goes on watching.
    pub fn leave(&self) {
        self.ask(Request::Leave);
    }

    /// Asks a server for another game.
    pub fn ask_for_rematch(&self) {
        self.ask(Request::Rematch);
    }

    /// With no connection, a few requests wait for the next. More than that are stale by then.
    fn ask(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }
}

/// Each window that has joined by `link` has its own seat there, and so its own storage.
fn stored_seat(link: &Link, location: &TableDatabase) -> (TableStorage, Option<Token>) {
    let mut programs = location.programs();
    programs.retain(|it| matches!(&it.program, StoredProgram::Guest { link: known, .. } if *known == link.to_string()));
    match programs.into_iter().find_map(|earlier| earlier.claim()) {
        Some((storage, StoredProgram::Guest { token, .. })) => (storage, Some(token)),
        _ => (location.new_program(), None),
    }
}

/// The thread's half of a client.
struct ClientThread {
    link: Link,
    hello: Hello,
    token: Option<Token>,
    /// It is forgotten only once the table is known to be there, for its host may be about to open it again.
    is_token_refused: bool,
    storage: TableStorage,
    asked: mpsc::Receiver<Request>,
    tell: mpsc::Sender<ClientEvent>,
    wake: Wake,
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Break = Box<dyn std::error::Error>;

impl ClientThread {
    async fn run(mut self) {
        let listener = self.tell.clone();
        let converse = async {
            let mut last_cause = None;
            let ending = loop {
                let mut was_let_in = false;
                match self.converse(&mut was_let_in).await.map_err(|cause| plain(&cause.to_string(), 160)) {
                    Ok(Some(ending)) => break ending,
                    Ok(None) => continue,
                    Err(cause) if was_let_in || last_cause.as_ref() != Some(&cause) => {
                        self.report(ClientEvent::Broken(last_cause.insert(cause).clone())).await;
                    }
                    Err(_) => {}
                }
                sleep(BETWEEN_TRIES).await;
            };
            self.report(ClientEvent::Ended(ending)).await;
        };
        tokio::select! {
            () = converse => {}
            () = listener.closed() => {}
        }
    }

    /// One connection. It gives no ending if the next should follow at once.
    async fn converse(&mut self, is_let_in: &mut bool) -> Result<Option<Disconnection>, Break> {
        let limits =
            WebSocketConfig::default().max_frame_size(Some(LONGEST_FRAME)).max_message_size(Some(LONGEST_FRAME));
        let (mut socket, _) =
            timeout(SILENCE, connect_async_with_config(self.link.socket(), Some(limits), true)).await??;
        self.greet(&mut socket).await?;
        let mut reader = FrameReader::default();
        loop {
            let message = tokio::select! {
                Some(request) = self.asked.recv(), if *is_let_in => {
                    send(&mut socket, &request).await?;
                    continue;
                }
                message = timeout(SILENCE, socket.next()) => message?.ok_or("the host hung up")??,
            };
            let Message::Text(text) = message else { continue };
            let heard = reader.read(&text);
            let is_denied =
                |denial: Denial| matches!(&heard, Some(ClientEvent::Denied { code, .. }) if code == denial.code());
            if self.is_token_refused && (reader.welcome.is_some() || is_denied(Denial::Closed)) {
                self.keep(None);
                return Ok(Some(Disconnection::SeatGone));
            }
            if self.token.is_some() && !self.is_token_refused && is_denied(Denial::UnknownToken) {
                self.is_token_refused = true;
                return Ok(None);
            }
            if let Some(token) = reader.welcome.take() {
                *is_let_in = true;
                self.keep(token);
            }
            match heard {
                Some(ClientEvent::Ended(ending)) => {
                    if matches!(ending, Disconnection::Removed | Disconnection::Closed) {
                        self.keep(None);
                    }
                    return Ok(Some(ending));
                }
                Some(ClientEvent::Denied { reason, .. }) if !*is_let_in => {
                    return Ok(Some(Disconnection::Refused(reason)));
                }
                Some(heard) => self.report(heard).await,
                None => {}
            }
        }
    }

    async fn greet(&self, socket: &mut Socket) -> Result<(), Break> {
        let token = if self.is_token_refused { None } else { self.token.map(String::from) };
        send(socket, &Request::Hello(Hello { token, ..self.hello.clone() })).await
    }

    fn keep(&mut self, token: Option<Token>) {
        if std::mem::replace(&mut self.token, token) == token {
            return;
        }
        match token {
            Some(token) => self.storage.put_program(StoredProgram::Guest { link: self.link.to_string(), token }),
            None => self.storage.delete_program(),
        }
    }

    /// A host that sends faster than the window shows is made to wait.
    async fn report(&self, heard: ClientEvent) {
        let _ = self.tell.send(heard).await;
        (self.wake)();
    }
}

async fn send(socket: &mut Socket, request: &Request) -> Result<(), Break> {
    Ok(timeout(SILENCE, socket.send(Message::text(serde_json::to_string(request)?))).await??)
}
