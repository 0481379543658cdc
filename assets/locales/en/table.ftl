### `.you` is said to the player `$name`, and `.to-you` to the other player in the message.

## The panel with the die

title-turn = { $name }’s turn
    .you = Your turn
title-answer = { $name } may answer
    .you = You may answer
title-answering = { $name } answers
    .you = You answer
title-over = Game over
title-answers = Any answers?
title-opening = Who starts?
title-roll-call = Try your buzzers
title-deal = Look at your cards
title-best-moment = The best moment
title-everybody-look = Everybody look!
only-looks = Only { $name } looks
    .you = Only you look
wait-opening = The highest roll starts.
wait-for = Waiting for { $name }.
wait-playing = { $name } is playing.
wait-rolling = { $name } rolls…
    .you = You roll…
wait-held = { $name } has stopped play.
    .you = You have stopped play.
wait-answers = The others may answer.
wait-paused = The game is paused.
wait-playing-out = The computers settle the last places.

note-backward = Backward
note-with-card = With { $card }
note-try = Try { $number } of { $count }
note-lane-shut = The lane opens with a capture
rolls-for = Rolls for { $name }
partner-of = With { $name }
note-more-throws = { $count ->
    [one] 1 more roll
   *[other] { $count } more rolls
}

ask-lesson = Do as the note says.
ask-roll = Roll the die: click it, or press Space.
ask-roll-guest = Roll the die.
ask-roll-two = Roll the dice: click them, or press Space.
ask-roll-two-guest = Roll the dice.
ask-roll-or-look = Roll the die, or hold your buzzer to see your cards.
ask-roll-or-card = Roll the die, or play a card first.
ask-real-die = Roll your own die, and choose what it shows.
ask-real-first = Roll your own two dice, and choose what one of them shows.
ask-real-second = One shows { $face }. Choose what the other shows.
have-rolled = You rolled { $face }.
have-rolled-worth = You rolled { $face }, which moves { $steps }.
have-left = The { $face } is left.
have-numbers = You have { $numbers }.
have-owed-capture = Move { $steps } for the capture.
have-owed-goal = Move { $steps } for reaching the goal.
ask-move = Choose a piece to move.
ask-move-partner = Choose one of { $name }’s pieces.
ask-where = Choose the square to go to.
ask-which-die = Either die leads there. Which do you use?
ask-count = One piece, or the whole tower?
ask-pass = No piece can use the { $face }. Pass, or play a card if you can.
ask-before-aces = You rolled { $face }. Go on, or play a Six if you can.
ask-third-six = A third 6 in a row! Only an Extreme Nope can stop it.
ask-third-double = A third double in a row! It moves nothing.
ask-bonus = A 6! Take another roll, or draw a card.
ask-bed = Choose a bedroom for { $name }’s piece.
    .you = Choose a bedroom for your piece.
ask-cup = Choose the piece that gets the suction cup.
ask-end = End your turn, or play a Shoulder if you can.
ask-end-only = End your turn.
ask-confirm = { $card }: { $line }
ask-play-card = Play { $card }?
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
ask-everybody-look = A card is about to be played.
ask-answer = Do you answer?
ask-window = Buzz twice to answer.
ask-window-confirm = Buzz twice to answer, or go on.
ask-window-guest = Answer, or let it go.
ask-buzz-again = Buzz again to say { $card }.
ask-lost-roll = Buzz now to play a card.
ask-lost-roll-guest = Play a card now, or let it go.
ask-roll-call = Everybody, press your own key once.
ask-deal = { $names }: hold your buzzer while the others look away, or click the eye at your seat.

pending-card = { $name } plays { $card }.
    .you = You play { $card }.
pending-card-on = { $name } plays { $card } on { $victim }.
    .you = You play { $card } on { $victim }.
    .to-you = { $name } plays { $card } on you!
pending-nope-nope = { $name } says Nope to the Nope, so { $player }’s { $card } stands.
    .you = You say Nope to the Nope, so { $player }’s { $card } stands.
    .to-you = { $name } says Nope to the Nope, so your { $card } stands.
pending-own-nope = { $name } says Nope, so { $card } is off.
    .you = You say Nope, so your { $card } is off.
pending-own-nope-nope = { $name } says Nope to the Nope, so { $card } stands.
    .you = You say Nope to the Nope, so your { $card } stands.
pending-nope = { $name } says Nope to { $player }’s { $card }.
    .you = You say Nope to { $player }’s { $card }.
    .to-you = { $name } says Nope to your { $card }.
pending-draw = { $name } draws a card.
    .you = You draw a card.
