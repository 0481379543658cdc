//! What one seat may know of a game.

use crate::{
    Action, Actions, Card, Cards, Colour, Decider, Event, Game, PerColour, Phase, Round, RuleSet, Subject, Table,
    Unplayable,
};

/// A game as one seat, or an onlooker, sees it. It has no room for another's secret cards, and does
/// not tell who else is being asked for an answer.
///
/// ```
/// use ludo_rules::{Colour, Game, RuleSet};
///
/// let rules = RuleSet::shipped("extreme").unwrap();
/// let with = |card| {
///     let text = format!("red rear front left right / blue rear front left right hand:{card} / turn red");
///     Game::parse(&text, &rules).unwrap().view(&rules, Colour::Red)
/// };
/// assert_eq!(with("bomb"), with("nope"));
/// assert_ne!(with("bomb"), with("queen"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    table: Table,
    seat: Option<Colour>,
    /// The seat's whole hand, and the others' face-up cards.
    known: PerColour<Cards>,
    hand_sizes: PerColour<u8>,
    drawn: Option<Card>,
    decides: bool,
}

impl Game {
    /// What `seat` sees.
    pub fn view(&self, rules: &RuleSet, seat: Colour) -> View {
        View::new(self, rules, Some(seat))
    }

    /// What everybody sees.
    pub fn public_view(&self, rules: &RuleSet) -> View {
        View::new(self, rules, None)
    }
}

impl View {
    fn new(game: &Game, rules: &RuleSet, seat: Option<Colour>) -> Self {
        let known = |colour| {
            let hand = game.hands[colour];
            if seat == Some(colour) { hand } else { hand.minus(&rules.face_down(&hand)) }
        };
        Self {
            table: game.table,
            seat,
            known: PerColour::from_fn(known),
            hand_sizes: PerColour::from_fn(|colour| game.hands[colour].len() as u8),
            drawn: game.drawn.filter(|&card| seat == Some(game.table.turn) || rules.is_face_up(card)),
            decides: seat.is_some_and(|seat| game.decider() == Decider::Player(seat)),
        }
    }

    /// Whose view it is; none for an onlooker's.
    pub fn seat(&self) -> Option<Colour> {
        self.seat
    }

    /// The board, the discard pile and the state of the turn.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The seat's own cards.
    pub fn hand(&self) -> Cards {
        self.seat.map(|seat| self.known[seat]).unwrap_or_default()
    }

    /// The cards that `colour` is seen to hold: all of the seat's own, and the others' queens.
    pub fn known_cards(&self, colour: Colour) -> Cards {
        self.known[colour]
    }

    /// How many cards `colour` holds.
    pub fn hand_size(&self, colour: Colour) -> usize {
        self.hand_sizes[colour].into()
    }

    /// How many cards the deck has, counting one that is being drawn.
    pub fn deck_size(&self, rules: &RuleSet) -> usize {
        let held: usize = self.table.seats.iter().map(|colour| self.hand_size(colour)).sum();
        rules.deck().len() - self.table.discard.len() - held
    }

    /// The card that is being drawn, if the seat may see it.
    pub fn drawn(&self) -> Option<Card> {
        self.drawn
    }

    /// The cards that the seat cannot place: they are in the deck or in others' hands.
    pub fn unseen(&self, rules: &RuleSet) -> Cards {
        let drawn: Cards = self.drawn.into_iter().collect();
        self.known.0.iter().fold(rules.deck().minus(&self.table.discard).minus(&drawn), |rest, seen| rest.minus(seen))
    }

    /// Whether the seat must decide now.
    pub fn decides(&self) -> bool {
        self.decides
    }

    /// The view that the seat will have if the open round of answers reaches it.
    ///
    /// With it, all seats can make up their minds at once, and nobody need know who is being asked.
    #[must_use]
    pub fn when_asked(self) -> Self {
        let Some(round) = self.table.round() else { return self };
        Self {
            decides: self.seat.is_some_and(|seat| self.table.asking_order(round).any(|asked| asked == seat)),
            ..self
        }
    }

    /// Whether, for all that this view shows, `colour` might hold a card that can be played now.
    pub fn might_play(&self, rules: &RuleSet, colour: Colour) -> bool {
        let has_hidden = self.hand_size(colour) > self.known[colour].len();
        let hidden = if has_hidden { rules.face_down(&self.unseen(rules)) } else { Cards::default() };
        let mut game = self.any_game(rules);
        game.hands[colour] = self.known[colour].plus(&hidden);
        game.hands[colour].kinds().any(|card| game.unplayable(rules, colour, card).is_none())
    }

