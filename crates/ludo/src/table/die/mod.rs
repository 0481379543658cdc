//! Each player's dice. They are thrown from their corner, and lie there, smaller, until their next turn.

mod numbers;
mod tumble;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};
use ludo_look::art::DiePose;
use ludo_rules::{Colour, Event, Face, Phase};
use ludo_table::Seen;

use crate::{
    kit::{
        art::{Drawn, Picture},
        gui::Gui,
        layout::Layout,
        schedule::{FrameSet, Paint},
        settings::Settings,
    },
    play::{
        input::{Button, Selection, Spot},
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Cue, NewBoard, TRAVEL_SHARE},
    },
    table::pointer::Spots,
};

/// The side of a die's picture, which has room for it to turn, in points.
const SIDE: f32 = 108.0;
/// The share of a throw of two dice after which the first lies still.
pub const FIRST_OF_TWO: f32 = 0.84;
const ROLL: Spot = Spot::Button(Button::Roll);

pub fn plugin(app: &mut App) {
    let follow = (catch_up, follow_cues, dim_spent).chain().run_if(resource_exists::<CurrentSeen>);
    app.add_plugins(numbers::plugin).add_systems(Startup, spawn);
    app.add_systems(Update, (follow, tumble::place).chain().in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, offer.run_if(is_at_table).in_set(Paint::Board));
}

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
struct Die {
    colour: Colour,
    slot: DieSlot,
    /// What it last showed.
    face: Option<Face>,
    /// Whether it is one that matters now.
    is_in_play: bool,
    /// Its number is used, and the turn goes on.
    is_spent: bool,
    size: f32,
    motion: DieMotion,
    /// When the motion began by the game's clock, and how long it lasts.
    began: f64,
    seconds: f32,
}

/// Where a die lies at its corner.
#[derive(Clone, Copy, PartialEq)]
enum DieSlot {
    Usual,
    /// In the room of the cards, which are never played with two dice.
    Beside,
}

/// What last set a die in motion.
#[derive(Clone, Copy, PartialEq)]
enum DieMotion {
    Thrown,
    /// Turned by a card, where it lies.
    Turned,
    /// It shakes its head at a roll that cannot be used.
    Lost,
}

/// A die's sprites, from the farthest to the nearest.
#[derive(Component, Clone, Copy)]
enum DiePart {
    Glow,
    Shadow,
    Cube,
}

impl Die {
    fn new(colour: Colour, slot: DieSlot) -> Self {
        let face = None;
        let motion = DieMotion::Thrown;
        Self { colour, slot, face, is_in_play: false, is_spent: false, size: 1.0, motion, began: 0.0, seconds: 0.0 }
    }

    /// Whether a roll of `player`'s turn has this die.
    fn is_rolled_by(&self, player: Colour, seen: &Seen) -> bool {
        self.colour == player && (self.slot == DieSlot::Usual || seen.rules.options().dice > 1)
    }

    /// Of two things that go with the left and the right die, the one that goes with this.
    fn of_two<T>(&self, [left, right]: [T; 2], layout: &Layout) -> T {
        if (self.slot == DieSlot::Beside) == (beside(layout, self.colour) < 0.0) { left } else { right }
    }
}

/// How far to the right of `colour`'s usual die the second lies, in points.
fn beside(layout: &Layout, colour: Colour) -> f32 {
    let corner = layout.corners[colour];
    SIDE * 0.76 * corner.scale * (corner.cards.center().x - corner.die.center().x).signum()
}

fn spawn(mut commands: Commands) {
    for (colour, slot) in
        Colour::ALL.into_iter().flat_map(|colour| [(colour, DieSlot::Usual), (colour, DieSlot::Beside)])
    {
        let parts = children![
            (DiePart::Glow, Drawn::points(Picture::Glow, SIDE * 1.4)),
            (DiePart::Shadow, Drawn::points(Picture::Shadow, SIDE)),
            (DiePart::Cube, Drawn::points(Picture::Die(Face::SIX, DiePose::Ready), SIDE)),
        ];
        commands.spawn((Name::new(format!("{colour} die")), Die::new(colour, slot), parts));
    }
}

