## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = Roll again
card-roll_again-line = One more roll this turn.
card-roll_again-rule = You have one more roll this turn.

card-speedboost = Speedboost
card-speedboost-line = This roll moves { $number } times as far.
card-speedboost-rule = This roll moves a piece that is out { $number } times as far, forward or back. A piece that leaves home goes no further for it.

card-crossover = Crossover
card-crossover-line = Take the diagonal from home to the goal.
card-crossover-rule = This roll, your last of the turn, moves one piece along your home’s diagonal: rear bedroom, hall, front bedroom, hall, prison, goal.

card-bomb = Bomb
card-bomb-line = Your piece and all within { $number ->
    [one] 1 square
   *[other] { $number } squares
} go home.
card-bomb-rule = Choose a piece of yours that is out. It and every piece that is out within distance { $number }, yours too, go home.

card-six = Six
card-six-line = Turn your die to a { $number }.
card-six-rule = The die now shows { $number }, in every respect. You have one try for each roll.

card-arrest = Arrest
card-arrest-line = Put an opponent within { $number ->
    [one] 1 square
   *[other] { $number } squares
} in prison.
card-arrest-rule = An opponent’s piece within distance { $number } of a piece of yours that is out goes to prison, with its whole tower.

card-thief = Thief
card-thief-line = Steal a random card.
card-thief-rule = Take a random card, never a queen, from an opponent.

card-suction = Suction cup
card-suction-line = { $number ->
    [one] A piece you pass is stuck for 1 turn.
   *[other] A piece you pass is stuck for { $number } turns.
}
card-suction-rule = { $number ->
    [one] A piece that this roll passes is stuck for 1 turn.
   *[other] A piece that this roll passes is stuck for { $number } turns.
} If you pass nobody, your own piece gets the cup.

card-shoulder = Shoulder
card-shoulder-line = Push an opponent out of their lane.
card-shoulder-rule = Your piece beside an opponent’s lane pushes their pieces out to the track on the other side, where they capture.

card-hop = Hop
card-hop-line = Jump over a lane, and hit whoever is in it.
card-hop-rule = A piece beside a lane jumps over it, and sends opponents in between home. You cannot hop your own lane from the start side.

card-queen = Queen
card-queen-line = Hold { $number } queens and lose your whole hand.
card-queen-rule = Held face up, and never traded or stolen. Whoever holds { $number } queens discards the whole hand.

card-nope = Nope
card-nope-line = Cancel the card just played.
card-nope-rule = Cancels the card just played, even another Nope.

card-extreme_nope = Extreme Nope
card-extreme_nope-line = Cancel a card, a roll or a draw.
card-extreme_nope-rule = Cancels the card just played, a roll or a draw. Nothing can answer it.

card-rocket = Rocket
card-rocket-line = Fly { $number ->
    [one] 1 square
   *[other] { $number } squares
}, and capture all there.
card-rocket-rule = A piece on the track flies { $number ->
    [one] 1 square
   *[other] { $number } squares
} on, and captures every other colour there, even on a safe square.

timing-before = Played before a roll
timing-instead = Played instead of a roll
timing-after-die = Played after the die, before the move
timing-own-turn = Played on your turn, before a roll, a move or its end
timing-answer = Played as an answer
timing-never = Never played

parameter-factor = How many times as far
parameter-reach = Reach, in squares
parameter-face = The face that it gives
parameter-turns = Turns stuck
parameter-limit = Queens that lose the hand
parameter-distance = Squares flown

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.

