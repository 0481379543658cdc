//! Message ids that the compiler has checked against the English files.

use std::cmp::Ordering;

/// Every message with the variables that it uses, sorted by id.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message in the language of `words`, with its arguments.
///
/// ```
/// # use ludo_look::{Language, Words, say};
/// let words = Words::new(Language::English);
/// assert_eq!(say!(words, "log-won", name = "Ada"), "Ada won");
/// ```
///
/// An id that the English files lack does not compile:
///
/// ```compile_fail,E0080
/// # use ludo_look::{Language, Words, say};
/// let words = Words::new(Language::English);
/// say!(words, "log-wonn", name = "Ada");
/// ```
///
/// Nor does a call that leaves out one of the message's variables:
///
/// ```compile_fail,E0080
/// # use ludo_look::{Language, Words, say};
/// let words = Words::new(Language::English);
/// say!(words, "log-won", nmae = "Ada");
/// ```
#[macro_export]
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($crate::message!($id $(, $name)*), [$((stringify!($name), $value.into())),*])
    };
}

/// The [`Message`] of this id, if these are all the variables that it needs.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident)*) => {{
        // An item, because `cargo check` passes over an inline `const`.
        const MESSAGE: $crate::Message = $crate::Message::find($id)
            .expect(concat!("assets/locales/en has no message ", $id))
            .given(&[$(stringify!($name)),*])
            .expect(concat!("the message ", $id, " has a variable that is not given"));
        MESSAGE
    }};
}

/// A message that exists.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Message(usize);

impl Message {
    pub const fn find(id: &str) -> Option<Self> {
        let mut low = 0;
        let mut high = MESSAGES.len();
        while low < high {
            let middle = low.midpoint(high);
            match compare(MESSAGES[middle].0, id) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(Self(middle)),
            }
        }
        None
    }

    /// The message, if each of its variables is among `arguments`.
    pub const fn given(self, arguments: &[&str]) -> Option<Self> {
        let mut variables = MESSAGES[self.0].1;
        while let [variable, rest @ ..] = variables {
            if !contains(arguments, variable) {
                return None;
            }
            variables = rest;
        }
        Some(self)
    }

    pub(super) const fn id(self) -> &'static str {
        MESSAGES[self.0].0
    }
}

const fn contains(words: &[&str], word: &str) -> bool {
    matches!(words, [first, rest @ ..] if compare(first, word).is_eq() || contains(rest, word))
}

/// `str::cmp`, which cannot be called in a constant.
const fn compare(a: &str, b: &str) -> Ordering {
    let mut a = a.as_bytes();
    let mut b = b.as_bytes();
    loop {
        match (a, b) {
            ([], []) => return Ordering::Equal,
            ([x, more_a @ ..], [y, more_b @ ..]) if *x == *y => {
                a = more_a;
                b = more_b;
            }
            ([x, ..], [y, ..]) if *x < *y => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
