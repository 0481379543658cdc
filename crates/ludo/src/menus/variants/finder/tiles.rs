//! The questions in words, and their answers in words and pictures.

use ludo_look::{
    Words,
    art::{Mood, Picture},
};
use ludo_rules::{
    Board,
    Colour::{Blue, Green, Red, Yellow},
    Face, Towers,
};

use super::questions::{FinderAnswer, FinderMarks, FinderQuestion};
use crate::{
    kit::gui::{Prop, StillLife},
    menus::pictures::{self, CORAL, MINT, PLUM, SKY, SUN, die, file, pawn},
    say,
};

pub fn question(words: &Words, question: FinderQuestion) -> String {
    match question {
        FinderQuestion::Board => say!(words, "finder-board"),
        FinderQuestion::Marks => say!(words, "finder-marks"),
        FinderQuestion::Dice => say!(words, "finder-dice"),
        FinderQuestion::EitherSix => say!(words, "finder-either-six"),
        FinderQuestion::LanePassing => say!(words, "finder-lane"),
        FinderQuestion::FullStart => say!(words, "finder-full-start"),
        FinderQuestion::Pair => say!(words, "finder-pair"),
        FinderQuestion::Tries => say!(words, "finder-tries"),
        FinderQuestion::Teams => say!(words, "finder-teams"),
    }
}

pub fn label(words: &Words, answer: FinderAnswer) -> String {
    match answer {
        FinderAnswer::Board(Board::SPANISH) => say!(words, "finder-spanish-board"),
        FinderAnswer::Board(board) => words.board(board),
        FinderAnswer::Cards => say!(words, "finder-cards"),
        FinderAnswer::Marks(FinderMarks::None) => say!(words, "finder-plain"),
        FinderAnswer::Marks(FinderMarks::Shields) => say!(words, "option-safe_squares"),
        FinderAnswer::Marks(FinderMarks::StarsAndGlobes) => say!(words, "finder-stars"),
        FinderAnswer::Dice(1) => say!(words, "finder-one-die"),
        FinderAnswer::Dice(_) => say!(words, "set-two-dice"),
        FinderAnswer::EitherSix(false) => say!(words, "finder-double-six"),
        FinderAnswer::EitherSix(true) => say!(words, "finder-any-six"),
        FinderAnswer::LanePassing(true) => say!(words, "finder-may-pass"),
        FinderAnswer::LanePassing(false) => say!(words, "finder-no-passing"),
        FinderAnswer::LastIsCaptured(true) => say!(words, "finder-came-last"),
        FinderAnswer::LastIsCaptured(false) => say!(words, "finder-less-far"),
        FinderAnswer::Pair(None) => say!(words, "finder-no-pair"),
        FinderAnswer::Pair(Some(Towers::Block)) => say!(words, "finder-block"),
        FinderAnswer::Pair(Some(Towers::Safe)) => say!(words, "finder-safe"),
        FinderAnswer::Pair(Some(_)) => say!(words, "finder-repel"),
        FinderAnswer::Tries(1) => say!(words, "finder-one-try"),
        FinderAnswer::Tries(_) => say!(words, "finder-three-tries"),
        FinderAnswer::Teams(false) => say!(words, "finder-alone"),
        FinderAnswer::Teams(true) => say!(words, "option-teams"),
    }
}

