//! What each named player has done over all finished games.

use std::collections::{BTreeMap, BTreeSet};

use ludo_ai::{Creature, Level};
use ludo_rules::{Colour, Ranking};
use ludo_table::{Player, Record, Seat, UndoMode};
use serde::{Deserialize, Serialize};

use crate::VersionedFormat;

/// The contents of `statistics.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statistics {
    players: BTreeMap<String, PlayerStatistics>,
    /// Since version 2.
    duels: BTreeMap<String, BTreeMap<Rival, Duel>>,
    /// Since version 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    champion: Option<Champion>,
    /// The ids of the games and the cups that are in the figures.
    counted: BTreeSet<u64>,
}

/// Who won the latest cup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Champion {
    /// The colour that they played.
    pub colour: Colour,
    /// Who they are.
    pub seat: Seat,
}

/// One player's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerStatistics {
    /// Games finished.
    pub games: u32,
    /// First places, alone or in a team.
    pub wins: u32,
    /// Cups won. Since version 3.
    pub cups: u32,
    /// Opponents' pieces captured.
    pub captures: u32,
    /// How often the die came up 1 to 6, before any card turned it.
    pub faces: [u32; 6],
}

/// Whom a named player has met.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rival {
    /// Another named player.
    Named(String),
    /// Any computer of this level that has no name.
    Computer(Level),
    /// A creature of the ladder.
    Creature(Creature),
}

/// How the games between a player and a rival have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Duel {
    /// Games in which the player had the better place.
    pub ahead: u32,
    /// Games in which the rival had.
    pub behind: u32,
}

impl Statistics {
    /// Their file.
    pub const FORMAT: VersionedFormat<Self> = VersionedFormat::new("statistics", 3);

    /// Whether a game counts: it is finished, and has no free undo.
    pub fn would_count(record: &Record) -> bool {
        record.result().is_some() && record.undo_mode() != UndoMode::Free
    }

    /// Adds a game that would count, unless it has been counted before, and tells whether it did.
    pub fn count(&mut self, record: &Record) -> bool {
        let (Some(ranking), true) = (record.result(), Self::would_count(record)) else { return false };
        let is_new = self.counted.insert(record.id());
        if is_new {
            let places = places(record, ranking);
            self.add(record, &places);
            self.add_duels(record, &places);
        }
        self.crown_champion(record) || is_new
    }