    /// The seat's choices; none when it is not to decide.
    pub fn actions(&self, rules: &RuleSet) -> Actions {
        if self.decides { self.any_game(rules).actions(rules) } else { Actions::default() }
    }

    /// Why the seat cannot play `card` now, or when it is asked in this round of answers, if so.
    pub fn unplayable(&self, rules: &RuleSet, card: Card) -> Option<Unplayable> {
        self.seat.map_or(Some(Unplayable::NotHeld), |seat| self.any_game(rules).unplayable(rules, seat, card))
    }

    /// What one of the seat's choices would do if nobody answers it, up to the next decision that is not a bedroom.
    pub fn preview(&self, rules: &RuleSet, action: Action) -> Vec<Event> {
        let mut game = self.any_game(rules);
        let mut events = Vec::new();
        if self.decides && game.apply(rules, action, &mut events).is_ok() {
            play_on_unanswered(game, rules, &mut events);
        }
        self.without_guesses(rules, events)
    }

    /// What the open round of answers leads to if nobody else answers, up to the next decision that is not a bedroom.
    pub fn pending(&self, rules: &RuleSet) -> Vec<Event> {
        let mut events = Vec::new();
        if self.table.round().is_some() {
            play_on_unanswered(self.any_game(rules), rules, &mut events);
        }
        self.without_guesses(rules, events)
    }

    /// The events of an imagined game, less the cards that were made up for it.
    fn without_guesses(&self, rules: &RuleSet, events: Vec<Event>) -> Vec<Event> {
        let known = |event: Event| match event {
            Event::DrawCancelled { .. } if self.drawn.is_none() => None,
            Event::HandLost { colour, cards } if self.seat != Some(colour) => {
                Some(Event::HandLost { colour, cards: cards.minus(&rules.face_down(&cards)) })
            }
            _ => Some(event.seen_by(rules, self.seat)),
        };
        events.into_iter().filter_map(known).collect()
    }

    /// A game that the seat cannot tell from the real one. For each card that it cannot see, `pick`
    /// gets the cards that it could be, and returns the index of one.
    pub fn imagine(&self, rules: &RuleSet, mut pick: impl FnMut(&Cards) -> usize) -> Game {
        let mut pool = rules.face_down(&self.unseen(rules));
        let mut take = || {
            let count = Some(pool.len()).filter(|&count| count > 0)?;
            pool.iter().nth(pick(&pool) % count).inspect(|&card| pool.remove(card))
        };
        let mut hands = self.known;
        for colour in self.table.seats.iter() {
            let hidden = self.hand_size(colour) - hands[colour].len();
            (0..hidden).filter_map(|_| take()).for_each(|card| hands[colour].add(card));
        }
        let round = self.table.round();
        let is_drawing = round.is_some_and(|round| round.subject == Subject::Draw);
        let drawn = if is_drawing { self.drawn.or_else(take) } else { None };
        Game { table: self.table, hands, drawn, asked: round.map(|round| self.might_be_asked(round)) }
    }

    /// Some game that the seat cannot tell from the real one, for questions in which hidden cards have no say.
    pub fn any_game(&self, rules: &RuleSet) -> Game {
        self.imagine(rules, |_| 0)
    }

    /// A colour that could be the one being asked in `round`, for all that the seat knows.
    fn might_be_asked(&self, round: Round) -> Colour {
        let first = self.table.first_asked(round);
        match self.seat {
            Some(seat) if self.decides => seat,
            Some(seat) if seat == first => self.table.asked_after(round, seat).unwrap_or(round.last),
            _ => first,
        }
    }
}

/// Lets everybody pass, and plays on past each choice of a bedroom, since a card may have more victims after it.
/// If a later step brings a piece out, it may in truth leave another bedroom than is told.
fn play_on_unanswered(mut game: Game, rules: &RuleSet, events: &mut Vec<Event>) {
    game.let_stand(rules, events);
    while game.table.phase == Phase::Bed {
        let going_to_bed = events.len();
        game.apply_offered(rules, game.actions(rules)[0], events);
        // Which bedroom it will be is not known.
        events.remove(going_to_bed);
        game.let_stand(rules, events);
    }
}