pending-move = { $name } moves with a { $face }.
    .you = You move with a { $face }.
pending-throw = { $name } has rolled { $face }.
    .you = You have rolled { $face }.
recap-stole = { $name } stole your { $card } card.
recap-stole-hidden = { $name } stole a card from you.
recap-captured = { $name } sent you home.
recap-arrested = { $name } put you in prison.
recap-bombed = { $name } bombed you.
recap-cupped = { $name } stuck a suction cup on you.
recap-shouldered = { $name } pushed you out of your lane.

button-roll = Roll
button-roll-back = Roll backward
button-pass = Pass
button-use = The { $face }
button-again = Another roll
button-draw = Draw a card
button-end = End turn
button-anywhere = Anywhere
button-play = Play
button-trade = Trade
button-look = My cards
button-show = Show cards
button-hide = Hide cards
button-allow = Let it go
button-never-mind = Never mind
button-go-on = Go on
button-skip = Skip
button-nope = Nope
button-extreme-nope = Extreme Nope
count-one = One
count-all = All
lane-locked = This lane opens when { $name } has captured a piece.

buzzer-tip = Your buzzer. Hold it to see your cards. Press it twice to say Nope.
eye-tip = See your cards without holding anything.
roll-call-how = Hold yours to see your cards. Press it twice to say Nope.
hand-hold = Hold { $key } to look
hand-key = Key { $key }
plate-you = You
plate-chance = Chance to win: { $chance }
bubble-wait = Wait!
bubble-nothing-to-answer = Nothing to answer
bubble-here = Ready!
bubble-starts = I start!
bubble-tie = A tie!
bubble-needs = I need a { $faces }!
bubble-no-move = I can’t move!
bubble-third-six = Oh no, three sixes!
bubble-again = One more roll!
bubble-owed = { $steps } more steps!
bubble-obliged = I have no choice!
bubble-trade = A new card, please!
bubble-empty = Nothing to steal!
bubble-robbed = Stop, thief!
bubble-hit = Ouch!
bubble-arrested = I’m innocent!
bubble-cupped = I’m stuck!
bubble-queens = Too many queens!
bubble-finished = Made it!
bubble-bluff = Only bluffing!
bubble-late = I was too late!
bubble-undo = I take that back.
stamp-nope = { $card }!
stamp-stands = It stands!
recap-title = Before your turn
recap-title-named = { $name }, before your turn
tool-hint = Hint
tool-undo = Undo
tool-rules = Rules
tool-menu = Menu
tool-key = Key: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Finishes the race!
would-reach-goal = Reaches the goal.
would-promote = Goes straight to the goal.
would-owe = Earns a move of { $steps }.
would-bounce = Bounces back from the goal.
would-jump = Jumps on from there.
would-lap = Goes round for a new lap.
would-enter = Brings a piece out.
would-enter-lane = Enters the lane.
would-push = Pushes { $name } out of the lane.
    .you = Pushes you out of the lane.
would-arrest = Puts { $name } in prison.
    .you = Puts you in prison.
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
why-third-double = a third double moves nothing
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
why-not-out = only a piece that is out can take it
why-beyond-lane = too far for the lane
why-full = two pieces stand there already
why-passes-in-lane = no passing in the lane
why-safe-square-held = an opponent holds that safe square
why-block-must-part = a block cannot form again in the same roll
why-no-move = no piece can move
why-no-target = Not a target for { $card }.
why-own-piece-first = Choose your own piece first.
why-not-passed = the cup cannot go here
why-not-yours = { $name }’s piece
why-roll-first = roll the die first
why-not-now = cannot be chosen now
why-must-clear-start = You must clear your start square first
why-must-enter = You must bring a piece out
why-must-open-block = A 6 must open your block
why-must-capture = You must capture when you can
why-must-use-both = You must play so that both numbers are used
why-must-use-most = You must play so that the most numbers are used

## Why a card cannot be played

why-never-played = A queen is never played.
why-not-traded = A queen cannot be traded.
why-not-your-turn = Wait for your turn.
why-nothing-to-answer = There is nothing for it to answer now.
why-throw-has-card = You have already played a card for this roll.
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
    .you = You rolled { $face } for the start
log-tie = A tie: { $names } roll again
    .you = A tie: you roll again with { $names }
log-starts = { $name } starts
    .you = You start
log-rolled = { $name } rolled { $face }
    .you = You rolled { $face }
log-rolled-back = { $name } rolled { $face } backward
    .you = You rolled { $face } backward
log-die-turned = { $name } turned the die to { $face }
    .you = You turned the die to { $face }
