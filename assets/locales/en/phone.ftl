## The phone’s page

phone-calling = Looking for the table…
phone-reconnecting = No contact with the table. Trying again…
phone-ask-code = What is the table’s code?
phone-join = Go to the table
phone-try-again = Try again
phone-gone = The host has closed this table. If they open another, it has a new code.
phone-replaced = Opened elsewhere
phone-replaced-about = Your seat is now played from another tab or phone.
phone-play-here = Play here
phone-removed = The host has freed your seat
phone-ask-name = What is your name?
phone-watch = Just watch
phone-watching = You are watching.
phone-watching-free-seat = You are watching. To take the free seat, ask the table’s owner for its link.
phone-take-seat = Take a seat
phone-change-seat = Change name or seat
phone-waiting = Waiting for the others
phone-waiting-for-host = Waiting for the host
phone-code = Code:
phone-you = You
phone-board = The board
phone-players = The players
phone-hand = Your cards
phone-no-cards = You have no cards.
phone-next = Next choice
phone-wait = Wait!
phone-back = I am back
phone-log = Log
phone-pieces = Pieces
phone-seats = Seats
phone-each-card = Card by card
phone-last-table = The last table
phone-gave-up = Gave up the seat
phone-lobby = Tables
phone-new-table = A new table
phone-timer = Time for a decision
phone-make = Make the table
phone-pass-on = Send this link to the players.
phone-manage = Manage the table
phone-close-table = Close to newcomers
phone-open-table = Open to newcomers
phone-forget = Take it off this list

phone-no-timer = No time limit
phone-timer-of = { $seconds } s for each decision
phone-release = Free the seat: { $colour }
phone-sit = Sit as { $name }
phone-taken = { $colour } is taken
phone-you-win = You win!
phone-cup-gain = { $place } in this game: +{ $points }
phone-you-both-win = You and { $name } win!
phone-move = Move
phone-only-move-coming = Your only move is made in a moment.
phone-only-move-or-card = Or tap a card.
phone-tap-or-hold = Tap to move, or hold to look first.
phone-tap-to-play = Tap the large button to play it.
phone-card-quoted = The card: “{ $line }”
phone-answer = { $card }!
# Words in the cards’ names that may be too long for a narrow card, with a hyphen where each can break.
phone-long-words = Speed-boost Cross-over
phone-stand-in = A computer plays for you until you are back.
phone-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = { $steps } from the goal
phone-from-end = { $steps } from the lane’s end
phone-place = { $place ->
    [rear] rear bedroom
    [front] front bedroom
    [left] left bedroom
    [right] right bedroom
    [hall1] inner hall
    [hall2] outer hall
    [prison] in prison
    [goal] in the goal
    [yard] at home
   *[other] on the track
}

phone-threat-bomb = { $name } bombs you!
phone-threat-arrest = { $name } arrests you!
phone-threat-theft = { $name } robs you!
phone-threat-capture = { $name } captures you!
phone-threat-other = { $name } is after you!

## Settings and reactions

phone-react = React
phone-settings = Settings
phone-sound = Sound
phone-sound-about = Only of what everybody can see, so it gives no card away.
phone-reactions = Reactions
phone-reactions-about = See and hear the others laugh, groan and clap. Tap your own face to react.
phone-only-move = Move for me
phone-only-move-about = When there is only one move, it is made after a moment. Any touch stops it.
phone-laugh = Laugh
phone-groan = Groan
phone-applause = Applause
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = Read the rules
phone-share = Share the link
phone-copied = The link is copied. Paste it in a message to the players.
phone-which-game = Which game?
phone-who-plays = Who plays?
phone-needs-person = At least one seat must be for a person.
phone-add-seat = Add a seat
phone-needs-players = This game needs { $count } players.
phone-length = About { $minutes } min for { $players } players
phone-answer-time = Everybody has { $seconds } s to answer a card.
phone-person = A person
phone-person-about = You, or somebody to whom you send the link.
phone-nobody = Nobody
phone-nobody-about = This colour does not play.
phone-random-about = Has no plan at all. Good for small children.
phone-easy-about = Captures when it can, but sees no danger. Good for a first game.
phone-medium-about = Keeps out of your reach, and goes for the leader.
phone-hard-about = Has learned from many games, and makes few mistakes.
phone-expert-about = The strongest. It thinks several rolls ahead.
phone-no-timer-about = Everybody may think for as long as they like.
phone-timer-about = A computer plays for whoever takes longer, until they are back.
phone-table-waits = Waiting for players
phone-table-begun = Under way
phone-table-over = Finished

## A table in the browser

browser-play = Play
browser-game = Game
browser-not-stored = This browser cannot save. You can play on, and export the game from the menu to keep it.
browser-open-elsewhere = Ludo is open in another tab, which has all your games.
browser-no-network = What the computers have learned of these rules could not be fetched. They play more simply, and there are no hints.
browser-open-hands = People who share this screen play with open hands.
browser-person-about = Somebody at this screen, who goes by the colour.
browser-people-about = With a name and a face, your wins and prizes are remembered.
browser-name-taken = Somebody has that name already.
browser-export-about = A file that Ludo opens on a desktop, or in another browser.
browser-delete-mod-about = These rules are taken out of this browser. Saved games keep theirs.
