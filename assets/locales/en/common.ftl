## Words that many screens share

list-and = { $first } and { $last }
list-or = { $first } or { $last }
percent = { $number }%
decimal-mark = .
seconds = { $count } s
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}

back = Back
cancel = Cancel
close = Close
delete = Delete
delete-for-good = Delete for good
dismiss = OK
read-rules = Read the rules
replay = Replay
review = Review

## A colour is also the name of a player who has typed none.

colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue
colour-purple = Purple
colour-orange = Orange

seat-empty = Empty
seat-human = Human
seat-machine = Computer
seat-add = Add a player
seat-grow = Add a seat. The board grows.
seat-profile = Name and face
seat-computer = Computer · { $level }
level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
creature-name = { $who ->
    [bear] Bumble
    [rabbit] Dash
    [cat] Pounce
    [fox] Russet
    [robot] Cog
   *[owl] Sage
}
creature-style = { $who ->
    [bear] Gentle. Harms nobody if there is any other way.
    [rabbit] Runs for the goal, and never looks back.
    [cat] Hunts your pieces, whatever it costs.
    [fox] Plays sensibly, and hoards cards for later.
    [robot] Takes no risk that it can avoid.
   *[owl] Thinks furthest ahead. The one to beat.
}
creature-hat = { $who ->
    [bear] Bobble hat
    [rabbit] Racing helmet
    [cat] Pirate’s hat
    [fox] Outlaw’s hat
    [robot] Propeller cap
   *[owl] Wizard’s hat
}
creature-die = { $who ->
    [bear] Honey die
    [rabbit] Carrot die
    [cat] Black cat die
    [fox] Copper die
    [robot] Steel die
   *[owl] Starry die
}
creature-board = { $who ->
    [bear] Honey den
    [rabbit] Spring meadow
    [cat] Rooftops
    [fox] Autumn wood
    [robot] Workshop
   *[owl] Moonlit library
}
creature-starts = { $who ->
    [bear] Oh, me first?
    [rabbit] Catch me!
    [cat] Here I come.
    [fox] No hurry.
    [robot] Powering up.
   *[owl] Let us begin.
}
creature-hits = { $who ->
    [bear] Oh no, sorry!
    [rabbit] Oops, coming through!
    [cat] Got you!
    [fox] Nothing personal.
    [robot] As calculated.
   *[owl] I saw that coming.
}
creature-is-hit = { $who ->
    [bear] Time for a nap.
    [rabbit] I’ll be back!
    [cat] Good pounce!
    [fox] Well played.
    [robot] Recalculating.
   *[owl] Wisely done.
}
creature-finishes = { $who ->
    [bear] Hugs all round!
    [rabbit] What a race!
    [cat] Purr.
    [fox] Worth the wait.
    [robot] Task complete.
   *[owl] A fine game.
}

## The name that comes with a face, for somebody who types none.

face-curls = Curly
face-cap = Champ
face-plaits = Pigtails
face-quiff = Dandy
face-bob = Bobbie
face-beard = Beardie
face-scarf = Sunny
face-granny = Granny
face-cat = Cat
face-fox = Fox
face-owl = Owl
face-bear = Bear
face-rabbit = Bunny
face-robot = Robot

## When there can be no window

start-no-display = Ludo cannot open its window, because it finds no display.
start-no-graphics = Ludo cannot draw, because it finds no graphics driver for Vulkan, Metal, DirectX 12 or OpenGL.
start-failed = Ludo cannot open its window: { $cause }
failure-graphics-lost = Ludo has to close, because its graphics have stopped working. Games are saved as they are played: start Ludo again and choose “Continue”.
failure-bug = Something has gone wrong inside Ludo. Games are saved as they are played: start Ludo again and choose “Continue”.
failure-log = If you report this, please send the log: { $path }

## Notes about files

notice-unreadable = A file cannot be read. It is kept as it is.
notice-not-playable = This file is neither a saved game nor rules that can be played.
notice-set-aside = A file cannot be read, so Ludo uses a new one beside it. Mend it to get it back, or delete it.
notice-partly-opened = The good part of this game is open. Its file is kept as it is.
notice-unwritable = Ludo cannot save. You can play on, and what was saved before is safe.
notice-unsaved = The last part of that game could not be saved.
notice-rules-changed = The file of these rules has changed. This game keeps the rules that it began with.
notice-rules-broken = The file of these rules has a fault. This game keeps the rules that it began with.
notice-teams-need-all = These rules are played in pairs, so they need four players or six.
notice-copied = The position is on the clipboard.
restart-with-new-rules = Restart with the new rules