log-roll-lost = { $name } cannot use the { $face }: { $why }
    .you = You cannot use the { $face }: { $why }
log-both-lost = { $name } cannot use { $faces }: { $why }
    .you = You cannot use { $faces }: { $why }
log-owed-capture = { $name } gets a move of { $steps } for the capture
    .you = You get a move of { $steps } for the capture
log-owed-goal = { $name } gets a move of { $steps } for the goal
    .you = You get a move of { $steps } for the goal
log-steps-lost = { $name } loses the move of { $steps }: { $why }
    .you = You lose the move of { $steps }: { $why }
log-must-clear-start = { $name } must clear the start square
    .you = You must clear the start square
log-must-enter = { $name } must bring a piece out
    .you = You must bring a piece out
log-must-open-block = { $name } must open the block
    .you = You must open the block
log-must-capture = { $name } must capture
    .you = You must capture
log-must-use-both = { $name } must use both numbers
    .you = You must use both numbers
log-must-use-most = { $name } must use as many numbers as possible
    .you = You must use as many numbers as possible
log-third-double-six = { $name } rolled a third double 6, and loses the turn
    .you = You rolled a third double 6, and lose the turn
log-third-double = { $name } rolled a third double, and loses the turn
    .you = You rolled a third double, and lose the turn
log-undersides = { $name } also gets the undersides: { $face } and { $face }
    .you = You also get the undersides: { $face } and { $face }
log-third-six = { $name } rolled a third 6, and loses the turn
    .you = You rolled a third 6, and lose the turn
log-throw-cancelled = { $name }’s roll was cancelled
    .you = Your roll was cancelled
log-another-throw = { $name } gets another roll
    .you = You get another roll
log-moved = { $count ->
    [one] { $name } moved { $steps }
   *[other] { $name } moved a tower { $steps }
}
    .you = { $count ->
        [one] You moved { $steps }
       *[other] You moved a tower { $steps }
    }
log-moved-back = { $name } moved { $steps } backward
    .you = You moved { $steps } backward
log-entered = { $count ->
    [one] { $name } brought a piece out
   *[other] { $name } brought { $count } pieces out
}
    .you = { $count ->
        [one] You brought a piece out
       *[other] You brought { $count } pieces out
    }
log-left-prison = { $name } got out of prison
    .you = You got out of prison
log-reached-goal = { $name } reached the goal
    .you = You reached the goal
log-promoted = { $name } went straight to the goal
    .you = You went straight to the goal
log-jumped = { $name } moved and jumped on
    .you = You moved and jumped on
log-bounced = { $name } bounced back from the goal
    .you = You bounced back from the goal
log-lapped = { $name } went round for a new lap
    .you = You went round for a new lap
log-crossed = { $name } moved along the diagonal
    .you = You moved along the diagonal
log-hopped = { $name } hopped over a lane
    .you = You hopped over a lane
log-flew = { $name } flew across the board
    .you = You flew across the board
log-shouldered = { $name } was pushed out of the lane
    .you = You were pushed out of the lane
log-captured = { $count ->
    [one] { $name } captured { $victim }
   *[other] { $name } captured { $count } of { $victim }’s pieces
}
    .you = { $count ->
        [one] You captured { $victim }
       *[other] You captured { $count } of { $victim }’s pieces
    }
    .to-you = { $count ->
        [one] { $name } captured you
       *[other] { $name } captured { $count } of your pieces
    }
log-arrested = { $name } put { $victim } in prison
    .you = You put { $victim } in prison
    .to-you = { $name } put you in prison
log-bombed = { $count ->
    [one] The bomb hit { $name }
   *[other] The bomb hit { $count } of { $name }’s pieces
}
    .you = { $count ->
        [one] The bomb hit you
       *[other] The bomb hit { $count } of your pieces
    }
bombed-several = The bomb hit { $names }
bombed-you = you
log-repelled = { $name } ran into { $other }, and went home
    .you = You ran into { $other }, and went home
    .to-you = { $name } ran into you, and went home
log-punished = { $name } is sent home for three sixes
    .you = You are sent home for three sixes
log-played = { $name } played { $card }
    .you = You played { $card }
log-played-on = { $name } played { $card } on { $victim }
    .you = You played { $card } on { $victim }
    .to-you = { $name } played { $card } on you
log-answered = { $name } said { $card }!
    .you = You said { $card }!
log-cancelled = { $card } was cancelled
log-cupped = { $name } is stuck under a suction cup
    .you = You are stuck under a suction cup
log-traded = { $name } traded { $cards }
    .you = You traded { $cards }
log-drew = { $name } drew { $card }
    .you = You drew { $card }
