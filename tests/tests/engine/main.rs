//! The built `ludo-cli engine`, through pipes.

mod best;
mod commands;
mod input;

const DIE: &str = "ok chance: die 1; die 2; die 3; die 4; die 5; die 6";
const POSITION: &str = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";

/// An engine at [`POSITION`], where red has thrown a 5 and must choose a move.
fn engine_at_a_choice() -> ludo_tests::Engine {
    let mut engine = ludo_tests::Engine::start();
    assert_eq!(engine.ask(format!("position {POSITION}")), DIE);
    assert_eq!(engine.ask("do die 5"), "ok red: move T3 T8; move T17 T22");
    engine
}

#[track_caller]
fn assert_error(answer: &str, cause: &str) {
    assert!(answer.starts_with("error ") && answer.contains(cause), "`{answer}` is no error about `{cause}`");
}
