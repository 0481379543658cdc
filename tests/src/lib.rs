//! Helpers for testing the built programs.
