//! A network that has learned a modder's rules, and its file.
//!
//! The file is a line that names the format, a CRC-32 of the rest, the rules in full as a rule file has them, a zero
//! byte, and the network as its own file has it.

use ludo_rules::RuleSet;
use thiserror::Error;

use super::{Network, shipped::is_same_game};

const HEADER: &[u8] = b"ludo computer 1\n";

/// What `hard` and `expert` have learned of one rule set, by [`ModTraining`](crate::ModTraining).
#[derive(Clone, Debug, PartialEq)]
pub struct Trained {
    rules: RuleSet,
    network: Network,
}

/// No weight is NaN.
impl Eq for Trained {}

/// Why a file is of no use as a trained computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum TrainedFileError {
    #[error("it is damaged, or from a newer version")]
    Damaged,
    #[error("the rules have changed since it was trained")]
    Outdated,
}

impl Trained {
    /// The most bytes in its file.
    pub const MAX_BYTES: u64 = 1 << 20;

    pub(crate) fn new(rules: &RuleSet, network: Network) -> Self {
        Self { rules: rules.clone(), network }
    }

    /// Whether it has learned the game of `rules`. Names, texts and pictures do not count.
    pub fn fits(&self, rules: &RuleSet) -> bool {
        is_same_game(&self.rules, rules)
    }

    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = [self.rules.rules().in_full().as_bytes(), &[0], &self.network.to_bytes()].concat();
        [HEADER, &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    /// What a file has learned of `rules`.
    pub fn from_bytes(bytes: &[u8], rules: &RuleSet) -> Result<Self, TrainedFileError> {
        let trained = Self::read(bytes).ok_or(TrainedFileError::Damaged)?;
        if trained.fits(rules) { Ok(trained) } else { Err(TrainedFileError::Outdated) }
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (sum, body) = bytes.strip_prefix(HEADER)?.split_first_chunk()?;
        if crc32fast::hash(body).to_le_bytes() != *sum {
            return None;
        }
        let end = body.iter().position(|&byte| byte == 0)?;
        let rules = RuleSet::parse(std::str::from_utf8(&body[..end]).ok()?).ok()?;
        Some(Self { rules, network: Network::from_bytes(&body[end + 1..])? })
    }
}
