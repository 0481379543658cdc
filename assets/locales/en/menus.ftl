## The title screen

tagline = Classic, Extreme, and your family’s own
menu-continue = Continue
menu-new = New game
menu-learn = Learn to play
menu-saves = Saved games
menu-statistics = Statistics
menu-open = Open a file…
open-title = Open a saved game, a rule file or a mod
menu-settings = Settings
menu-quit = Quit

## The set-up

setup-too-few = A game needs at least two players.
setup-start = Start the game
setup-more-rules = More rules
setup-sets = { $count ->
    [one] 1 rule set
   *[other] { $count } rule sets
}
setup-minutes = about { $minutes } min
setup-pieces = { $count ->
    [one] 1 piece each
   *[other] { $count } pieces each
}
setup-shorten = Shorten to { $minutes } min, with { $count } each
setup-undo = Undo: { $mode }
house-rules = House rules
house-rules-about = Change any rule, or the deck, to play as your family does.
house-rules-in-play = New house rules hold from the next game. This one is saved, and can be continued.
profile-title = Who plays { $colour }?
profile-name = Your name
profile-about = Next time, one click seats you. Your games count in the statistics.
profile-forget = Forget this person
profile-rename = Rename
profile-new = New player
profile-add = Add a person
profile-renaming = "Rename" keeps all that { $name } has won. "New player" leaves { $name } as before.
profile-nameless = Type a name, or be called { $name }.
profile-forget-title = Forget { $name }?
profile-forget-about = The face, the help and the choice of prizes are lost. Statistics and trophies come back with the name.
profile-who = Who is playing?
profile-help = Extra help
profile-prizes = Prizes
profile-hat = Hat
profile-die = Die
profile-board = Board
profile-usual = The usual
profile-locked = Beat { $name } to win this.
profile-prizes-about = Each rival that you beat gives you a hat, a die and a board. Everybody at the table sees them.
help-about = It holds from your next game. The others see that you have help, and the dice are the same for all.
help-is-on = Help: { $kinds }
help-more-time = More time
help-more-time-about = Twice as long to answer a card or a move.
help-hints = Hints
help-hints-about = A good choice is always marked.
help-open-hand = Open hand
help-open-hand-about = On a shared screen your cards lie face up, for all to see.
help-head-start = Head start
help-head-start-about = One more of your pieces begins on the track.
welcome-title = Welcome! Who is playing?
welcome-about = Type your name, and pick a face. Others can join before each game.
welcome-next = Next
welcome-not-now = Not now
welcome-ask = Have you played Ludo before?
welcome-learn = No, show me
welcome-learn-cards = Yes, but not with cards
welcome-play = Yes, let’s play
welcome-lesson = A short lesson
setup-phones-are-best = With secret cards, phones are the best way to play.
setup-rival = Which rival plays { $colour }?
setup-no-rival = A plain computer
undo-off = Off
undo-off-about = A choice is final.
undo-fair = Fair
undo-fair-about = Take back a wrong click, but never a roll, a drawn card or an answer.
undo-free = Free
undo-free-about = Go back as far as you like. The same dice come again, and the statistics leave the game out.

## The pause menu

pause-title = Paused
pause-resume = Back to the table
pause-result = Show the result
pause-back-to-game = Back to the game
pause-copy = Copy position
pause-show-hand = Lay my hand face up
pause-finish = Finish now
pause-finish-about = The game ends here. Players are ranked by pieces in the goal, and then by how far they have come.
pause-finish-no-trophy = A lead does not beat a rival, and wins no prizes. For that you must finish the race.
pause-save-and-leave = Save and leave
pause-leave = Main menu

skip = Skip to the result

## The result

result-wins = { $name } wins!
result-win-together = { $names } win!
result-board = See the board
result-rematch = Rematch
result-in-goal = { $count } in the goal
result-in-lane = { $count } in the lane
result-tonight = { $count ->
    [one] 1 win tonight
   *[other] { $count } wins tonight
}
award-ruthless = Most ruthless
award-ruthless-for = { $count ->
    [one] sent 1 piece home
   *[other] sent { $count } pieces home
}
award-unlucky = Unluckiest
award-unlucky-for = { $count ->
    [one] sent home once
   *[other] sent home { $count } times
}
award-thief = Master thief
award-thief-for = { $count ->
    [one] stole 1 card
   *[other] stole { $count } cards
}
award-naysayer = Spoilsport
award-naysayer-for = { $count ->
    [one] said Nope once
   *[other] said Nope { $count } times
}
award-sixes = Golden hand
award-sixes-for = { $count ->
    [one] rolled 1 six
   *[other] rolled { $count } sixes
}
award-stuck = Most patient
award-stuck-for = { $count ->
    [one] 1 useless roll
   *[other] { $count } useless rolls
}
award-traveller = Globetrotter
award-traveller-for = { $count ->
    [one] went 1 square
   *[other] went { $count } squares
}
award-good-sport = Good sport

## Lessons

learn-classic = Learn by playing
learn-extreme = Extreme Ludo, rule by rule
learn-cards = Card by card
learn-all = All lessons
learn-again = Once more
learn-next = Next lesson
learn-real-game = Play a real game

