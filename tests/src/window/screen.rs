//! What the game says is on its screen.

/// One line of the game's debug log. Things go by their label, or by their `Spot` at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The screen and the menu over it, as in `Table Pause`.
    pub page: String,
    /// What the humans are asked, as in `Turn(Red)`.
    pub topic: String,
    /// Whether a press would count now.
    pub listens: bool,
    /// What has the focus.
    pub focus: String,
    /// What can be chosen at the table.
    pub choices: Vec<String>,
    /// All that can be pointed at, with its middle as `x y`.
    things: Vec<(String, String)>,
}

impl Screen {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_once("on screen: ")?.1.split(" || ").collect();
        let [page, topic, listens, focus, choices, things] = fields[..] else { return None };
        let thing = |text: &str| text.rsplit_once('@').map(|(name, at)| (name.into(), at.replace(',', " ")));
        Some(Self {
            page: page.into(),
            topic: topic.into(),
            listens: listens == "true",
            focus: focus.into(),
            choices: choices.split_terminator('|').map(String::from).collect(),
            things: things.split('|').filter_map(thing).collect(),
        })
    }

    /// Whether `name` is that of a spot at the table, and not of a menu's control.
    pub(super) fn is_spot(name: &str) -> bool {
        name.ends_with([')', '}']) && !name.starts_with("field")
    }

    /// The names of all that can be pointed at.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.things.iter().map(|(name, _)| name.as_str())
    }

    /// Where `name` is, if it is in view, and can be chosen if it is a spot on the table.
    pub fn find(&self, name: &str) -> Option<&str> {
        let is_refused = Self::is_spot(name) && !self.offers(name);
        self.place(name).filter(|_| !is_refused)
    }

    /// Where `name` is, whether or not it can be chosen.
    pub fn place(&self, name: &str) -> Option<&str> {
        self.things.iter().find(|(other, _)| other == name).map(|(_, at)| at.as_str())
    }

    /// Whether `name` can be chosen at the table.
    pub fn offers(&self, name: &str) -> bool {
        self.choices.iter().any(|choice| choice == name)
    }
}
