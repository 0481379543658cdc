//! Driving the real window under Xvfb. It follows the game's debug log, so it waits for states, never for times.

mod display;
mod screen;

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

pub use display::Display;
pub use screen::Screen;

/// So long that only a game which is stuck takes longer.
const PATIENCE: Duration = Duration::from_secs(180);

/// A running game, which is killed with this value.
pub struct Window<'a> {
    display: &'a Display,
    game: Child,
    log: Receiver<(Instant, String)>,
    /// What was last on screen.
    pub screen: Screen,
    /// Every page that has been on screen, in order.
    pub pages: Vec<String>,
    /// Every action that the referee has applied, with when that was heard of.
    pub actions: Vec<(Instant, String)>,
    /// The log's other lines.
    pub remarks: Vec<String>,
    /// Where the game has seen the mouse stay most recently, as `x y`.
    pointer: Option<String>,
}

impl<'a> Window<'a> {
    /// Starts `game` over the whole display with `home` as its folder, and waits for its first picture.
    pub fn open(display: &'a Display, game: &mut Command, home: &Path) -> Self {
        let profiles = home.join("profiles.ron");
        if !profiles.exists() {
            fs::write(profiles, "(version: 2, data: [])").expect("the folder is the test's own");
        }
        Self::open_as_newcomer(display, game, home)
    }

    /// The same, but a folder that nobody has played in gets the welcome of a first start.
    pub fn open_as_newcomer(display: &'a Display, game: &mut Command, home: &Path) -> Self {
        let [width, height] = display.size();
        let placement = format!("(version: 1, data: (size: ({width}, {height}), corner: Some((0, 0))))");
        fs::write(home.join("window.ron"), placement).expect("the folder is the test's own");
        Self::open_anywhere(display, game, home)
    }

