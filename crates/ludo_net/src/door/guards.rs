//! How much a door puts up with. The manual lists these limits.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::{HeaderMap, header, uri::Authority};
use rustls::ServerConfig;

use super::Listening;

pub const LONGEST_FRAME: usize = 8 << 10;
pub const LONGEST_HEADERS: usize = 16 << 10;
/// The bytes that may wait for one guest.
pub const LONGEST_QUEUE: usize = 1 << 20;
/// The bytes from one guest that the system holds unread. By itself it would take in megabytes of a flood.
pub const LONGEST_INTAKE: u32 = 16 << 10;
/// How long a connection may last that does not become a WebSocket.
pub const LONGEST_VISIT: Duration = Duration::from_secs(120);

/// The limits that a server's owner, or a test, may set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Connections in all.
    pub connections: usize,
    /// Connections from one address.
    pub per_address: usize,
    /// Tables in all.
    pub tables: usize,
    /// The time to send headers, and then again to say hello.
    pub greeting: Duration,
    /// The time between heartbeats. A guest who misses three is asleep, and after fifteen the host hangs up.
    pub heartbeat: Duration,
    /// How long a guest may be away before the others can call in a computer, and a rematch waits no more.
    pub patience: Duration,
    /// How long a table stays in memory with nobody connected. The server's running time is stored as often.
    pub kept_in_memory: Duration,
    /// How long a game in play is kept that nobody visits.
    pub kept_in_play: Duration,
    /// The same for one that is over, or has not begun.
    pub kept_otherwise: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 8192,
            per_address: 64,
            tables: 1000,
            greeting: Duration::from_secs(10),
            heartbeat: Duration::from_secs(2),
            patience: Duration::from_secs(20),
            kept_in_memory: Duration::from_mins(1),
            kept_in_play: Duration::from_hours(7 * 24),
            kept_otherwise: Duration::from_hours(6),
        }
    }
}

/// A stock that is spent one at a time, and fills up again.
#[derive(Clone, Copy)]
pub struct Allowance {
    left: f32,
    most: f32,
    per_second: f32,
    counted: Instant,
}

impl Allowance {
    pub fn of_messages() -> Self {
        Self::new(100.0, 20.0)
    }

    fn new(most: f32, per_second: f32) -> Self {
        Self { left: most, most, per_second, counted: Instant::now() }
    }

    pub fn earn(&mut self, amount: f32) {
        let grown = std::mem::replace(&mut self.counted, Instant::now()).elapsed().as_secs_f32() * self.per_second;
        self.left = self.most.min(self.left + grown + amount);
    }

    fn has_any(&mut self) -> bool {
        self.earn(0.0);
        self.left >= 1.0
    }

    /// How many are gone from the full stock.
    pub fn spent(&self) -> f32 {
        self.most - self.left
    }

    pub fn spend(&mut self) -> bool {
        self.has_any().then(|| self.left -= 1.0).is_some()
    }
}

pub struct Guards {
    listening: Listening,
    crowd: Mutex<Crowd>,
    guesses: Mutex<Guesses>,
}

#[derive(Default)]
struct Crowd {
    all: usize,
    from: HashMap<IpAddr, usize>,
}

/// The wrong short codes that may still be tried.
struct Guesses {
    all: Allowance,
    from: HashMap<IpAddr, Allowance>,
}

/// A connection's place in the crowd, until this is dropped.
pub struct Pass {
    guards: Arc<Guards>,
    pub address: IpAddr,
    counts_in_all: bool,
}

impl Guards {
    pub fn new(mut listening: Listening) -> Self {
        listening.names.extend(["localhost".into(), local_name(&gethostname::gethostname().to_string_lossy())]);
        let guesses = Guesses { all: Allowance::new(30.0, 0.5), from: HashMap::new() };
        Self { listening, crowd: Mutex::default(), guesses: Mutex::new(guesses) }
    }

    pub fn limits(&self) -> Limits {
        self.listening.limits
    }

