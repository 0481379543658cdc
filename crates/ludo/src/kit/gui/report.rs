//! Shows what is wrong with a rule file. The terminal's report has carets under each fault, which would point at the
//! wrong letters once a line wraps. So here the faulty text itself is highlighted.

use std::ops::Range;

use bevy_egui::egui::{self, Stroke, TextFormat, TextStyle, Ui, text::LayoutJob};
use ludo_rules::RuleError;
use unicode_width::UnicodeWidthChar;

use super::Widgets;

pub fn rule_report(ui: &mut Ui, error: &RuleError) {
    let palette = ui.palette();
    let plain = TextFormat::simple(ui.font(TextStyle::Monospace), palette.text);
    let marked = TextFormat {
        background: palette.warning.gamma_multiply(0.3),
        underline: Stroke::new(2.0, palette.warning),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    for (line, mark) in marked_lines(&error.report()) {
        job.append(if job.is_empty() { "" } else { "\n" }, 0.0, plain.clone());
        job.append(&line[..mark.start], 0.0, plain.clone());
        job.append(&line[mark.clone()], 0.0, marked.clone());
        job.append(&line[mark.end..], 0.0, plain.clone());
    }
    ui.add(egui::Label::new(job).wrap());
}

/// The lines of `report` without its lines of carets, each with the range of bytes that the carets pointed at.
fn marked_lines(report: &str) -> Vec<(String, Range<usize>)> {
    let mut lines: Vec<(String, Range<usize>)> = Vec::new();
    for line in report.lines() {
        let Some(carets) = line.trim_start().strip_prefix('|') else {
            lines.push((line.into(), 0..0));
            continue;
        };
        if let (Some(first), Some(last), Some((quoted, mark))) = (line.find('^'), line.rfind('^'), lines.last_mut())
            && carets.chars().all(|sign| " ^|".contains(sign))
        {
            // What is missing at the end of a line is marked there.
            if byte_at(quoted, first) == quoted.len() {
                quoted.push(' ');
                *mark = quoted.len() - 1..quoted.len();
            } else {
                *mark = byte_at(quoted, first)..byte_at(quoted, last + 1);
            }
        }
    }
    lines
}

/// Where `column` of a terminal begins in `line`.
fn byte_at(line: &str, column: usize) -> usize {
    let mut reached = 0;
    let begins_there = |&(_, letter): &(usize, char)| {
        let width = letter.width().unwrap_or_default();
        reached += width;
        width > 0 && reached > column
    };
    line.char_indices().find(begins_there).map_or(line.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use ludo_store::{Folder, load_rules};

    use super::*;

    fn marks(text: &str) -> Vec<String> {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("ours.ron");
        std::fs::write(&file, text).unwrap();
        let lines = marked_lines(&load_rules(&file, &Folder::new(home.path())).unwrap_err().report());
        assert!(lines.iter().all(|(line, _)| !line.contains('^')), "{lines:?}");
        lines.into_iter().filter(|(_, mark)| !mark.is_empty()).map(|(line, mark)| line[mark].into()).collect()
    }

    #[test]
    fn the_fault_itself_is_marked_wherever_it_stands_in_its_line() {
        for about in ["", "Åse's", "飞行棋", "लूडो", &"very long ".repeat(15)] {
            assert_eq!(marks(&format!("(\tabout: \"{about}\", trys: 2, base: \"classic\")")), ["trys"], "{about}");
        }
    }

    #[test]
    fn something_missing_at_the_end_is_marked_too() {
        assert_eq!(marks("(tries: 2").len(), 1);
    }
}
