//! A running outside program, asked one line at a time.

use std::{
    io::{BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::seats::Outsider;
use crate::engine::LineReader;

/// The most letters of a wrong answer that an error repeats.
const QUOTED: usize = 200;

/// An outside program. It is ended when this is dropped.
pub struct Program<'a> {
    pub outsider: &'a Outsider,
    timeout: Duration,
    child: Child,
    commands: Sender<String>,
    answers: Receiver<String>,
}

impl<'a> Program<'a> {
    /// Starts the program, which has `timeout` for each answer.
    pub fn start(outsider: &'a Outsider, timeout: Duration) -> Result<Self, String> {
        let cannot_start = |error| format!("cannot start `{}`: {error}", outsider.command);
        let mut words = outsider.words();
        let mut command = Command::new(words.next().unwrap_or_default());
        let mut child =
            command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(cannot_start)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (commands, to_send) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let program = Self { outsider, timeout, child, commands, answers };
        // Pipes cannot time out, so a thread waits on them.
        thread::Builder::new().spawn(move || relay(pipes, &to_send, &answered)).map_err(cannot_start)?;
        Ok(program)
    }

    /// What follows `ok` in the answer to `command`.
    pub fn ask(&mut self, command: &str) -> Result<String, String> {
        // Sending fails only if the relay has ended, and the wait for the answer reports that.
        let _ = self.commands.send(format!("{command}\n"));
        let name = &self.outsider.command;
        match self.answers.recv_timeout(self.timeout) {
            Ok(answer) => match answer.split_once(' ').unwrap_or((&answer, "")) {
                ("ok", rest) => Ok(rest.to_owned()),
                _ => Err(self.complaint(command, &answer)),
            },
            Err(RecvTimeoutError::Timeout) => {
                Err(format!("`{name}` did not answer `{command}` in {} s (see --timeout)", self.timeout.as_secs_f64()))
            }
            Err(RecvTimeoutError::Disconnected) => Err(format!("`{name}` ended before it answered `{command}`")),
        }
    }

    /// Says that the program gave this wrong `answer`.
    pub fn complaint(&self, command: &str, answer: &str) -> String {
        let answer: String = answer.chars().take(QUOTED).filter(|letter| !letter.is_control()).collect();
        format!("`{}` answered `{command}` with `{answer}`", self.outsider.command)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // Dropping the sender closes the program's input, which asks it to end. It gets a moment for that, and is then
        // killed. The kill fails if it has ended already.
        self.commands = mpsc::channel().0;
        let _ = self.answers.recv_timeout(Duration::from_secs(1).min(self.timeout));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Writes each command and reads its answer, until either side has had enough.
fn relay((mut input, output): (ChildStdin, ChildStdout), commands: &Receiver<String>, answers: &Sender<String>) {
    let mut lines = LineReader::new(BufReader::new(output));
    for command in commands {
        let Ok(Some(line)) = input.write_all(command.as_bytes()).and_then(|()| lines.read()) else { return };
        let _ = answers.send(line.map_or_else(|fault| format!("<{fault}>"), |line| line.trim().to_owned()));
    }
    drop(input);
    // Waits for the program to end, which closes its output.
    let _ = lines.read();
}
