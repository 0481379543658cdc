## The panel with the die

title-turn = { $name }’s turn
title-your-turn = Your turn
title-answer = { $name } may answer
title-your-answer = You may answer
title-over = Game over
title-answers = Any answers?
title-opening = Who starts?
title-roll-call = Try your buzzers
title-everybody-look = Everybody look!
only-looks = Only { $name } looks
wait-opening = The highest roll starts.
wait-for = Waiting for { $name }.
wait-playing = { $name } is playing.
wait-rolling = { $name } rolls…
wait-held = { $name } has stopped play.
wait-answers = The others may answer.
wait-paused = The game is paused.

note-backward = Backward
note-more-throws = { $count ->
    [one] 1 more roll
   *[other] { $count } more rolls
}

ask-lesson = Do as the note says.
ask-roll = Roll the die: click it, or press Space.
ask-roll-guest = Roll the die.
ask-roll-or-look = Roll the die, or hold your buzzer to see your cards.
ask-roll-or-card = Roll the die, or play a card first.
ask-real-die = Roll your own die, and choose what it shows.
ask-move = You rolled { $face }. Choose a piece to move.
ask-where = Choose the square to go to.
ask-count = One piece, or the whole tower?
ask-pass = No piece can use the { $face }. Pass, or play a card if you can.
ask-before-aces = You rolled { $face }. Go on, or play a Six if you can.
ask-third-six = A third 6 in a row! Only an Extreme Nope can stop it.
ask-bonus = A 6! Roll again, or draw a card.
ask-bed = Choose a bedroom for { $name }’s piece.
ask-cup = Choose the piece that gets the suction cup.
ask-end = End your turn, or play a Shoulder if you can.
ask-confirm = { $card }: { $line }
ask-card-piece = Choose your piece for { $card }.
ask-arrest = Choose the piece to arrest.
ask-rob = Choose the player to rob.
ask-trade = { $count ->
    [0] Trade these for a card from the deck?
    [one] Choose 1 more card to give up.
   *[other] Choose { $count } cards to give up.
}
ask-pick-or-hide = Pick a card to play, or hide your hand.
ask-look-away = Everybody else, look away!
ask-looking = Hide your cards when you have seen them.
ask-answer = Do you answer?
ask-window = Buzz twice to answer.
ask-window-confirm = Buzz twice to answer, or go on.
ask-window-guest = Answer, or let it go.
ask-buzz-again = Buzz again to say { $card }.
ask-lost-roll = Buzz now to play a card.
ask-lost-roll-guest = Play a card now, or let it go.
ask-roll-call = Everybody, press your own key once.

pending-card = { $name } plays { $card }.
pending-card-on = { $name } plays { $card } on { $victim }.
pending-card-on-you = { $name } plays { $card } on you!
pending-nope-nope = { $name } says Nope to the Nope, so { $player }’s { $card } stands.
pending-nope = { $name } says Nope to { $player }’s { $card }.
pending-draw = { $name } draws a card.
pending-move = { $name } moves with a { $face }.
pending-throw = { $name } has rolled { $face }.
recap-stole = { $name } stole your { $card }.
recap-stole-hidden = { $name } stole a card from you.
recap-captured = { $name } sent you home.
recap-arrested = { $name } put you in prison.
recap-bombed = { $name } bombed you.
recap-cupped = { $name } stuck a suction cup on you.
recap-shouldered = { $name } pushed you out of your lane.

button-roll = Roll
button-roll-back = Roll back
button-pass = Pass
button-again = Roll again
button-draw = Draw a card
button-end = End turn
button-play = Play
button-trade = Trade
button-look = My cards
button-show = Show cards
button-hide = Hide cards
button-allow = Let it go
button-never-mind = Never mind
button-go-on = Go on
button-buzz = Buzz
button-skip = Skip
button-nope = Nope
button-extreme-nope = Extreme Nope
count-one = One
count-all = All

buzzer-tip = Your buzzer. Hold it to see your cards. Press it twice to say Nope.
roll-call-how = Hold yours to see your cards. Press it twice to say Nope.
hand-hold = Hold { $key } to look
bubble-wait = Wait!
bubble-here = Ready!
stamp-nope = { $card }!
stamp-stands = It stands!
recap-title = Since your last turn
recap-title-named = { $name }, since your last turn
tool-hint = Hint
tool-undo = Undo
tool-rules = Rules
tool-menu = Menu
tool-key = Key: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Finishes the race!
would-reach-goal = Reaches the goal.
would-bounce = Bounces back from the goal.
would-jump = Jumps on from there.
would-lap = Goes round for a new lap.
would-enter = Brings a piece out.
would-enter-lane = Enters the lane.
would-push = Pushes { $name } out of the lane.
would-arrest = Puts { $name } in prison.
would-lose = { $count ->
    [one] Sends your piece home.
   *[other] Sends { $count } of yours home.
}
would-capture = { $count ->
    [one] Sends { $name } home.
   *[other] Sends { $count } of { $name }’s home.
}
would-capture-several = Sends { $names } home.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = already in the goal
why-third-six = a third 6 moves nothing
why-off-diagonal = not on the diagonal
why-backward-from-home = no piece comes out backward
why-needs-entry = needs a { $faces } to come out
why-stuck = { $turns ->
    [one] stuck for 1 more turn
   *[other] stuck for { $turns } more turns
}
why-behind-start = cannot go back past the start
why-needs-exactly = needs exactly { $steps }
why-own-piece = own piece in the way
why-blocked = a block is in the way
why-no-move = no piece can move
why-no-target = this card cannot be played here
why-not-passed = the cup cannot go here
why-not-yours = { $name }’s piece
why-roll-first = roll the die first
why-not-now = cannot be chosen now

