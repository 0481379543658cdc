//! Syntax errors in a modder's words. Ron says what it expected; what stands there tells what went wrong.

use ron::error::{Error, SpannedError};

use super::error::Diagnostic;

const SHAPE: &str = "a rule file looks like `(name: \"Ours\", base: \"classic\", bounce: true)`";

pub(super) fn explain<'a>(text: &'a str, error: &SpannedError) -> Diagnostic<'a> {
    let line_start: usize = text.split_inclusive('\n').take(error.span.end.line - 1).map(str::len).sum();
    let column: usize = text[line_start..].chars().take(error.span.end.col - 1).map(char::len_utf8).sum();
    let (before, after) = text.split_at(line_start + column);
    let here = first_word(after);
    let fault = |place, message: &str, help: &str| Diagnostic::new(place, message, help);
    let opening = |mark| before.rfind(mark).map_or(here, |start| &text[start..start + str::len(mark)]);

    match &error.code {
        Error::ExceededRecursionLimit => {
            fault(here, "the brackets are nested too deeply", "a rule file has at most eleven inside each other")
        }
        Error::UnclosedBlockComment => fault(opening("/*"), "this comment never ends", "end it with `*/`"),
        Error::ExpectedStringEnd => unclosed_text(text, before.rfind('"').unwrap_or(before.len())),
        Error::InvalidEscape(_) => {
            fault(opening("\\"), "a backslash in a text begins an escape", "write `\\\\` for the backslash itself")
        }
        _ if let Some(start) = runaway_text(before, after) => unclosed_text(text, start),
        Error::ExpectedChar => fault(opening("'"), "text needs double quotes", "write \" in place of '"),
        _ if let Some(fault) = stray_letter(after) => fault,
        _ if text.trim().is_empty() => fault(&text[..0], "the file is empty", SHAPE),
        Error::ExpectedAttribute if let Some(fault) = stray_letter(opening("#")) => fault,
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            fault(here, "a rule file begins with `(`", SHAPE)
        }
        Error::TrailingCharacters => {
            fault(here, "this stands after the `)` that closes the file", "move it inside, or take it out")
        }
        _ if after.trim().is_empty() => {
            let end = before.trim_end().len();
            fault(
                &text[end..end],
                "the file ends before all its brackets are closed",
                "add the missing `)`, `]` or `}`",
            )
        }
        Error::ExpectedComma if after.starts_with([')', ']', '}']) => {
            fault(here, "this bracket does not match the last one that was opened", "close that one first")
        }
        Error::ExpectedComma if after.starts_with(':') => fault(
            here,
            "a `:` cannot stand here",
            "a value or a closing bracket may be missing before it; cards, squares and events stand in `{…}`, and a card's fields in `(…)`",
        ),
        Error::ExpectedComma => {
            fault(here, "a comma is missing before this", "put commas between fields and items, and text in \"quotes\"")
        }
        Error::ExpectedMapColon => fault(here, "a `:` is missing before this", "write a field as `hand_limit: 7`"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => fault(
            here,
            "a field's name should stand here",
            "a name has no quotes, and `_` between words: `hand_limit: 7`",
        ),
        Error::UnexpectedChar(_) => fault(here, "a value should stand here", "write a field as `hand_limit: 7`"),
        other => fault(here, &format!("this cannot be read: {}", super::excerpt(&other.to_string())), SHAPE),
    }
}

/// The word that `text` begins with, or else its first sign.
fn first_word(text: &str) -> &str {
    let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
    &text[..text.ceil_char_boundary(word.max(1))]
}

/// Where a text began that lacks its closing quote, and so ran on to the next text's opening one.
fn runaway_text(before: &str, after: &str) -> Option<usize> {
    let inside = before.strip_suffix('"')?;
    let start = inside.rfind('"')?;
    let seems_to_open = inside.trim_end().ends_with([':', '{', ',']) || inside[start..].contains('\n');
    (seems_to_open && after.starts_with(char::is_alphanumeric)).then_some(start)
}

fn unclosed_text(text: &str, start: usize) -> Diagnostic<'_> {
    let line = text[start..].lines().next().unwrap_or(&text[start..]);
    let curly = line.find(['“', '”']).and_then(|at| stray_letter(&line[at..]));
    curly.unwrap_or_else(|| Diagnostic::new(line, "this text has no closing quote", "end it with \""))
}

/// The fault, if `text` begins with a sign from a word processor, a web page or another language.
fn stray_letter(text: &str) -> Option<Diagnostic<'_>> {
    let letter = text.chars().next()?;
    let (message, help) = match letter {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => (
            format!("{letter} is a curly quote, as word processors write them"),
            "use straight quotes (\") throughout, and edit in a plain text editor",
        ),
        '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => (
            format!("this is no ordinary space, but U+{:04X}", u32::from(letter)),
            "it may have come with pasted text; type a space in its place",
        ),
        '=' => ("a field is not set with `=`".into(), "write `:`, as in `hand_limit: 7`"),
        ';' => ("fields are not parted by `;`".into(), "write a comma"),
        '#' => ("a comment does not begin with `#`".into(), "write `//`"),
        _ => return None,
    };
    Some(Diagnostic::new(&text[..letter.len_utf8()], message, help))
}
