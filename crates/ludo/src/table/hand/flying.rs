//! Paints the cards that are in flight.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    flights::{FlightEnd, Flights},
    piles,
    spread::HandSpread,
};
use crate::{
    kit::gui::Gui,
    play::referee::CurrentSeen,
    table::{
        card::{CardPose, SMALL_SCALE, paint_card},
        middle::Middle,
        prompt::Slip,
    },
};

pub fn show(gui: Gui, flights: Res<Flights>, seen: Res<CurrentSeen>, middle: Res<Middle>, slip: Res<Slip>) {
    let layout = &gui.layout;
    let ([deck, discard], pile_scale) = piles::places(&gui, &slip);
    let place_and_scale = |end| match end {
        FlightEnd::Deck => (deck, pile_scale),
        FlightEnd::Discard => (discard, pile_scale),
        FlightEnd::Middle => middle.place(layout),
        FlightEnd::Hand(colour) if seen.hand_on_show == Some(colour) => {
            (layout.hand.center(), HandSpread::of(layout, seen.hands[colour].size).scale)
        }
        FlightEnd::Hand(colour) => (layout.corners[colour].cards.center(), SMALL_SCALE),
    };
    for flight in flights.all().iter().filter(|flight| flight.done >= 0.0) {
        let (from, first_scale) = place_and_scale(flight.from);
        let (to, last_scale) = place_and_scale(flight.to);
        let share = EaseFunction::CubicInOut.sample_clamped(flight.done);
        let arc = (flight.done * PI).sin();
        let pose = CardPose::at(from.lerp(to, share), first_scale.lerp(last_scale, share).max(arc * 0.75));
        let card = flight.card.map(|card| seen.rules.card(card));
        paint_card(&gui, &gui.painter(), card, CardPose { angle: arc * 0.2, ..pose });
    }
    if !flights.all().is_empty() {
        gui.ctx.request_repaint();
    }
}