## Saved games and statistics

saves-none = Every game is saved here as you play it. There is none yet.
saves-unfinished = unfinished
saves-open = Open
saves-export = Export
saves-more = Show older games
saves-delete-title = Delete this game?
saves-exported = The game is exported to { $path }
saves-not-exported = No folder was chosen. The game’s own file is { $path }

statistics-more = Show more players
statistics-about = Give yourself a name and a face in the set-up, and your finished games are counted here.
statistics-games = { $count ->
    [one] game
   *[other] games
}
statistics-wins = { $count ->
    [one] win
   *[other] wins
}
statistics-cups = { $count ->
    [one] cup
   *[other] cups
}
statistics-captures = { $count ->
    [one] capture
   *[other] captures
}
statistics-duels = Who beats whom
statistics-dice = The dice
statistics-fair = The line is a fair die: about { $fair } of each face, and 19 times in 20 between { $low } and { $high }.

## Settings

settings-play = Play and sound
settings-look = Look and language
setting-speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
setting-auto-roll = Roll for me
setting-auto-roll-about = When there is nothing else to do.
setting-auto-move = Make forced moves for me
setting-auto-move-about = When only one move is possible.
setting-real-dice = Real dice
setting-real-dice-about = Humans roll a die of their own, and enter what it shows.
setting-chances = Show the chance to win
setting-chances-about = With several humans it uses only what everybody can see.
setting-volume = Volume
setting-mute = Mute
setting-reactions = Reactions
setting-reactions-about = See and hear those with phones laugh, groan and clap.
setting-language = Language
language-system = As the system
setting-theme = Theme
setting-theme-about = A board that you have won goes first. It is chosen under Prizes, in your profile.
theme-dark = Slate and felt
theme-light = Paper and linen
theme-wood = Wood
setting-flat-view = Flat board
setting-flat-view-about = See the board straight from above.
setting-text-scale = Text size
setting-colour-blind = Colour-blind palette
setting-colour-blind-about = Colours that differ in lightness too.
setting-reduced-motion = Reduced motion
setting-reduced-motion-about = No tumbling, hopping, flying cards or confetti.
setting-full-screen = Full screen
setting-open-hands = Open hands
setting-open-hands-about = Everybody sees all cards. Good for children, and for learning.
setting-stops = Stop to let me answer
setting-stops-about = When your hand is on show and holds a Nope.
stops-never = Never
stops-what-matters = When it matters
stops-always = Always
setting-ring = Time to buzz
setting-ring-about = For what harms another player, or may reach the goal.
ring-until-confirmed = Until confirmed
setting-move-window = Time to buzz on anything else
setting-move-window-about = At least this long, whatever the speed.
setting-buzzers-about = Choose a colour to give it another key.
setting-buzzers-press = Press the new key for { $colour }. H, digits and other keys that the table uses cannot be taken.

## The list of keys

keys = Keys
keys-confirm = Space or Enter
keys-confirm-about = Rolls, or takes the choice that has the focus.
keys-arrows = Arrows and Tab
keys-arrows-about = Move the focus. In a replay they step through the game. Page Up and Page Down scroll a page like this one.
keys-digits = 1 to 9
keys-digits-about = Pick a card. After a buzz with a hidden hand, 1 is Nope and 2 is Extreme Nope.
keys-backward = Shift + Space
keys-backward-about = Rolls backward, where the rules allow it.
keys-escape = Esc
keys-escape-about = Backs out of a choice, or opens the menu.
keys-buzzers = Buzzers
keys-buzzers-about = Each human has a key, shown at their seat. Tap it twice to say Nope. Hold it to see your cards, or click the eye under it.
keys-look = H
keys-look-about = Lets the player who is waited for look at their cards, with no key to hold.
keys-tools = F1, F2, Backspace and F11
keys-tools-about = The rules, a hint, undo, and full screen.
keys-gamepad = Gamepads
keys-gamepad-about = The pad or the left stick moves the focus. The lower button chooses, the right backs out, the left rolls backward, and the upper or a shoulder button buzzes.

## The card workshop, and mods to share

