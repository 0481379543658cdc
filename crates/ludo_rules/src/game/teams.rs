//! Who plays with whom, and who leads.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Table, table::RankBy};
use crate::{Colour, ColourSet, Place, Ranking};

impl Table {
    /// Whether those who sit opposite are partners.
    pub fn has_teams(&self) -> bool {
        self.teams
    }

    /// The colour that plays with `colour`, in teams.
    #[inline]
    pub fn partner(&self, colour: Colour) -> Option<Colour> {
        self.teams.then(|| self.board.opposite(colour))
    }

    /// The colours that win if `colour` does: itself, and its partner.
    #[inline]
    pub fn side(&self, colour: Colour) -> ColourSet {
        ColourSet::default().with(colour).with(self.partner(colour).unwrap_or(colour))
    }

    /// The seats that play against `colour`, finished or not.
    #[inline]
    pub fn opponents(&self, colour: Colour) -> ColourSet {
        self.seats.minus(self.side(colour))
    }

    /// The colours that still take turns and answer: the racers, and in teams also those who have finished.
    #[inline]
    pub fn players(&self) -> ColourSet {
        if self.teams { self.seats } else { self.racers() }
    }

    /// Whose pieces `player` plays: their own, or once they have finished in teams their partner's.
    #[inline(always)]
    pub fn pieces_played_by(&self, player: Colour) -> Colour {
        if self.teams && self.finished.contains(player) { self.board.opposite(player) } else { player }
    }

    /// Whose pieces move in this turn.
    #[inline]
    pub fn mover(&self) -> Colour {
        self.pieces_played_by(self.turn)
    }

    /// How many of `colour`'s pieces count towards finishing.
    #[inline]
    pub fn arrived(&self, colour: Colour) -> u8 {
        self.pieces[colour].arrived(self.board)
    }

    /// The sum of the steps that `colour`'s pieces have made, counting the one out of home.
    pub fn progress(&self, colour: Colour) -> u32 {
        let progress = self.pieces[colour].iter().filter_map(|piece| self.board.progress(colour, piece.place));
        progress.map(|progress| u32::from(progress) + 1).sum()
    }

    /// Where `colour`'s piece stands that has come furthest, of those that are out and have not arrived.
    pub fn leader_under_way(&self, colour: Colour) -> Option<Place> {
        let board = self.board;
        let under_way = self.pieces[colour].places().filter(|&place| place.is_out() && !board.has_arrived(place));
        under_way.max_by_key(|&place| (!board.is_past_gate(colour, place), board.progress(colour, place)))
    }

    /// The coins of `colour`, with its partner's.
    pub fn coins_of_side(&self, colour: Colour) -> u8 {
        self.side(colour).iter().map(|member| self.coins[member]).sum()
    }

    /// How well the side of `colour` stands. The higher, the better.
    fn score(&self, colour: Colour) -> (bool, u8, u32) {
        let side = self.side(colour).iter();
        let has_won = side.clone().all(|member| self.finished.contains(member));
        let first = match self.rank_by {
            RankBy::Arrivals => side.clone().map(|member| self.arrived(member)).sum(),
            RankBy::Progress => 0,
            RankBy::Coins => self.coins_of_side(colour),
        };
        (has_won, first, side.map(|member| self.progress(member)).sum())
    }

    /// The players of whom nobody is ahead, and those behind whom there is nobody. While all are level, there are none.
    pub(super) fn front_and_rear(&self) -> [ColourSet; 2] {
        let scores = self.players().iter().map(|player| self.score(player));
        let ends = [scores.clone().max(), scores.min()];
        let at = |end| self.players().iter().filter(|&player| Some(self.score(player)) == end).collect();
        if ends[0] == ends[1] { Default::default() } else { ends.map(at) }
    }

    /// Every seat's place if the game ended now: those who have finished, then the others by pieces in the goal and then
    /// by progress. With a limit on rounds only progress counts, and some rules put coins first. In teams the partners
    /// are counted together, and follow each other in colour order.
    pub fn standings(&self) -> Ranking {
        let mut seats: ArrayVec<_, { Colour::COUNT }> = self.seats.iter().collect();
        seats.sort_by_key(|&colour| (Reverse(self.score(colour)), self.side(colour).iter().min()));
        // A partner who has finished has no place until the whole team has.
        let placed = if self.teams { Ranking::default() } else { self.finished };
        placed.iter().chain(seats).collect()
    }

    /// Those who win if the game ends now: one player, or a team.
    pub fn leaders(&self) -> ColourSet {
        self.standings().winner().map(|first| self.side(first)).unwrap_or_default()
    }
}
