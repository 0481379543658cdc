//! The command line. Everything on it is checked before a window opens.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use clap::Parser;
use ludo_ai::Level;
use ludo_net::{Link, WindowListening};
use ludo_rules::{Colour, Game, PerColour, Position, RuleSet};
use ludo_store::{Folder, load_rules, tables::AskedGame};
use ludo_table::{Player, Record, Seat, Seats, StartError, UndoMode};

use super::{document::Document, failure::dialog};
use crate::kit::settings::Speed;

/// Classic Ludo, Extreme Ludo and their variants.
#[derive(Parser)]
#[command(name = "ludo", version, after_help = "LUDO_HOME overrides the folder for everything that the game stores.")]
pub struct Flags {
    /// A saved game, a rule file or a pack to open
    #[arg(conflicts_with = "rules")]
    file: Option<PathBuf>,
    /// A rule set: a shipped one, one in your rules folder, or a RON file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Go straight to the table with these in red, green, yellow and blue, and then purple and orange: human, a level, or - for nobody
    #[arg(long, value_name = "human,easy,-,medium", allow_hyphen_values = true)]
    seats: Option<Seats>,
    /// Begin at this position, in notation
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// The same seed and choices give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How fast things move
    #[arg(long, value_name = "slow|normal|fast|instant")]
    speed: Option<Speed>,
    /// Print the ranking, as in `over: yellow red`, and exit when the game ends
    #[arg(long)]
    quit_when_over: bool,
    /// Let phones and other desktops take the human seats, and print the link for them
    #[arg(long)]
    host: bool,
    /// Where to listen when hosting, in place of every interface. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// A host name to answer to when hosting, beside addresses, localhost and this machine's .local name
    #[arg(long = "name", value_name = "HOST")]
    names: Vec<String>,
    /// Join the table at this link
    #[arg(long, value_name = "LINK", conflicts_with_all = ["host", "file", "rules", "seats", "position", "seed"])]
    join: Option<Link>,
    /// Show this message, and do nothing else
    #[arg(long = dialog::FLAG, hide = true, exclusive = true)]
    dialog: Option<String>,
}

/// Where and how the window listens, once somebody chooses to host.
#[derive(Resource, Clone, Default)]
pub struct HostFlags {
    pub listening: WindowListening,
    /// `--host` was given.
    pub prints_link: bool,
    /// The game that the flags ask to host, if any. Started again with the same, the window goes on with it.
    pub asked: Option<AskedGame>,
}

/// What the flags ask for. `menus` makes it a plugin that sets it up.
#[derive(Clone)]
pub struct Start {
    pub document: Option<Document>,
    pub rules: Option<Arc<RuleSet>>,
    pub extras: ludo_store::Extras,
    pub table: Option<(Seats, Option<Position>)>,
    pub seed: Option<u64>,
    pub speed: Option<Speed>,
    pub quit_when_over: bool,
    pub host: bool,
    pub join: Option<Link>,
    pub host_flags: HostFlags,
}

impl Flags {
    /// What the command line asks for, or how to exit, once the player has been told why.
    pub fn read(folder: &Folder) -> Result<Start, AppExit> {
        let refuse = |complaint: String| {
            dialog::complain(&complaint);
            AppExit::from_code(2)
        };
        match Self::try_parse() {
            Ok(Self { dialog: Some(message), .. }) => dialog::show(&message),
            Ok(flags) => return flags.resolve(folder).map_err(refuse),
            Err(error) if error.use_stderr() => return Err(refuse(error.to_string())),
            Err(help) => {
                // Whoever closed the pipe does not want the rest.
                let _ = help.print();
                dialog::repeat_unread(&help.to_string());
            }
        }
        Err(AppExit::Success)
    }

    /// The rules that the file or `--rules` names, if any. Refuses the flags that do not go with that kind of file.
    fn named_rules(&self, document: Option<&Document>, folder: &Folder) -> Result<Option<Arc<RuleSet>>, String> {
        let sets_up_table = self.seats.is_some() || self.position.is_some();
        match (document, &self.rules) {
            (Some(Document::Game(_)), _) if sets_up_table || self.seed.is_some() => {
                Err("error: a saved game cannot be used with --seats, --position or --seed".into())
            }
            (Some(Document::Pack(_)), _) if sets_up_table => {
                Err("error: a pack is installed first, and cannot be used with --seats or --position".into())
            }
            (Some(Document::Rules(rules, _)), _) => Ok(Some(rules.clone())),
            (_, Some(name)) => Ok(Some(Arc::new(load_rules(name, folder).map_err(|error| error.report())?))),
            _ => Ok(None),
        }
    }

    fn resolve(self, folder: &Folder) -> Result<Start, String> {
        let document = self.file.as_deref().map(|path| Document::read(path, folder)).transpose();
        let document = document.map_err(|refusal| refusal.report())?;
        let rules = self.named_rules(document.as_ref(), folder)?;
        let in_force = rules.clone().unwrap_or_else(|| Arc::new(RuleSet::classic()));

        let placed = self.position.as_deref().map(Position::seats_in);
        let seated = placed.or(self.seats.as_ref().map(Seats::colours)).unwrap_or_default();
        let grown =
            in_force.for_seats(seated).map_err(|error| format!("error: these rules cannot seat so many: {error}"))?;
        let position = self.position.as_ref().map(|text| Game::parse(text, &grown)).transpose();
        let position = position.map_err(|error| format!("error: --position: {error}"))?.map(|game| game.position());
        let seats = self
            .seats
            .clone()
            .or(position.map(|position| Seats(PerColour::from_fn(|colour| usual_seat(&position, colour)))));
        if let Some(seats) = &seats {
            check_seats(seats, position, &Arc::new(grown))?;
        }
        let asked = seats.clone().map(|seats| AskedGame {
            rules: in_force.rules().clone(),
            seats,
            position: self.position.clone(),
            seed: self.seed,
        });
        let extras = ludo_store::Extras::new(folder, self.rules.as_deref().or(self.file.as_deref()));
        let Self { seed, speed, quit_when_over, host, listen, names, join, .. } = self;
        let listening = WindowListening { address: listen, names };
        let host_flags = HostFlags { listening, prints_link: host, asked: if host { asked } else { None } };
        Ok(Start {
            document,
            rules,
            extras,
            table: seats.map(|seats| (seats, position)),
            seed,
            speed,
            quit_when_over,
            host,
            join,
            host_flags,
        })
    }
}

/// Refuses `seats` that do not suit the position or the rules.
fn check_seats(seats: &Seats, position: Option<Position>, rules: &Arc<RuleSet>) -> Result<(), String> {
    if let Some(position) = position
        && let Err(StartError::OtherColours) =
            Record::new(rules.clone(), seats.clone(), 0, Some(position), UndoMode::Off)
    {
        let list = |colours: ludo_rules::ColourSet| colours.iter().map(Colour::name).collect::<Vec<_>>().join(", ");
        let seated = list(seats.colours());
        let placed = list(position.seats);
        return Err(format!(
            "error: --seats and --position must have the same colours, but --seats has {seated} and --position has {placed}"
        ));
    }
    let needed = rules.fewest_players();
    if seats.colours().len() < needed {
        return Err(format!("error: these rules are played in teams, so --seats must have {needed} players"));
    }
    Ok(())
}

/// With a position and no seats, a human plays the colour whose turn it is.
fn usual_seat(position: &Position, colour: Colour) -> Option<Seat> {
    let player = if colour == position.turn { Player::Human } else { Player::Computer(Level::Medium) };
    position.seats.contains(colour).then(|| Seat::new(player))
}
