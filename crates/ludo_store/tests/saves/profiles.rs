use std::fs;

use ludo_store::{Folder, Profile, Profiles};

use crate::games::*;

pub fn people(folder: &Folder) -> Vec<[String; 2]> {
    let (profiles, fault) = folder.profiles();
    assert_eq!(fault, None);
    profiles.iter().map(|profile| [profile.name.clone(), profile.face.clone()]).collect()
}

fn set(profiles: &mut Profiles, name: &str, face: &str) {
    profiles.put(name, Profile { face: face.into(), ..Profile::named(name) });
}

#[test]
fn a_renamed_profile_keeps_its_place_and_answers_to_its_old_name_until_another_takes_that() {
    let mut profiles = Profiles::default();
    ["Ada", "Bo"].into_iter().for_each(|name| set(&mut profiles, name, "fox"));
    profiles.put("Ada", Profile { name: "Adah".into(), ..profiles.get("Ada").unwrap().clone() });
    assert!(profiles.iter().map(|profile| &profile.name).eq(["Adah", "Bo"]));
    assert_eq!((profiles.get("Ada"), &*profiles.known_as("Ada").unwrap().name), (None, "Adah"));
    set(&mut profiles, "Ada", "owl");
    profiles.remove("Ada");
    assert_eq!(profiles.known_as("Ada"), None);
}

#[test]
fn a_name_has_one_profile_whatever_the_name() {
    for name in AWKWARD_NAMES {
        let (home, _) = home();
        let folder = Folder::new(home.path());
        for (name, face) in [(name, "fox"), (" ", "cat"), (&format!(" {name} "), "owl")] {
            folder.update_profiles(|profiles| set(profiles, name, face)).unwrap();
        }
        assert_eq!(people(&folder), [[name.trim(), "owl"]]);
    }
}

#[test]
fn those_in_the_first_releases_statistics_have_profiles_until_they_are_removed() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    fs::write(home.path().join("statistics.ron"), include_str!("frozen/statistics-1.ron")).unwrap();
    assert_eq!(people(&folder), [["Rød", ""]]);
    folder.update_profiles(|profiles| set(profiles, "Ada", "fox")).unwrap();
    assert_eq!(people(&folder), [["Rød", ""], ["Ada", "fox"]]);
    folder.update_profiles(|profiles| profiles.remove("Rød")).unwrap();
    assert_eq!(people(&folder), [["Ada", "fox"]]);
}

#[test]
fn a_faulty_file_is_named_and_kept() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let path = home.path().join("profiles.ron");
    let text = r#"(version: 1, data: [(nmae: "Ada")])"#;
    fs::write(&path, text).unwrap();
    folder.update_profiles(|profiles| set(profiles, "Bo", "owl")).unwrap();
    let (profiles, fault) = folder.profiles();
    assert!(profiles.get("Bo").is_some() && fault.unwrap().to_string().contains("nmae"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
