//! Eyes, brows and a mouth, for pieces and portraits alike. They fit a head of radius 50 around the origin.

use serde::{Deserialize, Serialize};

/// What a face shows. It follows public events only, so that it gives no hand away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    /// Nothing is the matter.
    #[default]
    Calm,
    /// At home.
    Sleeping,
    /// Harm is coming.
    Panic,
    /// Harm was done to another.
    Gloat,
    /// Harm has come.
    Sad,
    /// All goes well.
    Happy,
}

impl Mood {
    /// Every mood.
    pub const ALL: [Self; 6] = [Self::Calm, Self::Sleeping, Self::Panic, Self::Gloat, Self::Sad, Self::Happy];
}

const LINE: &str = r##"fill="none" stroke="#2a1518" stroke-width="4.6""##;
const DARK: &str = r##"fill="#2a1518""##;
const WHITE: &str = r##"fill="#fff" stroke="#2a1518" stroke-width="2""##;
const WATER: &str = r##"fill="#a8e2ff" stroke="#2a6a9c" stroke-width="1.8""##;

/// `left` and its mirror image.
fn pair(left: &str) -> String {
    format!(r#"{left}<g transform="scale(-1 1)">{left}</g>"#)
}

/// Two open eyes that look this way.
fn open_eyes(height: f32, pupil: f32, (x, y): (f32, f32)) -> String {
    let eye = |side: f32| {
        let middle = side * 18.0;
        let glint = pupil * 0.36;
        let x = middle + x - side * 1.2;
        let y = y - 5.0;
        format!(
            r##"<ellipse cx="{middle}" cy="-5" rx="12" ry="{height}" {WHITE}/><circle cx="{x}" cy="{y}" r="{pupil}" {DARK}/>
            <circle cx="{:.1}" cy="{:.1}" r="{glint:.1}" fill="#fff"/>"##,
            x - glint,
            y - glint,
        )
    };
    eye(-1.0) + &eye(1.0)
}

pub fn eyes(mood: Mood) -> String {
    let line = |path: &str| pair(&format!(r#"<path d="{path}" {LINE}/>"#));
    match mood {
        Mood::Calm => open_eyes(13.0, 8.8, (0.0, 0.6)),
        Mood::Sleeping => line("M-29-2q11 11 21 0"),
        Mood::Happy => line("M-29-1q11-17 21 0"),
        Mood::Panic => {
            open_eyes(15.5, 3.8, (0.0, 0.0))
                + &line("M-31-24q10-1 19-9")
                + &format!(r#"<path d="M42-32q-11 16 0 17t0-17z" {WATER}/>"#)
        }
        Mood::Gloat => {
            pair(&format!(
                r#"<path d="M-31-12-6-4a12.5 12.5 0 0 1-25-2z" {WHITE}/><circle cx="-16" cy="-1.5" r="5.6" {DARK}/>"#
            )) + &line("M-33-14-5-5")
        }
        Mood::Sad => {
            open_eyes(12.5, 8.4, (0.0, 2.5))
                + &line("M-32-17q13-1 22-10")
                + &format!(r#"<path d="M-29 7q-10 16 0 17t0-17z" {WATER}/>"#)
        }
    }
}

pub fn mouth(mood: Mood) -> String {
    let tongue = r##"fill="#ff7d87""##;
    match mood {
        Mood::Calm => format!(r#"<path d="M-11 20q11 10 22 0" {LINE}/>"#),
        Mood::Sleeping => format!(r#"<ellipse cy="23" rx="5" ry="6" {DARK}/>"#),
        Mood::Happy => {
            format!(
                r#"<path d="M-18 14q18 3 36 0c0 28-36 28-36 0z" {DARK}/><path d="M-10 30q10-9 20 0-10 8-20 0z" {tongue}/>"#
            )
        }
        Mood::Panic => {
            format!(
                r#"<path d="M-13 35c-4-26 30-26 26 0q-13 4-26 0z" {DARK}/><path d="M-8 34q8-10 16 0-8 2-16 0z" {tongue}/>"#
            )
        }
        Mood::Gloat => {
            r##"<path d="M-18 18q20 4 40-6C18 36-10 38-18 18z" fill="#fff" stroke="#2a1518" stroke-width="3.6"/>"##
                .into()
        }
        Mood::Sad => format!(r#"<path d="M-11 29q11-12 22 0" {LINE}/>"#),
    }
}