workshop-new = Invent a card
workshop-title = Card workshop
workshop-name = The card’s name
workshop-copies = In the deck
workshop-add = Add a step
workshop-remove = Take out
workshop-within = How near the opponent must be
workshop-up-to = The highest number to choose
workshop-on-die = On a die…
workshop-picture = Picture
workshop-own-picture = The game’s own
workshop-pick-picture = Choose a file…
workshop-try = Try it
workshop-delete-about = The card is taken out of these rules, with its steps.
workshop-too-strong = Too strong: whoever draws it gains { $points } points.
workshop-too-weak = Weak: whoever draws it loses { $points } points.
workshop-fair = Fair: drawing it changes the chance to win by { $points } points.
workshop-unsure = Too early to tell whether it is fair.
workshop-unplayed = Hardly ever played: it does not help, or seldom gets a chance.
workshop-unclear = These games cannot tell whether it is fair.
workshop-return = Back to the workshop
campaign-title = Rivals
campaign-challenge = Challenge { $name }
campaign-progress = { $name } has beaten { $count } of { $all }. Each win gives a hat, a die and a board.
campaign-nameless = Say who is playing, and the game remembers what you win.
campaign-locked = Beat { $name } first
campaign-at-stake = Win, and these are yours
campaign-prizes = Your prizes
campaign-beaten = { $name } has beaten { $rival }!
campaign-all-beaten = You have beaten every rival!
campaign-wear = Use these
campaign-worn = You play with these. Your profile has all that you have won.
campaign-next = Next rival
campaign-again = Try again
rival-greets = { $who ->
    [bear] Hello! Come in, there is honey. Shall we play a little one?
    [rabbit] Ready, steady… too slow! Try to keep up.
    [cat] Such sweet little pieces. It would be a pity if somebody pounced.
    [fox] Cards on the table? Oh no. I keep mine up my sleeve.
    [robot] Two dice, 36 outcomes. I have calculated them all.
   *[owl] So you have come this far. Show me all that you have learned.
}
rival-concedes = { $who ->
    [bear] That was lovely! Take these, they will keep you warm.
    [rabbit] You are faster than me? Nobody is faster than me!
    [cat] I let you win. Obviously. Take them and go.
    [fox] Outfoxed! Here, before I change my mind.
    [robot] Error: I have lost. Dispensing prizes.
   *[owl] I have nothing left to teach you. They are yours.
}
intro-play = Let’s play
cup-title = Sunday cup
cup-about = Short games under different rules. Places give { $points } and 1 points, and the final counts double.
cup-length = { $count } games
cup-start = Start the cup
under-way-title = A game is under way
under-way-not-now = Not now
cup-game = Game { $number } of { $count }
cup-final = The final: double points
cup-short-rules = { $count ->
    [1] In the cup one piece begins on the track, and the first to get one piece all the way wins.
   *[other] In the cup one piece begins on the track, and the first to get two pieces all the way wins.
}
cup-standings = Standings
cup-after = After game { $number } of { $count }
cup-ceremony = Who wins the cup?
cup-next = Next game
cup-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
cup-won = { $name } wins the Sunday cup!
cup-tie = On equal points the most wins decide, and then the last game.
cup-champion = Sunday’s champion
cup-another = Another cup
training-title = Train a computer
training-about = It plays these rules against itself. Hard and expert computers will use what it learns.
training-left = About { $minutes } min left.
training-done = The computers will use what it has learned.
notice-untrained = The computers play without their training.
workshop-plays = Computers play it { $plays } times a game, over { $games } games.
pack-export = Share…
pack-exported = The mod is packed in { $path }
pack-title = Install { $name }?
pack-files = It gets a folder of its own in your rules folder, with these files: { $files }
pack-replaces = You have a mod of this name in the folder { $folder }. Replace it only if this is a newer version. Its old files are then kept with .old at the end.
pack-installed = You have all of it already.
pack-namesake = You have other rules of this name. They stay as they are.
pack-install = Install
pack-keep-both = Keep both
pack-replace = Replace
notice-stand-in = A picture or a theme cannot be used, so the game’s own stands in.
tab-race = Race
tab-moves = Moves
tab-board = Board
editor-for-all = Everybody
editor-add-event = Add an event
editor-add-square = Add a square
editor-every-arm = The same on every arm
editor-cards-of = Cards from { $name }
editor-credits = About these rules
editor-about = A line about them
editor-author = Who made them
editor-version = Version
mod-author = By { $name }
mod-version = Version { $version }
changed-on = yes
changed-off = no
variants-based-on = Based on { $name }
variants-length = About { $minutes } min
workshop-earlier = Move up
workshop-later = Move down
workshop-only-if = Only if…
workshop-after-event = Played when something happens
workshop-text = Text
workshop-text-hint = Your own words, in place of the game’s
workshop-test-table = Test table: nothing is saved. The menu leads back to the workshop.
problem-twice = Two squares or events are the same. Change one of them.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    three 3 thrice tries attempts chances goes = tries
    shorter short quicker quick faster fast longer length time bedtime = pieces pieces_to_finish pieces_out_at_start rounds
    kill kills killing eat hit cut knock take bump capture = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    again another extra bonus reroll = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    must have forced force compulsory mandatory = must_capture must_enter must_clear_start must_open_block
    start stuck waiting leave base open = entry_faces tries pieces_out_at_start
    safe star stars protected = safe_squares own_start_safe
    block wall blockade barrier stack double pair = towers sharing towers_move
    team partner partners together 2v2 = teams
    exact exactly overshoot = bounce
    snake snakes ladder ladders teleport portal shortcut = jumps
    points score money gold power powers = events coins_to_win
workshop-varying = A number that varies…
training-no-better = It is no better, so the computers play as before.
training-result = In { $games } games against the old computer, the new one earned { $share } of the wins. An equal would earn { $even }.
training-unclear = That could be chance.
training-stop = Stop now
training-trying = Trying out what it has learned so far…
