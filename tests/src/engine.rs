//! `ludo-cli engine` at the far end of two pipes.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Stdio},
};

use tempfile::TempDir;

use crate::program;

/// A running engine, in an empty folder of its own.
pub struct Engine {
    child: Child,
    answers: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Engine {
    /// Starts the program.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = program("ludo-cli");
        command.arg("engine").current_dir(folder.path()).env("LUDO_HOME", folder.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child, folder }
    }

    /// The folder that it runs in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Sends one line, and waits for its answer.
    pub fn ask(&mut self, line: impl AsRef<[u8]>) -> String {
        self.send(&[line.as_ref(), b"\n"].concat());
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        assert_eq!(answer.pop(), Some('\n'), "the engine died of {}", line.as_ref().escape_ascii());
        answer
    }

    /// Sends these last bytes, ends the input, and returns what the engine still says before it exits with 0.
    pub fn finish(mut self, last: &[u8]) -> String {
        self.send(last);
        drop(self.child.stdin.take());
        let mut rest = String::new();
        self.answers.read_to_string(&mut rest).unwrap();
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        rest
    }

    fn send(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
