//! `ludo-cli serve`: hosting with no window.

use std::{
    error::Error,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    path::PathBuf,
    sync::Arc,
};

use ludo_net::{Limits, Link, Listening, Offering, Server, ServerSettings};
use ludo_party::USUAL_PORT;
use ludo_rules::{Game, RuleSet};
use ludo_store::{Fault, FileProblem, Folder, RuleLibrary, load_rules, tables::AskedGame};
use ludo_table::{Record, Seats, Speed, UndoMode};

use crate::{
    Outcome,
    certificate::{Certificate, CertificateFlags},
};

/// Host a table, or a lobby for many, for phones and other desktops.
#[derive(clap::Args)]
#[command(after_help = "Tables are kept in the game's folder, which LUDO_HOME overrides. \
    Started again on the same port, the server goes on with them.")]
pub struct Args {
    /// Where to listen. Port 0 picks a free one. It is 127.0.0.1:5836 unless given, or port 443 of every address with --domain.
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// The table's rule set, or the one that the lobby offers first.
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// One table, with these in red, green, yellow and blue, and then purple and orange: human, a level, or - for nobody. Without it, a lobby.
    #[arg(long, value_name = "human,human,medium,-", allow_hyphen_values = true)]
    seats: Option<Seats>,
    /// Begin at this position, in notation.
    #[arg(long, value_name = "TEXT", requires = "seats")]
    position: Option<String>,
    /// The same seed and choices give the same game.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long things are shown. The time for answers keeps its length.
    #[arg(long, value_name = "slow|normal|fast|instant", default_value = "normal")]
    speed: Speed,
    /// The time to answer what harms another seat or may reach the goal. It is 3 s unless given.
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u8).range(1..))]
    ring: Option<u8>,
    /// The least time to answer anything else. It is 1 s unless given.
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u8).range(1..))]
    move_window: Option<u8>,
    /// Let a computer stand in for whoever takes longer over one decision, until they are back.
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..))]
    turn_timer: Option<u16>,
    /// A host name to answer to, beside addresses, localhost and this machine's .local name. It may be given several times.
    #[arg(long = "name", value_name = "HOST")]
    names: Vec<String>,
    /// The address of a proxy, whose X-Forwarded-For tells where guests come from.
    #[arg(long, value_name = "ADDRESS")]
    proxy: Option<IpAddr>,
    /// The most connections from one address.
    #[arg(long, value_name = "N", default_value_t = Limits::default().per_address)]
    per_address: usize,
    #[command(flatten)]
    certificate: CertificateFlags,
}

pub fn run(args: Args) -> Outcome {
    let folder = Folder::of_user();
    let rules = args.rules.as_ref().map(|name| load_rules(name, &folder)).transpose()?.map(Arc::new);
    if let Some((rules, name)) = rules.as_ref().zip(args.rules.as_ref()) {
        // Each table loads its own. This is for the warning, if it is of no use.
        crate::measure::trained_for(rules, &name.to_string_lossy(), &folder);
    }
    let offering = match &args.seats {
        Some(seats) => {
            let rules = rules.unwrap_or_else(|| Arc::new(RuleSet::classic()));
            let asked = AskedGame {
                rules: rules.rules().clone(),
                seats: seats.clone(),
                position: args.position.clone(),
                seed: args.seed,
            };
            Offering::Table { asked: Box::new(asked), record: Box::new(first_game(&args, rules, seats.clone())?) }
        }
        None => Offering::Lobby { rules: rule_sets(rules, &folder), seed: args.seed },
    };
    let limits = Limits { per_address: args.per_address, ..Limits::default() };
    let certificate = Certificate::new(&args.certificate, &folder)?;
    let domain = args.certificate.domain;
    let listening = Listening {
        address: args.listen.unwrap_or_else(|| usual_address(domain.is_some())),
        names: args.names.into_iter().chain(domain.clone()).collect(),
        proxy: args.proxy,
        tls: certificate.as_ref().map(Certificate::tls),
        limits,
    };
    let settings = ServerSettings {
        speed: args.speed,
        ring: args.ring,
        move_window: args.move_window,
        timer: args.turn_timer,
        rule_file: args.rules,
    };
    let server = Server::start(listening, &folder, offering, settings, Arc::new(warn))?;

    let link = |invite| match &domain {
        Some(domain) => Link::secure(domain, server.address().port(), invite),
        None => Link::direct(ludo_net::reachable(server.address()), invite),
    };
    for &invite in server.other_games() {
        let note = "note: these flags ask for another game than the unfinished one, which is kept and goes on at";
        let _ = writeln!(io::stderr(), "{note} {}", link(invite));
    }
    let mut lines = format!("join: {}\n", link(server.invite()));
    lines.extend(server.code().map(|code| format!("code: {code}\n")));
    lines += &format!("manage: {}\n", link(server.owners_invite()));
    // Whoever has closed the pipe still wants the server.
    let _ = io::stdout().write_all(lines.as_bytes());
    if let Some(certificate) = certificate {
        certificate.keep_current();
    }
    loop {
        std::thread::park();
    }
}

/// A domain is for the whole world to reach, and anything else for this machine until its owner says otherwise.
fn usual_address(has_domain: bool) -> SocketAddr {
    if has_domain {
        let has_ipv6 = UdpSocket::bind((Ipv6Addr::LOCALHOST, 0)).is_ok();
        let everywhere: IpAddr = if has_ipv6 { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() };
        (everywhere, Link::SECURE_PORT).into()
    } else {
        (Ipv4Addr::LOCALHOST, USUAL_PORT).into()
    }
}

fn warn(fault: Fault) {
    let is_of_writing = matches!(fault.problem, FileProblem::Unwritable { .. });
    let outlook = if is_of_writing { " Play goes on, and is stored as soon as it can be." } else { "" };
    let _ = writeln!(io::stderr(), "warning: {fault}.{outlook}");
}

fn first_game(args: &Args, rules: Arc<RuleSet>, seats: Seats) -> Result<Record, Box<dyn Error>> {
    let rules = Arc::new(rules.for_seats(seats.colours()).map_err(|error| format!("--seats: {error}"))?);
    let start = args.position.as_ref().map(|text| Game::parse(text, &rules)).transpose();
    let start = start.map_err(|error| format!("--position: {error}"))?.map(|game| game.position());
    let record = Record::new(rules, seats, args.seed.unwrap_or_else(rand::random), start, UndoMode::Off);
    Ok(record.map_err(|error| format!("--seats: {error}"))?.with_id(rand::random()))
}

/// All that can be played, with `first` first.
fn rule_sets(first: Option<Arc<RuleSet>>, folder: &Folder) -> Vec<(String, Arc<RuleSet>)> {
    let library = RuleLibrary::read(folder);
    let playable = library.entries().iter().filter_map(|it| Some((it.id.clone(), Arc::new(it.rules.clone().ok()?))));
    let mut sets: Vec<_> = playable.collect();
    if let Some(first) = first {
        let known = sets.iter().position(|(_, rules)| *rules == first).map(|index| sets.remove(index));
        sets.insert(0, known.unwrap_or(("--rules".into(), first)));
    }
    sets
}