    /// The same, but the game places its window, so the mouse will not find what is in it.
    pub fn open_anywhere(display: &'a Display, game: &mut Command, home: &Path) -> Self {
        display.host(game).current_dir(home).env("LUDO_HOME", home).env("LANGUAGE", "en").env("NO_COLOR", "1");
        if game.get_envs().all(|(name, _)| name != "RUST_LOG") {
            game.env("RUST_LOG", "ludo=debug");
        }
        let mut game = game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("the game starts");
        let (sender, log) = mpsc::channel();
        let mut lines = BufReader::new(game.stderr.take().expect("it is piped")).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send((Instant::now(), line))));
        let (screen, pages, actions, remarks) = Default::default();
        let mut window = Self { display, game, log, screen, pages, actions, remarks, pointer: None };
        window.until(|window| window.screen.names().next().is_some());
        window
    }

    /// The game's process.
    pub fn id(&self) -> u32 {
        self.game.id()
    }

    /// Gives it the keyboard, as a window manager would.
    pub fn focus(&self) {
        self.display.input("search --sync --onlyvisible --name ^Ludo$ windowfocus --sync");
    }

    /// Reads the log for `time`, and tells whether the game still runs.
    pub fn watch(&mut self, time: Duration) -> bool {
        self.follow(time, |_| false);
        self.game.try_wait().is_ok_and(|status| status.is_none())
    }

    /// Waits until `holds`.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        assert!(self.follow(PATIENCE, holds), "the wait ended at {:#?}, after {:#?}", self.screen, self.remarks);
    }

    /// Waits for `page`, as in `Table Pause`, to take input.
    #[track_caller]
    pub fn until_page(&mut self, page: &str) {
        self.until(|window| window.screen.page == page && window.screen.listens);
    }

    /// What the log has last said after `label`, as in `resting: `.
    pub fn last_said(&self, label: &str) -> Option<&str> {
        self.remarks.iter().rev().find_map(|line| Some(line.split_once(label)?.1))
    }

    /// Waits until the game runs no more frames.
    #[track_caller]
    pub fn until_rest(&mut self) {
        self.until(|window| window.last_said("resting: ") == Some("true"));
    }

    /// Whether the referee has applied `action`.
    pub fn has_applied(&self, action: &str) -> bool {
        self.actions.iter().any(|(_, applied)| applied == action)
    }

    /// Waits until `name` is on offer.
    #[track_caller]
    pub fn until_offered(&mut self, name: &str) {
        self.until(|window| window.screen.listens && window.screen.find(name).is_some());
    }

    /// Moves the mouse to `name` once it is on offer, and follows it until it stands still. By then the game has
    /// handled all earlier input.
    #[track_caller]
    pub fn point(&mut self, name: &str) {
        loop {
            self.until_offered(name);
            let place = self.screen.find(name).unwrap_or_default().to_owned();
            if self.pointer.as_ref() == Some(&place) {
                // The game only tells of a mouse that has moved.
                self.pointer = None;
                self.display.input("mousemove_relative 1 0");
                self.until(|window| window.pointer.is_some());
            }
            self.display.input(&format!("mousemove {place}"));
            self.until(|window| window.pointer.as_ref() == Some(&place));
            let is_there = self.screen.listens && self.screen.find(name) == Some(&place);
            // The game may have gone on, and then a choice at the table does not come back.
            if is_there || (Screen::is_spot(name) && !self.screen.offers(name)) {
                return;
            }
        }
    }

    /// Clicks `name` once it is on offer, and waits for the screen to change.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.point(name);
        self.react_to("click 1");
    }

    /// Presses `key`, by xdotool's name for it, once the game listens, and waits for the screen to change.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        self.until(|window| window.screen.listens);
        self.react_to(&format!("key {key}"));
    }

    /// Tabs to `name`, and presses Enter.
    #[track_caller]
    pub fn choose_by_keys(&mut self, name: &str) {
        self.until_offered(name);
        // The title gives the focus when its search for a game has ended, which could be taken for a Tab's doing.
        self.until(|window| window.screen.page != "Title None" || !window.screen.focus.is_empty());
        for _ in 0..100 {
            let focus = self.screen.focus.clone();
            if focus == name {
                return self.press("Return");
            }
            self.react_to("key Tab");
        }
        panic!("Tab never reaches {name}");
    }

    /// Waits for the game to print a line, and takes it.
    pub fn printed_line(&mut self) -> String {
        let output = BufReader::new(self.game.stdout.as_mut().expect("it is piped"));
        output.lines().next().expect("it prints a line").expect("it prints text")
    }

    /// Waits for the game to exit, and tells its exit code and what it printed.
    pub fn exit(mut self) -> (Option<i32>, String) {
        assert!(!self.watch(PATIENCE) || self.log.try_recv() == Err(mpsc::TryRecvError::Disconnected));
        let mut output = String::new();
        self.game.stdout.take().expect("it is piped").read_to_string(&mut output).expect("it prints text");
        (self.game.wait().expect("it was started").code(), output)
    }

    #[track_caller]
    fn react_to(&mut self, input: &str) {
        self.watch(Duration::ZERO);
        let screen = self.screen.clone();
        let actions = self.actions.len();
        self.display.input(input);
        self.until(|window| window.screen != screen || window.actions.len() > actions);
    }

    /// Reads the log until `holds` for all that has come, or the time is up, or the game has gone.
    fn follow(&mut self, time: Duration, holds: impl Fn(&Self) -> bool) -> bool {
        let deadline = Instant::now() + time;
        loop {
            let left = if holds(self) { Duration::ZERO } else { deadline.saturating_duration_since(Instant::now()) };
            let Ok((at, line)) = self.log.recv_timeout(left) else { return holds(self) };
            assert!(!line.contains("panicked") && !line.contains("ERROR ludo"), "{line} {:?}", self.log.recv());
            if let Some(screen) = Screen::parse(&line) {
                self.pages.extend((screen.page != self.screen.page).then(|| screen.page.clone()));
                self.screen = screen;
            } else if let Some((_, action)) = line.split_once("publish: applied ") {
                self.actions.push((at, action.into()));
            } else if let Some((_, pixel)) = line.split_once("pointer stays at ") {
                self.pointer = Some(pixel.into());
            } else {
                self.remarks.push(line);
            }
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.game.kill();
        let _ = self.game.wait();
    }
}
