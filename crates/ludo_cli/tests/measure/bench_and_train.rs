//! `ludo-cli bench` and `ludo-cli train`.

use std::fs;

use crate::{FOLDER, assert_refused, json, keys, printed, run};

#[test]
fn the_bench_counts_the_rolls_of_whole_games() {
    let bench = json("bench --seconds 0.05 --threads 2");
    assert_eq!(keys(&bench), "games games_per_second rolls rolls_per_second rules seconds threads");
    let figure = |key: &str| bench[key].as_f64().unwrap();
    assert!((200.0..700.0).contains(&(figure("rolls") / figure("games"))), "{bench}");
    assert!((figure("rolls_per_second") * figure("seconds") - figure("rolls")).abs() < 0.5, "{bench}");
    assert!((figure("games_per_second") * figure("seconds") - figure("games")).abs() < 0.5, "{bench}");
    assert!(printed("bench --rules extreme --seconds 0.01").contains("rolls_per_second"));
}

#[test]
fn training_again_with_one_seed_writes_the_same_file() {
    let train = |flags| {
        printed(&format!("train --rules classic --games 20 --out nets {flags}"));
        fs::read(format!("{FOLDER}/nets/classic.net")).unwrap()
    };
    let first = train("--seed 1");
    assert!(first == train("--seed 1") && first != train("--seed 2"));
    assert!(printed("train --rules quick --games 4 --out nets").contains("quick.net after 4 games"));
}

#[test]
fn training_tells_its_result_and_writes_a_computer_only_if_that_is_better() {
    fs::write(format!("{FOLDER}/student.ron"), r#"(base: "quick", pieces: 2, tries: 3)"#).unwrap();
    let computer = format!("{FOLDER}/student.net");
    let _ = fs::remove_file(&computer);
    let mut outcomes = Vec::new();
    for seed in 0..8 {
        let before = fs::read(&computer).ok();
        let text = printed(&format!("train --rules ./student.ron --games 64 --seed {seed}"));
        assert_eq!(text.contains("against the earlier computer"), before.is_some(), "{text}");
        let share: f32 =
            text.split("it earned ").nth(1).and_then(|rest| rest.split('%').next()).unwrap().parse().unwrap();
        let is_written = fs::read(&computer).ok() != before;
        assert!(
            is_written == text.contains("Wrote") && if is_written { share >= 25.0 } else { share <= 25.0 },
            "{text}"
        );
        outcomes.push(is_written);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false), "{outcomes:?}");
}

#[test]
fn a_mods_computer_is_used_and_packed_until_it_is_outdated_or_damaged() {
    let write = |name: &str, bytes: &[u8]| fs::write(format!("{FOLDER}/{name}"), bytes).unwrap();
    let arena = |seats: &str| run(&format!("arena --rules ./pupil.ron --games 24 --json --seats {seats}"));
    let _ = fs::remove_file(format!("{FOLDER}/pupil.net"));
    write("pupil.ron", br#"(base: "quick", tries: 9)"#);
    let untrained = arena("hard,easy").stdout;
    assert!(printed("train --rules ./pupil.ron --games 64 --exploit").contains("pupil.net after 64 games"));
    let trained = arena("hard,easy");
    assert!(trained.stderr.is_empty() && trained.stdout != untrained);
    assert_refused(&run("train --rules ./pupil.ron --games 1 --exploit"), "would replace");
    printed("pack ./pupil.ron --out pupil.ludomod");
    assert!(fs::metadata(format!("{FOLDER}/pupil.ludomod")).unwrap().len() > 50_000);

    let warning = |reason: &str| {
        for output in [arena("easy,easy"), run("check ./pupil.ron"), run("pack ./pupil.ron --out pupil.ludomod")] {
            assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
        }
    };
    write("pupil.ron", br#"(base: "quick", tries: 8)"#);
    warning("the rules have changed");
    write("pupil.ron", br#"(base: "quick", tries: 9, name: "Renamed")"#);
    assert!(arena("easy,easy").stderr.is_empty());
    let mut bytes = fs::read(format!("{FOLDER}/pupil.net")).unwrap();
    bytes[9000] ^= 1;
    write("pupil.net", &bytes);
    warning("damaged");
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("bench --seconds 0", "from 0.001 to 86400"),
        ("bench --seconds -1", "from 0.001 to 86400"),
        ("bench --seconds NaN", "from 0.001 to 86400"),
        ("bench --threads 0", "--threads"),
        ("bench --rules chess", "chess"),
        ("train --rules chess", "extreme-short"),
        ("train --rules quick --out no-nets", "train `classic` first"),
    ] {
        assert_refused(&run(arguments), cause);
    }
}
