//! The games that are stored in this browser.

use ludo_look::say;

use super::{delete, portraits};
use crate::{
    host::Household,
    intent::{Intent, Place},
    item::{Item, Menu},
    library::ListedGame,
};

/// How many more are listed with each press.
pub const AT_A_TIME: usize = 30;

pub fn title(home: &Household, game: &ListedGame) -> String {
    game.rival.map_or(game.title.clone(), |rival| format!("{} · {}", home.words.creature(rival), game.title))
}

fn row(home: &Household, game: &ListedGame, id: &str, intent: Intent) -> Item {
    let progress =
        if game.is_over { say!(home.words, "phone-table-over") } else { say!(home.words, "phone-table-begun") };
    Item::row(id, title(home, game), intent).about(progress).time(game.played_at).extras(portraits(home, &game.seats))
}

pub fn list(home: &Household, count: usize) -> Menu {
    let words = home.words;
    let games = &home.library.games;
    let rows =
        games.iter().take(count).map(|game| row(home, game, &game.file, Intent::Go(Place::Game(game.file.clone()))));
    let last = if games.is_empty() {
        Some(Item::text("none", say!(words, "saves-none")))
    } else {
        (games.len() > count)
            .then(|| Item::button("more", say!(words, "saves-more"), Intent::Go(Place::Games(count + AT_A_TIME))))
    };
    Menu::new("games", say!(words, "menu-saves")).rows(rows.chain(last))
}

pub fn one(home: &Household, file: &str) -> Menu {
    let words = home.words;
    let menu = Menu::new("game", say!(words, "menu-saves"));
    let Some(game) = home.library.game(file) else { return menu };
    let resume = Intent::Resume(file.into());
    menu.rows([
        row(home, game, "this", resume.clone()),
        Item::row("export", say!(words, "saves-export"), Intent::Export(file.into()))
            .about(say!(words, "browser-export-about"))
            .picture("art/menus/box.svg"),
        delete(
            "delete",
            say!(words, "delete"),
            say!(words, "saves-delete-title"),
            title(home, game),
            Intent::DeleteGame(file.into()),
        ),
    ])
    .button(Item::main("resume", say!(words, "saves-open"), resume))
}
