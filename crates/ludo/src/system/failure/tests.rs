use std::{fs, sync::mpsc, thread};

use bevy::render::error_handler::ErrorType;
use ludo_store::Folder;

use super::*;

/// A reporter, and all that it tells the player.
fn reporter(folder: &std::path::Path) -> (Reporter, mpsc::Receiver<String>) {
    let english = Settings { language: Some(ludo_look::Language::English), ..default() };
    let (tell, told) = mpsc::channel();
    let log = LogFile::begin(&Folder::new(folder));
    (Reporter::new(CurrentWords::for_settings(&english), log, move |message| _ = tell.send(message.to_owned())), told)
}

#[test]
fn a_panic_on_any_thread_is_told_once_and_logged_with_its_place() {
    let home = tempfile::tempdir().unwrap();
    let (reporter, told) = reporter(home.path());
    report_panics(reporter.clone());
    let outcomes = ["the first", "the second"].map(|cause| thread::spawn(move || panic!("{cause}")).join());
    drop(panic::take_hook());

    assert!(outcomes.iter().all(Result::is_err));
    let [message] = &told.try_iter().collect::<Vec<_>>()[..] else { panic!("one message is told") };
    assert!(message.starts_with("Something has gone wrong") && message.ends_with("ludo.log"), "{message}");
    let log = fs::read_to_string(reporter.log.path()).unwrap();
    assert!(["the first", "the second", file!(), env!("CARGO_PKG_VERSION")].iter().all(|part| log.contains(part)));
}

#[test]
fn lost_graphics_are_told_and_end_the_game_in_good_order() {
    let home = tempfile::tempdir().unwrap();
    let (reporter, told) = reporter(home.path());
    let mut app = App::new();
    app.insert_resource(reporter.clone());
    let error = RenderError { ty: ErrorType::DeviceLost, description: "the driver was reset".into(), source: None };
    let policy = quit_without_graphics(&error, app.world_mut(), &mut World::new());

    assert!(matches!(policy, RenderErrorPolicy::StopRendering));
    assert_eq!(app.should_exit(), Some(AppExit::error()));
    assert!(told.try_recv().unwrap().contains("graphics"));
    assert!(fs::read_to_string(reporter.log.path()).unwrap().contains("DeviceLost the driver was reset"));
}

#[test]
fn with_no_log_the_message_holds_the_cause() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (reporter, told) = reporter(not_a_folder.path());
    reporter.report(&Failure::Bug, "the place\nthe cause\nthe backtrace");
    assert!(told.try_recv().unwrap().ends_with("\n\nthe place\nthe cause"));
}
