//! What files are called.

/// What the name of a trained computer ends in, after a full stop.
pub const TRAINED_ENDING: &str = "net";
/// The same for each of a mod's pictures.
pub const PICTURE_ENDINGS: [&str; 4] = ["svg", "png", "jpg", "jpeg"];
/// Those, and that of its theme.
pub const ART_ENDINGS: [&str; 5] = ["svg", "png", "jpg", "jpeg", "theme"];

/// Whether `name` ends in a full stop and `ending`, in any letter case.
pub fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(ending))
}

/// Whether `name` is that of a picture or a theme.
pub fn is_art(name: &str) -> bool {
    ART_ENDINGS.iter().any(|ending| has_ending(name, ending))
}

/// `file_name` without its extension, if it is a rule file's. Notepad likes to add `.txt`.
pub fn rule_file_stem(file_name: &str) -> Option<&str> {
    [".ron", ".ron.txt"].into_iter().find_map(|extension| {
        let (stem, end) = file_name.split_at_checked(file_name.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension).then_some(stem)
    })
}

/// The name of the computer that has been trained for the rule file `file_name`, if it is one.
pub fn trained_for(file_name: &str) -> Option<String> {
    Some(format!("{}.{TRAINED_ENDING}", rule_file_stem(file_name)?))
}
