//! Which messages a Fluent file has, and which variables each uses. The build script and the tests share it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};

/// Adds the messages of `source` to `messages`.
pub fn add(source: &str, messages: &mut BTreeMap<String, BTreeSet<String>>) -> Result<(), String> {
    let resource = parser::parse(source).map_err(|(_, faults)| {
        format!("line {}: {}", source[..faults[0].pos.start].matches('\n').count() + 1, faults[0])
    })?;
    for entry in resource.body {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let id = message.id.name;
        let text = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
        if messages.insert(id.into(), text.split('$').skip(1).map(name).collect()).is_some() {
            return Err(format!("{id} comes twice"));
        }
    }
    Ok(())
}
