//! Errors that point into a rule file.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use thiserror::Error;

use super::{RuleFile, words};

/// What is wrong with one part of a text.
#[derive(Debug)]
pub(super) struct Diagnostic<'a> {
    /// Slices of the file's text, the main one first.
    pub places: Vec<&'a str>,
    pub message: String,
    pub help: String,
}

impl<'a> Diagnostic<'a> {
    pub fn new(place: &'a str, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { places: vec![place], message: message.into(), help: help.into() }
    }
}

/// Why a rule set cannot be loaded.
///
/// It displays as one line, for the first fault. [`RuleError::report`] shows them all, as a compiler would.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct RuleError {
    origin: Option<String>,
    /// One or more.
    diagnostics: Vec<LocatedDiagnostic>,
    /// The file that was asked for, if the fault is in one of its bases.
    needed_by: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct LocatedDiagnostic {
    message: String,
    help: String,
    quotes: Vec<Quote>,
}

/// A line of the file, with a part of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Quote {
    line: usize,
    column: usize,
    text: String,
    mark: Range<usize>,
}

/// The most faults that are reported. More would bury the first, which is often the cause of the rest.
pub(super) const MOST_FAULTS: usize = 10;

impl RuleError {
    /// An error with no place in a text, such as a file that cannot be read. `help` says what to do.
    pub fn new(origin: Option<&str>, message: impl Into<String>, help: impl Into<String>) -> Self {
        let diagnostic = LocatedDiagnostic {
            message: printable(&message.into()),
            help: printable(&help.into()),
            quotes: Vec::new(),
        };
        Self { origin: origin.map(printable), diagnostics: vec![diagnostic], needed_by: None }
    }

    /// The error for a name that is neither a shipped rule set's nor one of `others`.
    pub fn unknown_name(name: &str, others: &[String]) -> Self {
        let (message, help) = unknown_name(name, others);
        Self::new(None, message, help)
    }

    /// The error for a picture or a theme that is none of the `others` beside a rule file.
    pub fn missing_file(name: &str, others: &[String]) -> Self {
        let nearest = words::nearest(name, others.iter().map(String::as_str)).filter(|&nearest| nearest != name);
        let help = nearest.map_or_else(
            || "put a file that ends in .svg, .png, .jpg or .theme, and is no link, beside the rule file".into(),
            |nearest| format!("did you mean `{nearest}`?"),
        );
        Self::new(None, format!("there is no file `{}`", words::excerpt(name)), help)
    }

    /// An error at `place`, a part of `text`, which is that of a picture or a theme.
    pub fn at(
        origin: &str,
        text: &str,
        place: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        let mut error = Self::new(Some(origin), message, help);
        error.diagnostics[0].quotes.extend(text.get(place).map(|place| Quote::of(text, place)));
        error
    }

    /// Help for a word that is none of `known`: the nearest, or else all of them.
    pub fn suggestion(typed: &str, known: &[&str]) -> String {
        words::suggestion(typed, known.iter().copied())
    }

    pub(super) fn in_file<'a>(file: &'a RuleFile, faults: impl IntoIterator<Item = Diagnostic<'a>>) -> Self {
        let diagnostic = |fault: Diagnostic| LocatedDiagnostic {
            message: printable(&fault.message),
            help: printable(&fault.help),
            quotes: fault.places.iter().map(|place| Quote::of(&file.text, place)).collect(),
        };
        let diagnostics = faults.into_iter().take(MOST_FAULTS).map(diagnostic).collect();
        Self { origin: Some(printable(&file.origin)), diagnostics, needed_by: None }
    }

    pub(super) fn in_base_of(self, file: &RuleFile) -> Self {
        Self { needed_by: Some(printable(&file.origin)), ..self }
    }

    /// Each fault with its file, line and column, the line itself, and what to do. It needs a fixed-width font.
    pub fn report(&self) -> String {
        self.report_as(&Level::ERROR)
    }

    pub(super) fn report_as(&self, level: &Level) -> String {
        let mut blocks: Vec<_> =
            self.diagnostics.iter().map(|diagnostic| self.render(diagnostic, level.clone())).collect();
        blocks.extend(self.needed_by.iter().map(|file| format!("note: {file} is based on this file")));
        blocks.join("\n\n")
    }

    fn render(&self, diagnostic: &LocatedDiagnostic, level: Level) -> String {
        let origin = self.origin.as_deref();
        let title = match (origin, diagnostic.quotes.is_empty()) {
            (Some(origin), true) => format!("{origin}: {}", diagnostic.message),
            _ => diagnostic.message.clone(),
        };
        let snippets = diagnostic.quotes.iter().map(|quote| {
            let mark = AnnotationKind::Primary.span(quote.mark.clone());
            Snippet::source(&quote.text).line_start(quote.line).path(origin).annotation(mark)
        });
        let group = Group::with_title(level.primary_title(title)).elements(snippets);
        Renderer::plain().term_width(100).render(&[group.element(Level::HELP.message(&diagnostic.help))])
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.diagnostics.first() else { return Ok(()) };
        match (&self.origin, first.quotes.first()) {
            (Some(origin), Some(quote)) => write!(f, "{origin}:{}:{}: ", quote.line, quote.column)?,
            (Some(origin), None) => write!(f, "{origin}: ")?,
            (None, _) => {}
        }
        write!(f, "{}; {}", first.message, first.help)
    }
}

impl Quote {
    fn of(text: &str, place: &str) -> Self {
        let Range { start, end } = span(text, place);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |newline| start + newline);
        // The renderer shortens a long line, but not a long mark.
        let end = text.floor_char_boundary(end.min(line_end).min(start + 80));
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            text: text[line_start..line_end].to_owned(),
            mark: start - line_start..end - line_start,
        }
    }
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The message and the help for a name that no rule set has.
pub(super) fn unknown_name(name: &str, others: &[String]) -> (String, String) {
    let mut known: Vec<&str> = RuleFile::shipped_names().collect();
    known.extend(others.iter().map(String::as_str));
    (format!("there is no rule set `{}`", words::excerpt(name)), words::suggestion(name, known))
}

/// Text that stays on one line, and cannot steer a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
