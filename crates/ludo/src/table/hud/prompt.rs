//! The words for what the game is waiting for.

use ludo_rules::{Action, Colour, Direction, Effect, Phase, Subject};

use crate::{
    kit::text::Words,
    play::{
        answers::Length,
        input::{Button, Question, Spot, Topic},
        referee::Sitting,
    },
    say,
};

pub struct Prompt<'a> {
    pub words: &'a Words,
    pub sitting: &'a Sitting,
    pub question: &'a Question,
}

impl Prompt<'_> {
    fn name(&self, colour: Colour) -> String {
        self.words.name(self.sitting.seats(), colour)
    }

    /// Who is waited for, while it is `turn`'s turn.
    pub fn title(&self, turn: Colour) -> String {
        let words = self.words;
        match self.question.topic() {
            Topic::Answer(_) if self.sitting.only_human().is_some() => say!(words, "title-your-answer"),
            Topic::Answer(asked) => say!(words, "title-answer", name = self.name(asked.colour)),
            Topic::LookAway(colour) | Topic::Looking(colour) => say!(words, "only-looks", name = self.name(colour)),
            _ if self.sitting.only_human() == Some(turn) && self.sitting.is_live() => say!(words, "title-your-turn"),
            _ => say!(words, "title-turn", name = self.name(turn)),
        }
    }

    /// What is special about this throw.
    pub fn subtitle(&self) -> String {
        let (words, table) = (self.words, self.sitting.table());
        let throw = table.throw();
        let is_opening = matches!(table.phase(), Phase::OpeningRoll | Phase::OpeningDie);
        let later_throws = table.throws_owed().saturating_sub(u8::from(table.phase() == Phase::BeforeThrow));
        let notes = [
            is_opening.then(|| say!(words, "note-opening")),
            (throw.direction == Direction::Backward).then(|| say!(words, "note-backward")),
            throw.effect.map(|effect| match effect {
                Effect::Speedboost { factor } => say!(words, "note-speedboost", number = factor),
                Effect::Crossover => say!(words, "card-crossover"),
                _ => say!(words, "card-suction"),
            }),
            (later_throws > 0 && !is_opening && matches!(self.question.topic(), Topic::Turn(_)))
                .then(|| say!(words, "note-more-throws", count = later_throws)),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// What can be done, if the humans are asked anything.
    pub fn sentence(&self) -> Option<String> {
        let words = self.words;
        Some(match self.question.topic() {
            Topic::Nothing => return None,
            Topic::Turn(colour) => self.decision(colour),
            Topic::RealDie(_) => say!(words, "ask-real-die"),
            Topic::Answer(_) => say!(words, "ask-answer", what = self.pending()),
            Topic::Window(Length::UntilConfirmed) => say!(words, "ask-window-confirm", what = self.pending()),
            Topic::Window(_) => say!(words, "ask-window", what = self.pending()),
            Topic::LookAway(_) => say!(words, "ask-look-away"),
            Topic::Looking(_) => say!(words, "ask-looking"),
        })
    }

    /// What waits for answers.
    fn pending(&self) -> String {
        let (words, table) = (self.words, self.sitting.table());
        let (rules, name) = (self.sitting.rules(), self.name(table.turn()));
        let Some(round) = table.round() else { return String::new() };
        let what = match round.subject {
            Subject::Card(play) if !round.stands() => {
                return say!(words, "pending-nope", name = self.name(round.last), card = words.card(rules, play.card));
            }
            Subject::Card(play) => say!(words, "pending-card", name = name, card = words.card(rules, play.card)),
            Subject::Draw => say!(words, "pending-draw", name = name),
            Subject::Throw(Some(_)) => say!(words, "pending-move", name = name),
            _ => say!(words, "pending-throw", name = name),
        };
        let events = self.sitting.screen_view(table.turn()).pending(rules);
        format!("{what} {}", words.outcome(self.sitting.seats(), self.sitting.only_human(), &events)).trim_end().into()
    }

    fn decision(&self, colour: Colour) -> String {
        let (words, question, table) = (self.words, self.question, self.sitting.table());
        let rules = self.sitting.rules();
        let offers_cards = question.choices().iter().any(|choice| matches!(choice.spot, Spot::Card { .. }));
        let next = question.choices().first().map(|choice| choice.spot);
        if question.is_trading() {
            let missing = usize::from(rules.options().trade_price) + 1 - question.picks().len();
            return say!(words, "ask-trade", count = missing);
        }
        match (next, question.picked_card().map(|card| rules.card(card))) {
            (Some(Spot::Count { .. }), _) => return say!(words, "ask-count"),
            (Some(Spot::Button(Button::Confirm)), Some(card)) => {
                return say!(words, "ask-confirm", card = words.card_name(card), line = words.card_line(card));
            }
            (Some(Spot::Plate(_)), _) => return say!(words, "ask-rob"),
            (_, Some(card)) if matches!(card.effect, Effect::Arrest { .. }) => return say!(words, "ask-arrest"),
            (_, Some(card)) => return say!(words, "ask-card-piece", card = words.card_name(card)),
            (Some(Spot::Button(Button::Hide)), _) => return say!(words, "ask-pick-or-hide"),
            (Some(Spot::Square(..)), _) if table.phase() == Phase::ChooseMove => return say!(words, "ask-where"),
            _ => {}
        }
        let face = table.throw().face.map_or(0, |face| face.pips());
        let can_move =
            || self.sitting.view(colour).actions(rules).iter().any(|action| matches!(action, Action::Move(_)));
        match table.phase() {
            Phase::OpeningRoll => say!(words, "ask-opening"),
            _ if self.sitting.is_lesson() && offers_cards => say!(words, "ask-lesson"),
            Phase::BeforeThrow if offers_cards => say!(words, "ask-roll-or-card"),
            Phase::BeforeThrow => say!(words, "ask-roll"),
            Phase::BeforeAces => say!(words, "ask-before-aces", face = face),
            Phase::ChooseMove if table.is_third_six(rules) => say!(words, "ask-third-six"),
            Phase::ChooseMove if can_move() => say!(words, "ask-move", face = face),
            Phase::ChooseMove => say!(words, "ask-pass", face = face),
            Phase::Bed => {
                say!(words, "ask-bed", name = self.name(table.victims().next().map_or(colour, |victim| victim.0)))
            }
            Phase::Cup => say!(words, "ask-cup"),
            Phase::Bonus => say!(words, "ask-bonus"),
            _ => say!(words, "ask-end"),
        }
    }

    /// What the choice in focus would do.
    pub fn outcome(&self) -> String {
        match (self.question.topic(), self.question.focused().map(|choice| &choice.outcomes[..])) {
            (Topic::Turn(me), Some([first, others @ ..])) => {
                let tell = |events: &Vec<_>| self.words.outcome(self.sitting.seats(), Some(me), events);
                Some(tell(first)).filter(|text| others.iter().all(|other| tell(other) == *text)).unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    pub fn label(&self, button: Button) -> String {
        let words = self.words;
        match button {
            Button::Roll => say!(words, "button-roll"),
            Button::RollBack => say!(words, "button-roll-back"),
            Button::Pass if self.sitting.table().phase() == Phase::BeforeAces => say!(words, "button-go-on"),
            Button::Pass => say!(words, "button-pass"),
            Button::Again => say!(words, "button-again"),
            Button::Draw => say!(words, "button-draw"),
            Button::End => say!(words, "button-end"),
            Button::Confirm if !self.question.is_trading() => say!(words, "button-play"),
            Button::Trade | Button::Confirm => say!(words, "button-trade"),
            Button::Cancel => say!(words, "cancel"),
            Button::Look => say!(words, "button-look"),
            Button::Show => say!(words, "button-show"),
            Button::Hide => say!(words, "button-hide"),
            Button::Nope => say!(words, "card-nope"),
            Button::ExtremeNope => say!(words, "card-extreme_nope"),
            Button::Allow => say!(words, "button-allow"),
            Button::NeverMind => say!(words, "button-never-mind"),
            Button::GoOn => say!(words, "button-go-on"),
            Button::Face(face) => face.to_string(),
        }
    }
}
