//! A plate for each player: who they are, how far they have come, and what everybody can see of their hand.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};
use ludo_rules::{Colour, Face, Place, ThirdSix};
use ludo_table::{Command, Secrecy};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Tone, Widgets},
        settings::Settings,
        theme::{GOLD, INK, PANEL_RADIUS},
    },
    play::{
        input::{Question, Spot},
        referee::{Seen, Signalled},
    },
    say,
    table::pointer::Spots,
    table::{
        coach::{Chances, Hint},
        hand::{SMALL_CARD, paint_small_card},
    },
};

#[derive(bevy::ecs::system::SystemParam)]
pub struct Plates<'w> {
    gui: Gui<'w>,
    seen: Res<'w, Seen>,
    question: Res<'w, Question>,
    settings: Res<'w, Settings>,
    chances: Res<'w, Chances>,
    hint: Res<'w, Hint>,
}

pub fn show(mut spots: ResMut<Spots>, plates: Plates, mut buzzes: MessageWriter<Signalled>) {
    let Plates { gui, seen, chances, .. } = &plates;
    let mut ui = gui.region("plates", gui.layout.left.expand(4.0));
    let height = ui.available_height();
    ui.scroll("plates", height, |ui| {
        for colour in seen.table.seats().iter() {
            if plates.plate(ui, &mut spots, colour) {
                buzzes.write_batch([Command::Press(colour), Command::Release(colour)].map(Signalled));
            }
        }
        let room = gui.layout.left.bottom() - ui.cursor().top();
        chances.show_chart(gui, ui, seen, room);
    });
}