pub fn picture(answer: FinderAnswer) -> StillLife {
    let pair = |mood| [-0.33, -0.05].map(|x| pawn(Red, mood, [x, 0.0], 0.66));
    let meets = |mood, other: Prop| pair(mood).into_iter().chain([other]).collect();
    let asleep = || Prop::new(Picture::Tucked(Red, Mood::Sleeping), [0.0, -0.24], 0.85);
    let (backdrop, props) = match answer {
        FinderAnswer::Board(board) => return pictures::bare_board(board),
        FinderAnswer::Cards => return pictures::extreme(),
        FinderAnswer::Teams(true) => return pictures::teams(),
        FinderAnswer::Marks(FinderMarks::None) => (SKY, vec![pawn(Red, Mood::Calm, [0.0, 0.0], 0.85)]),
        FinderAnswer::Marks(FinderMarks::Shields) => (MINT, vec![file("marks/shield", [0.0, 0.0], 0.75)]),
        FinderAnswer::Marks(FinderMarks::StarsAndGlobes) => {
            (PLUM, vec![file("menus/star", [-0.16, -0.2], 0.48), file("marks/globe", [0.16, 0.2], 0.48)])
        }
        FinderAnswer::Dice(1) => (SKY, vec![die(Face::SIX, [0.0, 0.0], 0.85)]),
        FinderAnswer::Dice(_) => (MINT, vec![die(Face::SIX, [-0.27, 0.0], 0.7), die(Face::ALL[2], [0.27, 0.04], 0.7)]),
        FinderAnswer::EitherSix(is_enough) => {
            let (backdrop, second) = if is_enough { (SUN, Face::ALL[1]) } else { (SKY, Face::SIX) };
            (backdrop, vec![die(Face::SIX, [-0.27, 0.0], 0.7), die(second, [0.27, 0.04], 0.7)])
        }
        FinderAnswer::LanePassing(true) => (
            MINT,
            vec![pawn(Red, Mood::Calm, [0.0, 0.2], 0.56), pawn(Red, Mood::Happy, [0.14, -0.24], 0.52).turned(35.0)],
        ),
        FinderAnswer::LanePassing(false) => (
            CORAL,
            vec![pawn(Red, Mood::Sad, [-0.22, 0.0], 0.7).turned(-15.0), pawn(Red, Mood::Calm, [0.22, 0.0], 0.7)],
        ),
        FinderAnswer::LastIsCaptured(is_last) => {
            let (backdrop, sign) = if is_last { (SUN, "menus/hourglass") } else { (SKY, "menus/house") };
            let victim = pawn(Blue, Mood::Panic, [0.32, 0.06], 0.6).turned(35.0);
            (backdrop, vec![pawn(Red, Mood::Gloat, [-0.3, 0.1], 0.66), victim, file(sign, [0.04, -0.28], 0.36)])
        }
        FinderAnswer::Pair(None) => {
            (SKY, [-0.3, 0.3].map(|x| pawn(Red, Mood::Sad, [x, 0.0], 0.66).turned(x * 50.0)).into())
        }
        FinderAnswer::Pair(Some(Towers::Block)) => {
            let wall = Prop::new(Picture::Barrier(0), [-0.19, 0.22], 0.61).widened(1.25);
            (
                SUN,
                [wall].into_iter().chain(pair(Mood::Gloat)).chain([pawn(Blue, Mood::Sad, [0.36, 0.0], 0.6)]).collect(),
            )
        }
        FinderAnswer::Pair(Some(Towers::Safe)) => (MINT, meets(Mood::Happy, file("marks/shield", [0.32, 0.04], 0.44))),
        FinderAnswer::Pair(Some(_)) => {
            (CORAL, meets(Mood::Gloat, pawn(Blue, Mood::Panic, [0.36, -0.1], 0.6).turned(40.0)))
        }
        FinderAnswer::Tries(1) => (SKY, vec![asleep(), die(Face::ALL[1], [0.0, 0.27], 0.42)]),
        FinderAnswer::Tries(_) => {
            let dice = [(1, -0.35), (3, 0.0), (5, 0.35)].map(|(nth, x)| die(Face::ALL[nth], [x, 0.27], 0.42));
            (SUN, [asleep()].into_iter().chain(dice).collect())
        }
        FinderAnswer::Teams(false) => {
            let corners = [(Red, [-0.3, -0.2]), (Green, [0.3, -0.2]), (Blue, [-0.3, 0.24]), (Yellow, [0.3, 0.24])];
            let rivals = corners.map(|(colour, at)| pawn(colour, Mood::Gloat, at, 0.48));
            (SKY, rivals.into_iter().chain([file("menus/trophy", [0.0, 0.02], 0.36)]).collect())
        }
    };
    StillLife { backdrop, props }
}
