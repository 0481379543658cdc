//! Getting a message to a player who may have no terminal.
//!
//! A dialog is shown by a second copy of the program, which nobody waits for. So no script hangs on it, and it
//! needs nothing of a process whose main thread or graphics are gone.

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
};

/// The hidden flag that makes the program show a dialog, and do nothing else.
pub const FLAG: &str = "dialog";

/// Says `message` on standard error, and in a dialog too if nobody reads that.
pub fn complain(message: &str) {
    // There is nobody left to tell if this fails.
    let _ = writeln!(io::stderr(), "{}", message.trim_end());
    if !is_read(io::stderr()) {
        show_apart(message);
    }
}

/// Shows what `--help` or `--version` has printed, on Windows, where a game gets no console even from a prompt.
pub fn repeat_unread(answer: &str) {
    if cfg!(windows) && !is_read(io::stdout()) {
        show_apart(answer);
    }
}

/// Shows `message` until it is dismissed.
pub fn show(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Warning).set_title("Ludo").set_description(message).show();
}

fn show_apart(message: &str) {
    let _ = env::current_exe().and_then(|program| {
        let argument = format!("--{FLAG}={}", message.trim_end());
        Command::new(program).arg(argument).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    });
}

/// Whether anybody reads `stream`. A terminal or a pipe has a reader, while a desktop sends the output of what it
/// starts to a journal, a file or nowhere.
#[cfg(unix)]
fn is_read(stream: impl std::os::fd::AsFd + io::IsTerminal) -> bool {
    use std::{fs::File, os::unix::fs::FileTypeExt};
    let about = stream.as_fd().try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
    stream.is_terminal() || about.is_ok_and(|about| about.file_type().is_fifo())
}

/// Windows gives a program with a window no streams, unless they are redirected.
#[cfg(windows)]
fn is_read(stream: impl std::os::windows::io::AsRawHandle) -> bool {
    !stream.as_raw_handle().is_null()
}

#[cfg(all(test, unix))]
mod tests {
    use std::{
        fs::File,
        os::{fd::OwnedFd, unix::net::UnixStream},
    };

    use super::*;

    #[test]
    fn a_pipe_has_a_reader_and_what_a_desktop_gives_has_none() {
        assert!(is_read(OwnedFd::from(io::pipe().unwrap().1)));
        assert!(!is_read(OwnedFd::from(UnixStream::pair().unwrap().0)));
        assert!(!is_read(tempfile::tempfile().unwrap()));
        assert!(!is_read(File::create("/dev/null").unwrap()));
    }
}