impl Plates<'_> {
    /// Tells whether the plate's buzzer was pressed.
    fn plate(&self, ui: &mut Ui, spots: &mut Spots, colour: Colour) -> bool {
        let (gui, spot) = (&self.gui, Spot::Plate(colour));
        let is_turn = self.seen.showing.turn == colour && self.seen.result.is_none();
        let fill = gui.palette.panel.lerp_to_gamma(gui.palette.of(colour), if is_turn { 0.12 } else { 0.0 });
        let frame =
            egui::Frame::new().fill(fill).corner_radius(PANEL_RADIUS).inner_margin(egui::Margin::symmetric(12, 10));
        let plate = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 6.0;
            self.heading(ui, colour);
            self.progress(ui, colour);
            self.seen.rules.has_cards() && self.cards(ui, colour)
        });
        let rect = plate.response.rect;
        spots.offer(gui, spot, rect);
        if self.question.offers(spot) {
            let width = if self.question.has_focus(spot) { 4.0 } else { 1.5 };
            ui.painter().rect_stroke(rect, PANEL_RADIUS, Stroke::new(width, gui.palette.text), StrokeKind::Inside);
        } else if is_turn {
            ui.painter().rect_stroke(rect, PANEL_RADIUS, Stroke::new(2.0, gui.palette.of(colour)), StrokeKind::Inside);
        }
        if self.question.has_focus(spot) {
            ui.scroll_to_rect(rect, None);
        }
        self.hint.paint_pin(ui, spot, rect);
        plate.inner
    }

    fn heading(&self, ui: &mut Ui, colour: Colour) {
        let (words, seats) = (&self.gui.words, &self.seen.seats);
        let (table, is_over) = (&self.seen.table, self.seen.result.is_some() && self.seen.showing.is_idle);
        let ranking = if is_over { table.standings() } else { table.finished() };
        let figure = ranking.place_of(colour).map(|place| words.place(place));
        let chances = self.chances.latest().filter(|_| ranking.is_empty());
        let figure = figure.or(chances.map(|chances| words.percent(chances[colour])));
        ui.horizontal(|ui| {
            ui.picture(Picture::Piece(colour), vec2(40.0, 40.0));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = -1.0;
                let size = vec2(ui.available_width(), ui.text_style_height(&egui::TextStyle::Button));
                ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                    figure.into_iter().for_each(|figure| _ = ui.bold(figure));
                    let name = RichText::new(words.name(seats, colour)).text_style(egui::TextStyle::Button);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(egui::Label::new(name).truncate())
                    });
                });
                if !self.is_cramped() {
                    let player = words.player(seats.0[colour].as_ref().map(|seat| seat.player));
                    ui.one_line(&player, egui::TextStyle::Small, self.gui.palette.muted);
                }
            });
        });
    }

    /// Whether large text leaves each plate room for only one line.
    fn is_cramped(&self) -> bool {
        let usual = 40.0 * self.settings.text_factor() + if self.seen.rules.has_cards() { 79.0 } else { 40.0 };
        usual * self.seen.table.seats().len() as f32 > self.gui.layout.left.height()
    }

    /// A bar for each piece that must reach the goal, which is full and bright once it is in the goal.
    fn progress(&self, ui: &mut Ui, colour: Colour) {
        let (table, palette) = (&self.seen.table, &self.gui.palette);
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
        let needed = self.seen.rules.options().pieces_to_finish;
        let width = (row.width() + 4.0) / f32::from(needed);
        let mut steps: Vec<_> = table.pieces(colour).iter().map(|piece| piece.place.progress(colour)).collect();
        steps.sort_unstable();
        for (nth, progress) in steps.into_iter().rev().take(needed.into()).enumerate() {
            let bar = Rect::from_min_size(row.min + vec2(width * nth as f32, 0.0), vec2(width - 4.0, row.height()));
            ui.painter().rect_filled(bar, 3, palette.sunken);
            if let Some(share) = progress.map(|progress| f32::from(progress) / f32::from(Place::GOAL_PROGRESS)) {
                let fill = if share < 1.0 { palette.of(colour) } else { palette.text };
                ui.painter().rect_filled(bar.with_max_x(egui::lerp(bar.left() + 6.0..=bar.right(), share)), 3, fill);
            }
        }
        // Where runs end with the turn there is little to remember, and the row of cards is not there.
        if !self.seen.rules.has_cards() {
            self.sixes(ui, colour, egui::pos2(row.right(), row.top() - 15.0));
        }
    }

    fn sixes(&self, ui: &mut Ui, colour: Colour, right: egui::Pos2) {
        let matters = self.seen.rules.options().third_six != ThirdSix::Counts;
        for nth in 0..if matters { self.seen.table.sixes(colour) } else { 0 } {
            let centre = right - vec2(10.0 + 22.0 * f32::from(nth), 0.0);
            ui.paint_picture(Picture::DieFace(Face::SIX), Rect::from_center_size(centre, vec2(20.0, 20.0)));
        }
    }

    /// The hand as everybody may see it, and a human's buzzer. Tells whether that was pressed.
    fn cards(&self, ui: &mut Ui, colour: Colour) -> bool {
        let (gui, seen) = (&self.gui, &self.seen);
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), SMALL_CARD.y), Sense::hover());
        let may_buzz = seen.question.may_buzz.contains(colour);
        let has_buzzer = seen.is_human(colour) && seen.is_live && (seen.secrecy == Secrecy::Shared || may_buzz);
        let buzzer = row.with_min_x(row.right() - 52.0);
        let right = if has_buzzer { buzzer.left() - 6.0 } else { row.right() };
        self.sixes(ui, colour, egui::pos2(right, row.center().y));

        let known = seen.hands[colour].known;
        let cards = std::iter::repeat_n(None, seen.hands[colour].size - known.len()).chain(known.iter().map(Some));
        let room = right - 22.0 * f32::from(seen.table.sixes(colour).min(2)) - row.left() - SMALL_CARD.x - 4.0;
        let step = (room / (seen.hands[colour].size.max(2) - 1) as f32).min(SMALL_CARD.x + 3.0);
        let unseen = usize::from(seen.hands[colour].has_news);
        for (nth, card) in cards.enumerate() {
            let rect = Rect::from_min_size(row.min + vec2(step * nth as f32, 0.0), SMALL_CARD);
            paint_small_card(gui, ui, card.map(|card| seen.rules.card(card)), rect);
            if nth < unseen {
                ui.painter().circle(rect.center_top(), 4.0, GOLD, Stroke::new(1.0, INK));
            }
        }
        has_buzzer && {
            let response = ui.interact(buzzer, ui.id().with(("buzzer", colour)), Sense::CLICK);
            let tone = if may_buzz { Tone::Coloured(gui.palette.of(colour)) } else { Tone::Plain };
            ui.paint_button(buzzer, &self.settings.buzzers[colour].short_label(), tone, response.hovered());
            let response = ui
                .control(buzzer, response, &format!("buzzer {colour}"), 0)
                .on_hover_text(say!(gui.words, "buzzer-tip"));
            response.contains_pointer() && ui.input(|input| input.pointer.primary_pressed())
        }
    }
}
