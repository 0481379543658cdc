//! `ludo-cli engine`: a referee for outside programs, one command and one answer to a line.

mod conversation;
mod error;
mod lines;
mod view_seed;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use ludo_store::Folder;

use self::conversation::Conversation;
pub use self::lines::LineReader;
use crate::Outcome;

/// Referee games for another program, one command a line
#[derive(clap::Args)]
#[command(after_help = "\
Commands, read from standard input and each answered with `ok …` or `error REASON`:
  rules NAME|FILE  Choose the rule set for the next game
  new COLOURS      Begin a game, as in `new red,yellow`
  position TEXT    Begin a game at a position
  do ACTION        Apply one of the prompt's actions
  actions          Repeat the prompt
  show             Write the position
  seed N           Restart the random numbers of `best`
  best LEVEL       Tell what a computer player would do")]
pub struct EngineArgs {
    /// Use no computer that has been trained for a rule file
    #[arg(long)]
    untrained: bool,
}

pub fn run(args: EngineArgs) -> Outcome {
    let mut conversation = Conversation::new(Folder::of_user(), !args.untrained);
    let mut lines = LineReader::new(io::stdin().lock());
    let mut output = io::stdout().lock();
    while let Some(line) = lines.read()? {
        let mut answer = match line.and_then(|line| conversation.answer(line)) {
            Ok(None) => "ok".to_owned(),
            Ok(Some(text)) => format!("ok {text}"),
            Err(error) => format!("error {}", error.on_one_line()),
        };
        answer.push('\n');
        output.write_all(answer.as_bytes())?;
        output.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}