log-drew-hidden = { $name } drew a card
    .you = You drew a card
log-draw-cancelled = { $name } lost the drawn { $card }
    .you = You lost the drawn { $card }
log-stole = { $name } stole { $card } from { $victim }
    .you = You stole { $card } from { $victim }
    .to-you = { $name } stole your { $card }
log-stole-hidden = { $name } stole a card from { $victim }
    .you = You stole a card from { $victim }
    .to-you = { $name } stole a card from you
log-nothing-to-steal = { $name } had nothing left to steal
    .you = You had nothing left to steal
log-hand-lost = { $name } has too many queens, and loses the hand
    .you = You have too many queens, and lose your hand
log-reshuffled = The discard pile is the new deck
log-won = { $name } won
    .you = You won
log-finished = { $name } finished { $place }
    .you = You finished { $place }
log-finished-in-team = { $name } has finished
    .you = You have finished
log-team-won = { $names } won
    .you = You and { $names } won
log-undone = { $name } took a choice back
    .you = You took a choice back
log-bluffed = { $name } said { $card }, but was bluffing
    .you = You said { $card }, but were bluffing
log-too-late = { $name } was too late to answer, and loses no card
    .you = You were too late to answer, and lose no card
log-hand-shown = { $name }’s hand was laid open
    .you = Your hand was laid open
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

## Composed cards, and squares that do things

ask-discard = Choose a card to discard.
ask-look-and-discard = Look at your cards, and discard one.
ask-card-opponent = { $card }: choose an opponent.
ask-card-theirs = { $card }: choose an opponent’s piece.
ask-card-number = { $card }: choose a number.
do-discard = Discard { $card }
why-turn-is-full = This turn has had enough such cards.
why-no-effect = It would do nothing now.
square-steps = For whoever lands here by a roll: { $deed }
plate-skips = { $count ->
    [one] Loses a turn
   *[other] Loses { $count } turns
}
would-use-roll = Uses up your roll.
would-roll-back = The piece that you move goes backward.
would-fill-hand = { $count ->
    [one] Your hand has room for only 1 card.
   *[other] Your hand has room for only { $count } cards.
}
would-fire = Sets off the square.
would-shield = Raises a shield.
would-be-shielded = A shield holds.
would-skip = { $name } loses a turn.
    .you = You lose a turn.
would-go-back = { $name } goes back { $steps }.
    .you = You go back { $steps }.
would-gain = { $name } gains { $steps }.
    .you = You gain { $steps }.
log-banished = { $name } was sent home
    .you = You were sent home
log-square = { $name } landed on “{ $deed }”
    .you = You landed on “{ $deed }”
log-shielded = { $name } got a shield.
    .you = You got a shield.
log-shield-held = A shield saved { $name }
    .you = A shield saved you
log-must-skip = { $name } will lose a turn
    .you = You will lose a turn
log-skipped = { $name } slept through a turn
    .you = You slept through a turn
log-hands-passed = Every hand went to the left
log-discarded = { $name } discarded { $card }
    .you = You discarded { $card }
log-pushed = { $name } was pushed back { $steps }
    .you = You were pushed back { $steps }
log-swapped = { $name } changed places
    .you = You changed places
recap-skipped = { $name } cost you a turn.
recap-swapped = { $name } swapped places with you.
recap-pushed = { $name } pushed you back { $steps }.
bubble-skipped = Zzz…
bubble-shielded = Can’t touch me!
phone-shielded = { $place }, under a shield
round = Round { $number }
round-of = Round { $number } of { $count }
result-squares = { $count ->
        [one] 1 square
       *[other] { $count } squares
    }
ask-after-event = { $event }, you may play a card that says so. Play one, or pass.
trap-note = A trap, for the next piece that lands here by a roll: { $deed }
would-spring = Sets off a trap.
would-gain-coins = { $name } gains { $coins }.
    .you = You gain { $coins }.
would-lose-coins = { $name } gives up { $coins }.
    .you = You give up { $coins }.
log-event = { $name } set off “{ $rule }”
    .you = You set off “{ $rule }”
log-gained-coins = { $name } gained { $coins }
    .you = You gained { $coins }
log-lost-coins = { $name } gave up { $coins }
    .you = You gave up { $coins }
log-trap-left = { $name } dropped a trap
    .you = You dropped a trap
log-trap-sprung = { $name } landed on a trap
    .you = You landed on a trap
log-rounds-ended = The last round is over
recap-coins = { $name } cost you { $coins }.
ask-after-captured = { $name } has captured your piece. Play a card for that, or pass.
note-coin-goal = First to { $coins }
