//! A virtual screen, with a mouse and a keyboard.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

/// An X server of its own, which ends with this value.
pub struct Display {
    server: Child,
    manager: Option<Child>,
    name: String,
    /// Where the server keeps its pixels.
    folder: TempDir,
    size: [u32; 2],
}

impl Display {
    /// A screen of so many pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().expect("there is room for temporary files");
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{width}x{height}x24")])
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed: `scripts/test` installs it");
        let number = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        Self {
            server,
            manager: None,
            name: format!(":{}", number.expect("Xvfb tells its display's number")),
            folder,
            size: [width, height],
        }
    }

    /// The same screen with a window manager, which gives windows a title, and can maximise and minimise them.
    pub fn managed(mut self) -> Self {
        let mut openbox = Command::new("openbox");
        self.host(&mut openbox).args(["--sm-disable", "--startup", "echo ready"]).env("HOME", self.folder.path());
        let mut manager =
            openbox.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("`scripts/test` installs openbox");
        let output = BufReader::new(manager.stdout.as_mut().expect("it is piped"));
        let is_ready = output.lines().map_while(Result::ok).any(|line| line == "ready");
        self.manager = Some(manager);
        assert!(is_ready, "openbox has not started");
        self
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Runs wmctrl with these words, and tells what it prints.
    pub fn manage(&self, words: &str) -> String {
        self.run(Command::new("wmctrl").args(words.split(' ')))
    }

    /// Makes `command` open its window here.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }

    /// Runs xdotool with these words.
    pub fn input(&self, words: &str) {
        self.run(Command::new("xdotool").args(words.split(' ')));
    }

    /// Waits for a window of the program `class`, and tells whether it came within a minute.
    pub fn comes_to_show(&self, class: &str) -> bool {
        let mut search = Command::new("timeout");
        search.args(["60", "xdotool", "search", "--sync", "--onlyvisible", "--class", class]);
        self.host(&mut search).output().is_ok_and(|output| output.status.success())
    }

    /// The file in which the screen keeps what it shows now, in the XWD format.
    pub fn pixels(&self) -> PathBuf {
        self.folder.path().join("Xvfb_screen0")
    }

    /// The red, green and blue that the screen shows at a pixel.
    pub fn colour_at(&self, x: u32, y: u32) -> io::Result<[u8; 3]> {
        let ([width, height], mut pixel) = (self.size, [0; 3]);
        let mut dump = File::open(self.pixels())?;
        dump.seek(SeekFrom::End(-4 * i64::from((height - y) * width - x)))?;
        dump.read_exact(&mut pixel)?;
        pixel.reverse();
        Ok(pixel)
    }

    fn run(&self, command: &mut Command) -> String {
        let output = self.host(command).output().expect("`scripts/test` installs xdotool, wmctrl and ImageMagick");
        assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Default for Display {
    fn default() -> Self {
        Self::new(1280, 800)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if let Some(manager) = &mut self.manager {
            let _ = manager.kill();
            let _ = manager.wait();
        }
        // Asked rather than killed, so that it removes its lock and its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}
