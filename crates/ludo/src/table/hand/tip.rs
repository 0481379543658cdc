//! The whole rule of the card that is studied, and why it cannot be played.

use bevy_egui::egui::{Align2, Rect, pos2, vec2};
use ludo_look::Words;
use ludo_rules::Card;
use ludo_table::Seen;

use crate::{
    kit::{
        gui::Gui,
        theme::{BAD, FAINT_INK, INK, darker},
    },
    play::input::{Question, Spot},
    say,
    table::{
        paint,
        paint::{Paragraph, Prose},
        pointer::Spots,
    },
};

const PADDING: f32 = 11.0;
/// The length of its tail.
const TAIL: f32 = 13.0;
/// Its least and its greatest width, in sizes of its text.
const WIDTHS: [f32; 2] = [14.0, 24.0];

/// Paints the tip of the card that lies in `rect`. It keeps between the seats, and over the rest of the hand.
pub fn show(gui: &Gui, seen: &Seen, question: &Question, spots: &Spots, spot: Spot, rect: Rect) {
    let Spot::Card { card, .. } = spot else { return };
    let (words, kind, hand) = (&gui.words, seen.rules.card(card), gui.layout.hand);
    let why_not = why_not(words, seen, question, card).filter(|_| !question.offers(spot));
    let paragraphs = [
        Paragraph::Heading(words.card_name(kind), INK),
        Paragraph::Plain(kind.text.clone().unwrap_or_default(), INK),
        Paragraph::Plain(words.card_rule(kind), INK),
        match why_not {
            Some(why) => Paragraph::Plain(why, darker(BAD, 0.25)),
            None => Paragraph::Plain(words.timing(kind.effect), FAINT_INK),
        },
    ];
    let [least, most] = WIDTHS.map(|width| width * paint::text_size(gui));
    let (floor, mouth) = (hand.top() - 6.0, rect.top() + 22.0);
    let right = (
        Align2::LEFT_BOTTOM,
        pos2(rect.right() + TAIL, floor),
        hand.right() - rect.right() - TAIL,
        pos2(rect.right(), mouth),
    );
    let left = (
        Align2::RIGHT_BOTTOM,
        pos2(rect.left() - TAIL, floor),
        rect.left() - hand.left() - TAIL,
        pos2(rect.left(), mouth),
    );
    let above =
        (Align2::CENTER_BOTTOM, pos2(rect.center().x, rect.top().min(floor) - TAIL), hand.width(), rect.center_top());
    let sides = if right.2 >= left.2 { [right, left] } else { [left, right] };
    let has_room = |side: &(_, _, f32, _)| side.2 >= least && mouth < floor;
    let places = sides.into_iter().filter(has_room).chain([above]).map(|(align, anchor, width, tip)| {
        let room = vec2(width.min(most), anchor.y * 0.6) - vec2(2.0, 1.6) * PADDING;
        let text = Prose::set(gui, &paragraphs, room);
        let paper = align.anchor_size(anchor, text.size() + vec2(2.0, 1.6) * PADDING);
        let shift = (hand.left() - paper.left()).max(0.0) + (hand.right() - paper.right()).min(0.0);
        (text, paper.translate(vec2(shift, 0.0)), tip)
    });
    let on_board = question.choices().iter().filter(|choice| choice.spot.is_on_board());
    let choices: Vec<_> = on_board.filter_map(|choice| spots.rect_of(choice.spot)).collect();
    let covered = |paper: Rect| choices.iter().filter(|choice| choice.intersects(paper)).count();
    if let Some((text, paper, tip)) = places.min_by_key(|place| covered(place.1)) {
        paint::balloon(&gui.painter(), paper, tip);
        text.paint(gui, paper.center_top() + vec2(0.0, 0.8 * PADDING));
    }
}

fn why_not(words: &Words, seen: &Seen, question: &Question, card: Card) -> Option<String> {
    let rules = &seen.rules;
    if question.is_trading() {
        return rules.is_face_up(card).then(|| say!(words, "why-not-traded"));
    }
    let reason = seen.question.unplayable.iter().find(|(other, _)| *other == card)?.1;
    Some(words.unplayable(rules.effect(card), reason))
}