card-loaded-die = Loaded die
card-swap = Swap
card-whirlwind = Whirlwind
card-shield = Shield
card-push = Push
card-quake = Earthquake
card-jailbreak = Jailbreak
card-nap = Nap
card-rummage = Rummage
card-tiptoe = Tiptoe
card-gamble = Gamble
card-alarm = Alarm clock
card-tailwind = Tailwind
choose-mine = Choose a piece of yours that is out.
choose-opponent = Choose an opponent.
choose-theirs = Choose an opponent’s piece on the track.
choose-theirs-near = Choose an opponent’s piece within distance { $within } of one of yours.
choose-both = Choose a piece of yours, and an opponent’s on the track.
choose-both-near = Choose a piece of yours, and an opponent’s within distance { $within } of it.
choose-number = Choose a piece of yours, and a number from 1 to { $most }.
whom-mine = Your piece
whom-theirs = An opponent’s piece
whom-theirs-near = An opponent within { $within }
whom-theirs-chosen = That piece
whom-my-leader = Your leading piece
whom-their-leaders = Each opponent’s leading piece
whom-leaders = Everybody’s leading piece
whom-opponent = An opponent
step-on = On { $faces }: { $deed }
step-forward = { $who } goes { $distance } forward.
step-back = { $who } goes { $distance } back.
step-swap = Swap places with an opponent.
step-swap-near = Swap places with an opponent within { $within }.
step-swap-chosen = The two change places.
step-send-home = { $who } goes home.
step-shield = { $who } cannot be sent home for { $count ->
    [one] 1 turn
   *[other] { $count } turns
}.
step-stick = { $who } is stuck for { $count ->
    [one] 1 turn
   *[other] { $count } turns
}.
step-bring-out = Bring a piece out to your start square.
step-jailbreak = Your pieces in prison go to your start square.
step-lose-own-turn = You lose a turn.
step-lose-turn = { $who } loses a turn.
step-throw-again = Roll once more.
step-draw = Draw { $count ->
    [one] a card
   *[other] { $count } cards
}.
step-discard = Discard { $count ->
    [one] a card
   *[other] { $count } cards
}.
step-steal = { $who } loses a random card to you.
step-pass-hands = Everybody passes their hand to the left.
verb-forward = Forward
verb-back = Backward
verb-send-home = Send home
verb-stick = Stick down
verb-bring-out = Bring out
verb-lose-turn = Lose a turn
verb-throw-again = Roll again
verb-draw = Draw
verb-discard = Discard
verb-steal = Steal
verb-pass-hands = Pass hands
card-banana = Banana peel
card-shell = Shell
card-pickpocket = Pickpocket
card-revenge = Revenge
whom-capturer = The piece that captured
whom-that-opponent = That opponent
whom-race-leader = Whoever leads the race
whom-race-leaders-piece = The race leader’s front piece
coins = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
step-gain = Gain { $coins }.
step-lose-own = You lose { $coins }.
step-lose = { $who } loses { $coins }.
step-pay = Pay { $coins } for this:
step-leave = { $who } drops a trap. For whoever lands on it:
verb-gain = Gain coins
verb-lose = Lose coins
verb-pay = Pay
verb-leave = Drop a trap
trigger-round = { $count ->
        [one] In every round
       *[other] Once in { $count } rounds
    }
trigger-turn-start = When your turn begins
trigger-face = After you roll a { $face }
trigger-enter = When your piece comes out
trigger-capture = When you capture
trigger-captured = When your piece is captured
trigger-goal = When your piece arrives
condition-has = If you have { $count ->
        [one] a coin
       *[other] { $count } coins
    }
condition-leading = If you lead
condition-last = If you are last
whom-my-pieces = Each of your pieces
whom-their-pieces = Each opposing piece
whom-all-pieces = Every piece
trigger-move = After your move
condition-safe = Only on a safe square
condition-unsafe = Except on a safe square
condition-follows = Only right behind another piece
condition-near = Within { $within } of your piece
amount-die = a roll of the die
amount-my-coins = your coins
amount-their-coins = the opponent’s coins
amount-my-safe-pieces = your pieces on safe squares
amount-chosen = the player’s choice
whom-its-player = Its player
trigger-roll = When your die has fallen
trigger-no-move = When you cannot move
trigger-overtake = When you overtake a piece
trigger-caught = When your piece meets the monster
condition-at = Only on { $square }
condition-stacked = Only in a tower
condition-arrived = If { $count ->
        [one] a piece of yours has
       *[other] { $count } of your pieces have
    } arrived
condition-rolled = If the roll is { $face }
condition-from-round = From round { $number }
amount-my-pieces-at-home = your pieces at home
amount-my-claims = the squares that you own
amount-rolled = the latest roll
whom-opponents = Each opponent
whom-my-last = Your hindmost piece
whom-owner = Its owner
verb-ambush = Trap for opponents
verb-claim = Own a square
verb-finish = To the goal
verb-revive = Come back
verb-boost = Longer move
verb-slow = Shorter move
verb-turn-die = Turn the die
verb-give = Give coins
verb-monster = Monster forward
verb-may = Ask first
verb-stop = Stop here
step-for-opponents = For an opponent who lands there:
step-ambush = { $who } drops a trap.
step-claim = { $who } makes its square yours.
step-finish = { $who } goes straight to the goal.
step-revive = Your piece comes back, { $distance } behind where it was.
step-boost-own = You get +{ $distance } on your move.
step-boost = { $who } gets +{ $distance } on their next move.
step-slow-own = You get −{ $distance } on your move.
step-slow = { $who } gets −{ $distance } on their next move.
step-reroll = Roll the die anew.
step-turn-die = Turn the die to { $face }.
step-give = { $who } gets { $coins } from you.
step-monster = The monster goes { $distance } forward.
step-may = If you like:
step-stop = Nothing more happens.
ask-proposal = It is up to you. { $deed }
ask-number = Choose a number.
button-accept = Yes, please
button-decline = No, thanks
plate-boost = Move { $boost }
log-boosted = { $name } has { $boost } for a move
    .you = You have { $boost } for a move
log-monster = The monster has moved
log-claimed = { $name } took over a square
    .you = You took over a square
log-on-claim = { $name } landed on another’s square
    .you = You landed on another’s square
would-meet-claim = Lands on another’s square.
claim-note = { $name } owns this square.
ambush-note = A trap, dropped by { $name }.
verb-monster-back = Monster back
step-monster-back = The monster goes { $distance } back.
verb-else = Or else
step-else = Or else:
condition-unclaimed = Only on a square that nobody owns
condition-opponent-leads = If that opponent leads
verb-then = All this, if…
step-then = All this:
condition-against = Only against { $colour }
