//! What a human does at the table, with whatever device, and how it is taken.

use bevy::prelude::*;
use ludo_scene::Spot;

/// What a human does, with whatever device.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer has come to rest on this, or on nothing.
    Point(Option<Spot>),
    Click(Spot),
    /// A key that stands for this.
    Shortcut(Spot),
    /// Take the focused choice.
    Confirm,
    Next,
    Previous,
    /// A digit: the card or the face with that number.
    Digit(u8),
    /// Back out of a choice, or else open the menu.
    Back,
}

/// How a press was taken.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Picked,
    Refused,
}