    pub fn tls(&self) -> Option<Arc<ServerConfig>> {
        self.listening.tls.clone()
    }

    /// Counts a new connection, unless there are too many. A proxy speaks for many, who are counted later.
    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Pass> {
        let most = if self.is_proxy(peer) { usize::MAX } else { self.limits().per_address };
        self.count(peer, most, true)
    }

    /// The pass of whoever is behind a request: the connection's own, unless that is the proxy's.
    pub fn admit_guest(self: &Arc<Self>, pass: &Arc<Pass>, headers: &HeaderMap) -> Option<Arc<Pass>> {
        if !self.is_proxy(pass.address) {
            return Some(pass.clone());
        }
        // The proxy adds its word last. All before it is the guest's own.
        let chain = headers.get_all("x-forwarded-for").iter().next_back().and_then(|chain| chain.to_str().ok());
        let guest = chain.and_then(|chain| chain.rsplit(',').next()?.trim().parse().ok());
        // Those whom the proxy does not name share one address.
        let guest = guest.filter(|&guest| !self.is_proxy(guest)).unwrap_or(Ipv6Addr::UNSPECIFIED.into());
        self.count(guest, self.limits().per_address, false).map(Arc::new)
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.listening.proxy.is_some_and(|proxy| proxy.to_canonical() == address.to_canonical())
    }

    fn count(self: &Arc<Self>, address: IpAddr, most: usize, counts_in_all: bool) -> Option<Pass> {
        let mut crowd = lock(&self.crowd);
        let is_full = counts_in_all && crowd.all >= self.limits().connections;
        if is_full || crowd.from.get(&household(address)).is_some_and(|&count| count >= most) {
            return None;
        }
        crowd.all += usize::from(counts_in_all);
        *crowd.from.entry(household(address)).or_default() += 1;
        Some(Pass { guards: self.clone(), address, counts_in_all })
    }

    /// Looks up a short code, unless there have been too many wrong ones.
    pub fn guess<T>(&self, address: IpAddr, look_up: impl FnOnce() -> Option<T>) -> Result<Option<T>, Throttled> {
        let guesses = &mut *lock(&self.guesses);
        guesses.from.retain(|_, allowance| !allowance.has_any() || allowance.left < allowance.most);
        let own = guesses.from.entry(household(address)).or_insert_with(|| Allowance::new(5.0, 1.0 / 12.0));
        if !own.has_any() || !guesses.all.has_any() {
            return Err(Throttled);
        }
        let found = look_up();
        if found.is_none() {
            own.spend();
            guesses.all.spend();
        }
        Ok(found)
    }

    /// What a request calls us, if it is meant for us and not for a name that somebody has pointed at our
    /// address, and comes from our own page or from no page at all.
    pub fn own_name_in<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        let host = headers.get(header::HOST)?.to_str().ok()?;
        let is_plain = host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-:[]".contains(letter));
        if !is_plain {
            return None;
        }
        let authority = host.parse::<Authority>().ok()?;
        let name = authority.host();
        let is_ours = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.listening.names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let is_same = |origin: &str| {
            let rest = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            rest.is_some_and(|rest| rest.eq_ignore_ascii_case(host))
        };
        let is_own_page = headers.get_all(header::ORIGIN).iter().all(|origin| origin.to_str().is_ok_and(is_same));
        (is_ours && is_own_page).then_some(host)
    }
}

/// The name under which phones on the home network find the machine that is called `host_name`.
fn local_name(host_name: &str) -> String {
    format!("{}.local", host_name.split('.').next().unwrap_or_default())
}

pub struct Throttled;

impl Drop for Pass {
    fn drop(&mut self) {
        let mut crowd = lock(&self.guards.crowd);
        let household = household(self.address);
        crowd.all -= usize::from(self.counts_in_all);
        if *crowd.from.entry(household).and_modify(|count| *count -= 1).or_default() == 0 {
            crowd.from.remove(&household);
        }
    }
}

/// One home has a whole /64 of IPv6 addresses to pick from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A panic in one connection is no reason to turn all others away.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