    /// Gives all that `old` has done to `new`, on top of what that name may have from before.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(figures) = self.players.remove(old) {
            self.players.entry(new.into()).or_default().add(figures);
        }
        let renamed = |name: String| if name == old { new.to_owned() } else { name };
        for (name, duels) in std::mem::take(&mut self.duels) {
            let name = renamed(name);
            for (rival, Duel { ahead, behind }) in duels {
                let rival = if let Rival::Named(rival) = rival { Rival::Named(renamed(rival)) } else { rival };
                // The two names may have met, and nobody is their own rival.
                if rival != Rival::Named(name.clone()) {
                    let duel = self.duels.entry(name.clone()).or_default().entry(rival).or_default();
                    raise(&mut duel.ahead, ahead);
                    raise(&mut duel.behind, behind);
                }
            }
        }
        if let Some(Champion { seat, .. }) = &mut self.champion {
            seat.name = renamed(std::mem::take(&mut seat.name));
        }
    }

    /// Who won the latest cup.
    pub fn champion(&self) -> Option<&Champion> {
        self.champion.as_ref()
    }

    /// Each player's name and figures, in the order of the names.
    pub fn players(&self) -> impl Iterator<Item = (&str, &PlayerStatistics)> {
        self.players.iter().map(|(name, figures)| (name.as_str(), figures))
    }

    /// Whom the player with this name has met, people first, and how that went.
    pub fn duels(&self, name: &str) -> impl Iterator<Item = (&Rival, Duel)> {
        self.duels.get(name).into_iter().flatten().map(|(rival, &duel)| (rival, duel))
    }

    /// The creatures that the player with this name has finished ahead of, weakest first.
    pub fn beaten(&self, name: &str) -> impl Iterator<Item = Creature> {
        self.duels(name).filter_map(|(rival, duel)| match rival {
            Rival::Creature(creature) if duel.ahead > 0 => Some(*creature),
            _ => None,
        })
    }

    /// The weakest creature that the player with this name has not beaten.
    pub fn next_rival(&self, name: &str) -> Option<Creature> {
        Creature::ALL.iter().copied().find(|&rival| self.beaten(name).all(|beaten| beaten != rival))
    }

    /// One who has several seats counts once, by the best of their places. Partners are no rivals.
    fn add_duels(&mut self, record: &Record, places: &[(usize, Colour)]) {
        let seats = record.seats();
        let mut order: Vec<(usize, Colour, Rival)> = Vec::new();
        for &(place, colour) in places {
            let Some(seat) = &seats.0[colour] else { continue };
            let rival = match (seat.short_name().trim(), seat.player) {
                ("", Player::Human) => continue,
                ("", Player::Computer(level)) => seat.creature().map_or(Rival::Computer(level), Rival::Creature),
                (name, _) => Rival::Named(name.into()),
            };
            if order.iter().all(|(_, _, other)| *other != rival) {
                order.push((place, colour, rival));
            }
        }
        for (place, colour, player) in &order {
            let Rival::Named(name) = player else { continue };
            for (their_place, _, rival) in order.iter().filter(|(their_place, ..)| their_place != place) {
                // Beating a creature wins a trophy. A lead when the game is stopped must not, nor another's play.
                let is_own_play = seats.humans().minus(record.notes().changed_hands).contains(*colour);
                let is_earned = is_own_play && is_played_out(record, *place.min(their_place));
                if matches!(rival, Rival::Creature(_)) && !is_earned {
                    continue;
                }
                let duel = self.duels.entry(name.clone()).or_default().entry(rival.clone()).or_default();
                raise(if place < their_place { &mut duel.ahead } else { &mut duel.behind }, 1);
            }
        }
    }

    /// Tells whether `record` ends a cup that had no champion. Its final may be played again from an earlier save.
    fn crown_champion(&mut self, record: &Record) -> bool {
        let Some(cup) = record.cup() else { return false };
        let Some(colour) = cup.champion(record.game().table().standings()) else { return false };
        let (Some(mut seat), true) = (record.seats().0[colour].clone(), self.counted.insert(cup.id())) else {
            return false;
        };
        seat.name = seat.short_name().trim().into();
        if let Some(player) = self.players.get_mut(&seat.name) {
            raise(&mut player.cups, 1);
        }
        self.champion = Some(Champion { colour, seat });
        true
    }

    fn add(&mut self, record: &Record, places: &[(usize, Colour)]) {
        // Names are cut short: one from an edited save could fill the file by itself, and then no game would count
        // again.
        let name_of = |colour: Colour| record.seats().0[colour].as_ref().map(|seat| seat.short_name().trim());
        let tally = record.tally();
        // Somebody who plays two colours has still played one game.
        let names: BTreeSet<_> = Colour::ALL.into_iter().filter_map(name_of).filter(|name| !name.is_empty()).collect();
        for name in names {
            let player = self.players.entry(name.to_owned()).or_default();
            let is_theirs = |colour| name_of(colour) == Some(name);
            raise(&mut player.games, 1);
            raise(&mut player.wins, places.iter().any(|&(place, colour)| place == 0 && is_theirs(colour)).into());
            for colour in Colour::ALL.into_iter().filter(|&colour| is_theirs(colour)) {
                let counts = tally[colour];
                let partner = record.game().table().partner(colour);
                raise(&mut player.captures, counts.captures() - partner.map_or(0, |partner| counts.captured[partner]));
                for (index, figure) in player.faces.iter_mut().enumerate() {
                    raise(figure, counts.opening_faces[index] + counts.faces[index]);
                }
            }
        }
    }
}

impl PlayerStatistics {
    fn add(&mut self, Self { games, wins, cups, captures, faces }: Self) {
        raise(&mut self.games, games);
        raise(&mut self.wins, wins);
        raise(&mut self.cups, cups);
        raise(&mut self.captures, captures);
        self.faces.iter_mut().zip(faces).for_each(|(figure, more)| raise(figure, more));
    }

    /// How often a fair die would show each face, on average, in as many throws.
    pub fn fair_count(&self) -> f64 {
        self.faces.into_iter().map(f64::from).sum::<f64>() / 6.0
    }
}

/// Each seat with its place, counted from 0, best first. Partners share theirs, and so do those who were still racing
/// when the game ended.
fn places(record: &Record, ranking: Ranking) -> Vec<(usize, Colour)> {
    let has_teams = record.rules().options().teams;
    let ranked = ranking.iter().enumerate().map(|(place, colour)| (if has_teams { 0 } else { place }, colour));
    let last_place = if has_teams { 1 } else { ranking.len() };
    let others = record.seats().colours().iter().filter(|&colour| !ranking.contains(colour));
    ranked.chain(others.map(|colour| (last_place, colour))).collect()
}

/// Whether `place`, counted from 0, was settled by play, and not by the standings at an early finish.
fn is_played_out(record: &Record, place: usize) -> bool {
    let table = record.game().table();
    !record.notes().finished_early || (!table.has_teams() && place < table.finished().len())
}

/// Adds without overflow, since an edited file may hold any number.
fn raise(figure: &mut u32, by: u32) {
    *figure = figure.saturating_add(by);
}
