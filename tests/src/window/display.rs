//! A virtual screen, with a mouse and a keyboard.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

/// An X server of its own, which ends with this value.
pub struct Display {
    server: Child,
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
            name: format!(":{}", number.expect("Xvfb tells its display's number")),
            folder,
            size: [width, height],
        }
    }

    /// Makes `command` open its window here.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }

    /// Runs xdotool with these words.
    pub fn input(&self, words: &str) {
        self.run(Command::new("xdotool").args(words.split(' ')));
    }

    /// Saves a picture of the screen.
    pub fn photograph(&self, path: &Path) {
        self.run(Command::new("import").args(["-window", "root"]).arg(path));
    }

    /// The red, green and blue that the screen shows at a pixel.
    pub fn colour_at(&self, x: u32, y: u32) -> io::Result<[u8; 3]> {
        let ([width, height], mut pixel) = (self.size, [0; 3]);
        let mut dump = File::open(self.folder.path().join("Xvfb_screen0"))?;
        dump.seek(SeekFrom::End(-4 * i64::from((height - y) * width - x)))?;
        dump.read_exact(&mut pixel)?;
        pixel.reverse();
        Ok(pixel)
    }

    fn run(&self, command: &mut Command) {
        let output = self.host(command).output().expect("`scripts/test` installs xdotool and ImageMagick");
        assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Default for Display {
    fn default() -> Self {
        Self::new(1280, 800)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, so that it removes its lock and its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}
