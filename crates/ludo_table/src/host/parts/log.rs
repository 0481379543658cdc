//! All that has been shown at a table, secrets and all, and what of it the screens have yet to be told.

use ludo_rules::{Event, EventSink, Tally};

use crate::{LogEntry, News, Remark, TimedEvent, TimelineStep, screen::Exposed};

#[derive(Default)]
pub struct Log {
    entries: Vec<LogEntry>,
    tally: Tally,
    /// The remarks that a record has no room for, each after so many actions.
    remarks: Vec<(usize, Remark)>,
    /// Each with what every screen could see when it happened.
    news: Vec<(News, Exposed)>,
}

impl Log {
    /// Oldest first.
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + Clone {
        self.entries.iter().filter_map(|entry| entry.event())
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn remarks(&self) -> &[(usize, Remark)] {
        &self.remarks
    }

    pub fn add_event(&mut self, shown: TimedEvent, exposed: Exposed) {
        self.tally.emit(shown.event);
        self.entries.push(LogEntry::Event(shown.event));
        self.announce(News::Happened(shown), exposed);
    }

    /// The game has had so many `actions`.
    pub fn add_remark(&mut self, remark: Remark, actions: usize, exposed: Exposed) {
        self.remarks.push((actions, remark));
        self.entries.push(LogEntry::Remark(remark));
        self.announce(News::Remarked(remark), exposed);
    }

    /// Tells the screens of something that gets no line.
    pub fn announce(&mut self, news: News, exposed: Exposed) {
        self.news.push((news, exposed));
    }

    pub fn take_news(&mut self) -> Vec<(News, Exposed)> {
        std::mem::take(&mut self.news)
    }

    /// Adds `remarks` from an earlier table of a game that has had so many `actions`. They show at the next retelling.
    pub fn recall(&mut self, remarks: impl IntoIterator<Item = (usize, Remark)>, actions: usize) {
        self.remarks.extend(remarks.into_iter().map(|(after, remark)| (after.min(actions), remark)));
        self.remarks.sort_by_key(|&(after, _)| after);
    }

    /// The game has only so many `actions` left. What was said stays said, unless it explained a move that is gone.
    pub fn rewind(&mut self, actions: usize) {
        self.remarks.retain(|&(after, remark)| after < actions || !matches!(remark, Remark::Obliged(..)));
        self.remarks.iter_mut().for_each(|(after, _)| *after = actions.min(*after));
    }

    /// Writes it anew from the `steps` of a game, with each remark in its place.
    pub fn retell(&mut self, steps: &[TimelineStep]) {
        let mut remarks = self.remarks.iter().peekable();
        let mut entries = Vec::new();
        for step in steps {
            entries.extend(step.is_jump.then_some(LogEntry::Remark(Remark::SteppedOver)));
            entries.extend(step.events.iter().copied().map(LogEntry::Event));
            while let Some(&(_, remark)) = remarks.next_if(|(after, _)| *after <= step.actions.end) {
                entries.push(LogEntry::Remark(remark));
            }
            entries.extend(step.undone.iter().map(|&seat| LogEntry::Remark(Remark::Undone(seat))));
        }
        self.entries = entries;
        self.tally = self.events().collect();
    }
}