fn catch_up(
    mut new_boards: MessageReader<NewBoard>,
    mut dice: Query<&mut Die>,
    seen: Res<CurrentSeen>,
    layout: Res<Layout>,
) {
    let Some(NewBoard { table, .. }) = new_boards.read().last() else { return };
    let is_opening = matches!(table.phase(), Phase::OpeningRoll | Phase::OpeningDie);
    for mut die in &mut dice {
        let is_in_play = die.is_rolled_by(table.turn(), &seen) && (die.slot == DieSlot::Usual || !is_opening);
        let face = match table.phase() {
            Phase::BeforeThrow | Phase::Die => None,
            _ if seen.rules.options().dice > 1 => seen.two_dice().map(|both| die.of_two(both, &layout).face),
            // A move that is owed comes after the die's own.
            _ if table.steps_owed(&seen.rules).is_some() => {
                seen.latest(|event| if let Event::Rolled { face, .. } = event { Some(face) } else { None })
            }
            _ => table.throw().face,
        };
        let face = if is_in_play { face } else { None };
        *die = Die { is_in_play, face, size: die.size, ..Die::new(die.colour, die.slot) };
    }
}

fn follow_cues(
    mut cues: MessageReader<Cue>,
    mut dice: Query<&mut Die>,
    seen: Res<CurrentSeen>,
    layout: Res<Layout>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
) {
    for cue in cues.read() {
        for mut die in &mut dice {
            let is_usual = die.slot == DieSlot::Usual;
            let (colour, face, motion, share) = match cue.event {
                Event::OpeningRolled { colour, face } | Event::Rolled { colour, face, .. } if is_usual => {
                    (colour, face, DieMotion::Thrown, 1.0)
                }
                Event::RolledTwo { colour, faces, .. } => {
                    (colour, die.of_two(faces, &layout), DieMotion::Thrown, die.of_two([FIRST_OF_TWO, 1.0], &layout))
                }
                Event::DieTurned { colour, face } | Event::ThrowShown { colour, face } if is_usual => {
                    (colour, face, DieMotion::Turned, 1.0)
                }
                Event::RollLost { colour, face, .. } if die.is_in_play && !die.is_spent => {
                    (colour, face, DieMotion::Lost, 1.0)
                }
                Event::BothLost { colour, faces, .. } => (colour, die.of_two(faces, &layout), DieMotion::Lost, 1.0),
                Event::TurnBegan { colour } => {
                    die.is_in_play = die.is_rolled_by(colour, &seen);
                    die.is_spent = false;
                    if die.colour == colour {
                        die.face = None;
                    }
                    continue;
                }
                Event::OpeningTied { colours } => {
                    die.is_in_play = is_usual && colours.contains(die.colour);
                    continue;
                }
                Event::Starts { colour } => {
                    die.is_in_play = is_usual && die.colour == colour;
                    continue;
                }
                _ => continue,
            };
            if die.colour == colour {
                let seconds = if settings.reduced_motion { 0.0 } else { cue.seconds * TRAVEL_SHARE * share };
                let face = Some(face);
                let began = time.elapsed_secs_f64();
                *die = Die { face, is_in_play: true, is_spent: false, motion, began, seconds, ..*die };
            }
        }
    }
}

/// The table runs ahead of what is shown, so it is asked only once the screen has caught up with it.
fn dim_spent(mut dice: Query<&mut Die>, seen: Res<CurrentSeen>, layout: Res<Layout>) {
    for mut die in dice.iter_mut().filter(|die| seen.showing.is_up_to_date && die.is_in_play && die.face.is_some()) {
        die.is_spent = match seen.two_dice() {
            Some(both) => die.of_two(both, &layout).is_spent,
            None => seen.table.steps_owed(&seen.rules).is_some(),
        };
    }
}

/// The dice themselves can be clicked to roll them.
fn offer(mut spots: ResMut<Spots>, gui: Gui, selection: Res<Selection>, seen: Res<CurrentSeen>) {
    if let Some(colour) = selection.topic().asked()
        && selection.offers(ROLL)
    {
        let usual = gui.layout.corners[colour].die;
        let second = if seen.rules.options().dice > 1 { beside(&gui.layout, colour) } else { 0.0 };
        spots.offer(&gui, ROLL, usual.union(usual.translate(vec2(second, 0.0))));
    }
}