## Why a card cannot be played

why-never-played = A queen is never played.
why-not-traded = A queen cannot be traded.
why-not-your-turn = Wait for your turn.
why-nothing-to-answer = There is nothing for it to answer now.
why-throw-has-card = This roll has had its card.
why-same-face = The die shows that already.
why-after-crossover = No Shoulder may follow a Crossover.
why-no-diagonal = You have no free piece on the diagonal.
why-nobody-near = No opponent is near enough to your pieces.
why-nothing-to-steal = Nobody has a card to steal.
why-nobody-to-push = None of your pieces stands beside an opponent in their lane.
why-not-beside-lane = None of your pieces can hop over a lane.
why-no-piece-out = You have no piece out that can use it.
why-wrong-moment = Not now. { $timing }.

undo-is-off = Undo is off in this game.
undo-nothing = There is no choice to take back.
undo-past-die = Fair undo does not go back past a roll.
undo-past-card = Fair undo does not go back past a drawn or stolen card.
undo-past-answer = Fair undo does not go back past an answer.

## The cards in the middle

pile-deck = Deck { $count }
pile-discard = Discard { $count }

## The log

log-title = What happened
log-opening = { $name } rolled { $face } for the start
log-tie = A tie: { $names } roll again
log-starts = { $name } starts
log-rolled = { $name } rolled { $face }
log-rolled-back = { $name } rolled { $face } backward
log-die-turned = { $name } turned the die to { $face }
log-roll-lost = { $name } cannot use the { $face }: { $why }
log-third-six = { $name } rolled a third 6, and loses the turn
log-throw-cancelled = { $name }’s roll was cancelled
log-another-throw = { $name } gets another roll
log-moved = { $count ->
    [one] { $name } moved { $steps }
   *[other] { $name } moved a tower { $steps }
}
log-moved-back = { $name } moved { $steps } backward
log-entered = { $count ->
    [one] { $name } brought a piece out
   *[other] { $name } brought { $count } pieces out
}
log-left-prison = { $name } got out of prison
log-reached-goal = { $name } reached the goal
log-jumped = { $name } moved and jumped on
log-bounced = { $name } bounced back from the goal
log-lapped = { $name } went round for a new lap
log-crossed = { $name } moved along the diagonal
log-hopped = { $name } hopped over a lane
log-flew = { $name } flew across the board
log-shouldered = { $name } was pushed out of the lane
log-captured = { $count ->
    [one] { $name } captured { $victim }
   *[other] { $name } captured { $count } of { $victim }’s pieces
}
log-arrested = { $name } put { $victim } in prison
log-bombed = { $count ->
    [one] The bomb hit { $name }
   *[other] The bomb hit { $count } of { $name }’s pieces
}
log-repelled = { $name } ran into { $other }, and goes home
log-punished = { $name } is sent home for three sixes
log-played = { $name } played { $card }
log-played-on = { $name } played { $card } on { $victim }
log-answered = { $name } said { $card }!
log-cancelled = { $card } was cancelled
log-cupped = { $name } is stuck under a suction cup
log-traded = { $name } traded { $cards }
log-drew = { $name } drew { $card }
log-drew-hidden = { $name } drew a card
log-draw-cancelled = { $name } lost the drawn { $card }
log-stole = { $name } stole { $card } from { $victim }
log-stole-hidden = { $name } stole a card from { $victim }
log-nothing-to-steal = { $name } had nothing left to steal
log-hand-lost = { $name } has too many queens, and loses the hand
log-reshuffled = The discard pile is the new deck
log-won = { $name } won
log-finished = { $name } finished { $place }
log-undone = { $name } took a choice back
log-bluffed = { $name } said { $card }, but was bluffing
log-too-late = { $name } was too late to answer, and loses no card
log-hand-shown = { $name }’s hand was laid open
log-open-hands = All hands were laid open
log-past-shown = The game’s secret cards were shown
log-stepped-over = A turn could not be loaded, and was stepped over

## Replay

replay-step = Replay: step { $step } of { $last }
replay-play = Play
replay-pause = Pause
replay-play-on = Play on from here
warning-title = Show secret cards?
warning-hand = { $name } is the only human left at this screen. That hand can lie face up from now on, for anybody here to see.
warning-open-hands = With open hands, everybody sees everybody’s cards from now on.
warning-past = This shows everybody’s cards. If the game is played on, here or from another save, they are no secret any more.
warning-show = Show them
warning-keep = Keep them hidden
