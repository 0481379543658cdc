## The shipped rule sets

set-classic = Classic Ludo
set-classic-about = The game as everybody knows it.
set-extreme = Extreme Ludo
set-extreme-about = A deck of bombs, thieves and Nopes turns luck into tactics.
set-extreme-short = Extreme Ludo, short
set-extreme-short-about = All the cards, but two pieces in the goal win.
set-extreme-party = Extreme Ludo, party
set-extreme-party-about = The short game with a flying start: one piece is out, and you get three tries for a 6.
set-quick = Quick Ludo
set-quick-about = One piece begins on the track, and two in the goal finish.
set-blocks = Ludo with blocks
set-blocks-about = Two of your pieces on one square bar the way for everybody else.
set-indian = Indian Ludo
set-indian-about = As on most phones: eight safe squares, and another roll for a capture or the goal.
set-norwegian = Norwegian Ludo
set-norwegian-about = Blocks, and three tries for a 6 when you have no piece out.
set-danish = Danish Ludo
set-danish-about = Jump from star to star, and shelter on the globes.
set-german = German Ludo
set-german-about = Mensch ärgere dich nicht: 40 squares, a 6 must bring a piece out, and all four park in the lane.
set-parchis = Parchís
set-parchis-about = The Spanish game: out with a 5, barriers, and 20 squares for a capture.
set-american = American Ludo
set-american-about = Known as Parcheesi: two dice, out with a 5, blocks, and a double gives its undersides too.
set-two-dice = Two dice
set-two-dice-about = As in West Africa and the Caribbean: two dice, a move for each, and blocks.
set-teams = Teams
set-teams-about = In pairs: partners sit opposite, and whoever finishes first rolls for the other.

## The rules page: one sentence or two for each rule in force

rules-meeting = When pieces meet
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo was invented in Norway by Alfred, Aksel, Ruben, Filip and Sander.
rule-aim = { $count ->
    [1] Bring one piece round the board, up your lane and into the goal.
    [4] Bring all four pieces round the board, up your lane and into the goal.
   *[other] Bring { $count } pieces round the board, up your lane and into the goal.
}
rule-aim-lane = { $count ->
    [1] Bring one piece round the board and into your lane.
    [4] Bring all four pieces round the board and into your lane, each on a square of its own.
   *[other] Bring { $count } pieces round the board and into your lane, each on a square of its own.
}
rule-play-on = The first to do so wins, and the others play on for places.
rule-first-wins = The first to do so wins, and the game ends.
rule-team-wins = The first team in which both have done so wins, and the game ends.
rule-who-starts = Everybody rolls one die, and the highest roll starts. Play goes clockwise.
rule-pieces = { $count ->
    [one] Each player has one piece.
   *[other] Each player has { $count } pieces.
}
rule-arms = The board has { $count } arms, and the track { $squares } squares.
rule-arms-reach = Cards reach as far as on a board of four arms. The marks show just which squares.
rule-head-start = { $count ->
    [one] One piece of each player begins on its start square.
   *[other] { $count } pieces of each player begin on their start square.
}
rule-teams = Those who sit opposite each other are partners.
rule-partners-share = Partners never capture or block each other, and can share a square.
rule-partners-capture = Partners capture each other like anybody else, but never block each other.
rule-partners-cards = Cards that aim at others spare your partner, but a bomb hits everybody. Your hand is secret from your partner too.
rule-partner-plays-on = Once you have finished you keep your turns, and move your partner’s pieces.
rule-turn = Roll the die, and move a piece that many squares. You must move if you can.
rule-turn-two-dice = Roll both dice. Each number is a move of its own, in either order, for the same piece or another.
rule-enter = A { $faces } may bring a piece from home to your start square instead.
rule-enter-two-dice = A { $faces } on one die may bring a piece from home to your start square instead, but a sum never does.
rule-enter-by-sum = A { $faces } may bring a piece from home to your start square instead. So may two dice that add up to it, which uses both.
rule-both-numbers = You must use both numbers if some order allows it, and else one if you can.
rule-most-numbers = You must use as many of the numbers as some order allows.
rule-undersides = Once you have no piece at home, a double also gives the two undersides: double 1 is 1, 1, 6 and 6.
rule-tries = If you begin your turn with no piece out, you have up to { $count } tries.
rule-tries-lane = Pieces in your lane that can go no further do not count as out.
rule-six-moves-seven = Once you have no piece at home, a 6 moves 7 squares.
rule-bounce = A roll that is too high for the goal goes in, and comes back out by the rest.
rule-exact = The goal needs an exact roll.
rule-lane-end = A roll that would go beyond the last square of your lane cannot be used.
rule-lane-passing = In your lane pieces may pass each other.
rule-no-lane-passing = No piece may pass another in its lane, also when it comes from the track.
rule-capture-before-lane = Until you have captured a piece, yours pass their lane and go round again.
rule-new-lap = At your lane you may go on round the track instead, for a new lap.
rule-backward = Before rolling you may choose to roll backward, as far as your start square and no further.
rule-jumps = A move that ends on a star, a ladder’s foot or a snake’s head jumps on.
rule-jump-to-goal = From one just before your own lane it jumps to the goal, if the lane is open to you.
rule-goal-move = When a piece reaches the goal, another that is out must move { $steps ->
    [one] 1 square
   *[other] { $steps } squares
}, if one can go that far.
rule-must-clear-start = While you have a piece at home, your piece on your start square must move if it can.
rule-must-enter = A roll that can bring a piece out must do so.
rule-must-open-block = A 6 must move a piece of your block, if one can move.
rule-must-capture = If you can capture an opponent, you must.
rule-duties-order = Where these meet, the earlier one counts first.
rule-capture-yard = End on an opponent’s piece, and it goes back to its yard.
rule-capture-bed = End on an opponent’s piece, and it goes to bed. Whoever’s turn it is chooses the bedroom.
rule-capturer-finishes = A piece that captures by a roll goes straight to the goal.
rule-capture-move = After a capture, one of your pieces that are out must move { $steps ->
    [one] 1 square
   *[other] { $steps } squares
}, if one can go that far.
rule-prison = A piece in prison must first roll its way to a bedroom, and then out.
rule-sharing = Your own pieces may share a square, as a tower.
rule-sharing-track = On the track your own pieces may share a square, as a tower.
rule-no-sharing = You may pass any piece, but not end on one of your own.
rule-towers-move = You may move one piece of a tower, or all of it.
rule-towers-captured = A tower blocks nobody, and is captured whole.
rule-towers-safe = A tower cannot be captured, and shares its square.
rule-towers-repel = Whoever ends on an opponent’s tower is sent home.
rule-towers-block = A tower on the track is a block: no opponent may pass it or end on it.
rule-blocks-stop-owner = You cannot pass your own block either.
rule-blocks-in-lane = Two pieces on a square of your lane stop those behind them.
rule-blocks-must-part = The two pieces of a block may not come to rest together again during the same roll.
rule-two-to-a-square = A square holds two pieces at most. A piece that comes out onto a full start square captures an opponent there, unless a block bars it.
rule-own-start = On your own start square no move can capture you.
rule-safe-squares = On a shield nobody is captured, and colours share the square.
rule-safe-squares-close = Nobody may end on a safe square where an opponent stands, except to come out on their own start square.
rule-globes = A piece on a globe sends home whoever ends on it.
rule-entry-captures = A piece that comes out captures every opponent on its start square.
rule-entry-captures-last = Of two opponents there, it captures the one that came last.
rule-six = A 6 earns another roll, even if it moved nothing.
rule-double-six = Only a double 6 earns another roll, even if it moved nothing.
rule-any-double = Any double earns another roll, even if it moved nothing.
rule-either-six = A 6 on either die earns another roll, even if it moved nothing.
rule-six-or-card = After a 6 you choose: roll again, or draw a card.
rule-no-entry-bonus = But not if it brought a piece out.
rule-capture-bonus = A capture earns another roll.
rule-goal-bonus = Reaching the goal earns another roll.
run-of-sixes = The third 6
run-of-double-sixes = The third double 6
run-of-doubles = The third double
rule-third-six-ends = { $third } in a row moves nothing, and ends your turn.
rule-third-six-punishes = { $third } in a row ends your turn, and sends home all your pieces that are on their way.
rule-third-six-takes-last = { $third } in a row ends your turn, and sends home the piece that you moved last in it, if that is still on the track.
rule-third-six-takes-leader = { $third } in a row ends your turn, and sends home your piece that has come furthest, unless it has finished.
rule-sixes-carry = Your run of sixes carries over from turn to turn, until you roll something else.
rule-hand = Everybody is dealt { $deal ->
    [one] 1 card
   *[other] { $deal } cards
}, and a hand holds at most { $limit }. Hands are secret, except for their size and for queens.
rule-trade = Before your turn’s first roll you may trade { $price } cards for one from the deck, as often as you like.
rule-one-card = Each roll may have one card, played before it or instead of it. If that card is cancelled, you still roll.
rule-one-card-loses = Each roll may have one card, played before it or instead of it. If a card played instead of it is cancelled, the roll is lost.
rule-ace-after = The others may answer every card. An Extreme Nope also answers a draw, or a roll once its move is chosen.
rule-ace-before = The others may answer every card. An Extreme Nope also answers a draw, or a roll before its move is chosen.

## The list of rule sets

variants-title = Choose the rules
variants-done = Done
variants-folder = Open the rules folder
variants-folder-is = The rules folder is { $path }
variants-installed-in = Installed in the folder { $folder }
variants-edit = Change
variants-duplicate = Duplicate
variants-copy-name = { $name } (copy)
variants-broken = This file has a fault. Mend it and save, and it is read again.
variants-delete-title = Delete { $name }?
variants-dependents = { $count ->
    [one] { $names } is based on it, and will stop working.
   *[other] { $names } are based on it, and will stop working.
}

## The editor

editor-title = Rules based on { $base }
editor-name = A name for these rules
editor-new-name = Our { $name }
editor-reset = Reset
editor-reset-all = Reset all
editor-reset-all-about = Every rule and the deck go back to how they were. Cards that you have invented here are deleted.
drafts-title = Drafts, not yet saved
drafts-others = Ready to play
draft-nameless = Rules with no name
draft-go-on = Go on with it
draft-throw-away = Throw away
draft-throw-away-title = Throw away the draft?
draft-throw-away-about = { $name }: the changes and the cards that are not saved are lost.
draft-resumed = This is your draft. Save it to play it.
draft-kept = Your changes are kept as a draft. Save it to play it.
editor-save = Save and use
editor-add = Add
editor-search = Search
editor-nothing-found = No house rule has these words.
editor-idle = These have no effect with the present board, deck and rules: { $options }
board-classic = Classic board
board-german = German board
board-spanish = Spanish board
board-measures = Bigger or smaller
board-arm = Squares along an arm
board-start = Squares from the lane to the start
board-corners = Squares on the inner corners
board-goal = A goal in the centre
board-goal-about = Otherwise pieces finish in the lane.
finder-title = Which Ludo do you play?
finder-count = Question { $number } of { $count }
finder-spanish-board = Spanish or American
finder-board = What lies on your table?
finder-cards = Bedrooms and cards
finder-marks = What is printed on the track?
finder-plain = Nothing special
finder-stars = Stars and globes
finder-dice = How many dice do you throw?
finder-one-die = One die
finder-either-six = What earns another roll?
finder-double-six = Only a double 6
finder-any-six = A 6 on either die
finder-lane = May a piece jump over another in the lane?
finder-may-pass = Pieces may pass
finder-no-passing = No passing in the lane
finder-full-start = You come out, and two opponents fill your start square. Who is captured?
finder-came-last = The one that came last
finder-less-far = The one that has come less far
finder-pair = Two of your pieces meet on a square. What then?
finder-no-pair = They may not share it
finder-block = A pair blocks the way
finder-safe = A pair is safe
finder-repel = A pair hits back
finder-tries = With no piece out, how many tries do you get?
finder-one-try = One try
finder-three-tries = Three tries
finder-teams = Who plays against whom?
finder-alone = All against all
finder-changes = With your house rules
finder-use = Play this
editor-click-square = Click a square on the board to make it safe. Click again, and it hits back. A third click makes it plain.
editor-deck-size = { $count ->
    [0] The deck is empty, so the game has no cards.
    [one] The deck has 1 card.
   *[other] The deck has { $count } cards.
}

lab-measuring = Measuring…
lab-length = { $minutes ->
    [one] About 1 minute
   *[other] About { $minutes } minutes
}
lab-skill = A strong player wins { $share }
lab-all-luck = all luck
lab-all-skill = all skill
lab-about = From { $games } games of { $players } computers: one strong, and the others weak.
lab-about-teams = From { $games } games of { $players } computers: one strong pair, and the others weak.
lab-unfinished = { $count } of { $games } games never finished.

problem-no-entry-face = At least one face must bring a piece out.
problem-crowded-start = Several pieces can begin on the start square only if pieces may share a square.
problem-safe-globe = { $square } cannot be both a safe square and a globe.
problem-jump = { $square } can have only one jump, and it must lead to another square.
problem-stranded = With these jumps a piece on { $square } could never finish.
problem-deal-over-limit = The deal is larger than the hand limit.
problem-deck-too-small = The deal needs { $needed } cards, but the deck has { $deck }.
problem-crossover = A Crossover needs homes with bedrooms.
problem-too-many-kinds = A deck holds at most { $most } kinds of card.
problem-needs-goal = “{ $option }” needs a goal, but on this board pieces finish in the lane.
problem-cards-board = Cards are played on the classic board only.
problem-cards-dice = Cards are played with one die only.
problem-not-with-cards = “{ $option }” cannot be played with cards.
problem-bedrooms = Only the classic board has room for bedrooms.
problem-off-board = This board has no square { $square }.
problem-overfull-start = { $pieces } pieces cannot begin on a square that holds two at most.
problem-no-capture = The lane opens with a capture, but there is no square where a piece can be captured.
problem-teams-even = Partners sit opposite, so teams need four arms or six.
problem-uneven = This board cannot grow: “{ $option }” is not alike on every arm.

group-race = The race
group-common = Common
group-teams = Teams
group-entering = Coming out
group-rolls = Dice and sixes
group-moving = Moving
group-duties = Moves that you must make
group-towers = Towers
group-squares = Squares
group-cards = Cards

option-home = Homes
option-home-about = Bedrooms come with a hall and a prison, and the captor chooses the bed.
option-home-Yard = A yard
option-home-Bedrooms = Bedrooms
option-board = The board
option-board-about = Classic, German, Spanish, or one of your own measures.
option-arms = Arms of the board
option-arms-about = One for each colour. The board grows by itself when five or six sit down.
option-pieces = Pieces for each player
option-pieces-about = Fewer make a shorter game.
option-pieces_out_at_start = Head start
option-pieces_out_at_start-about = How many pieces begin on the start square.
option-pieces_to_finish = Pieces to finish
option-pieces_to_finish-about = How many of your pieces must complete the race.
option-play_on = Play on for places
option-play_on-about = Otherwise the game ends with its first winner.
option-teams = In pairs
option-teams-about = Those who sit opposite are partners. It takes four players or six.
option-partners_capture = Partners capture each other
option-partners_capture-about = Otherwise they share the square.
option-entry_faces = Rolls that bring a piece out
option-entry_faces-about = The more there are, the less waiting.
option-tries = Tries
option-tries-about = How many rolls you get when you begin your turn with no piece out.
option-entry_captures_all = Coming out clears the start square
option-entry_captures_all-about = It captures even pieces that are protected there.
option-entry_captures_last = Coming out captures the latecomer
option-entry_captures_last-about = Of two opponents on your start square. Otherwise it is the one that has come less far.
option-entry_by_sum = A sum brings a piece out
option-entry_by_sum-about = Such as 2 and 3 for a 5. It uses both dice.
option-dice = Number of dice
option-dice-about = With two dice each number is a move, and only a double 6 earns another roll.
option-any_double = Any double earns a roll
option-any_double-about = And the third in a row costs what a third 6 does.
option-bonus_for_either_six = A 6 on either die earns a roll
option-bonus_for_either_six-about = As in Uckers. Otherwise it takes a double.
option-undersides = A double gives its undersides
option-undersides-about = Once you have no piece at home, double 1 is 1, 1, 6 and 6.
option-bonus_for_entering = A 6 that brings a piece out earns a roll
option-bonus_for_entering-about = Like any other 6.
option-bonus_for_capture = A capture earns a roll
option-bonus_for_capture-about = One roll never earns more than one.
option-bonus_for_goal = Reaching the goal earns a roll
option-bonus_for_goal-about = One roll never earns more than one.
option-third_six = The third 6 in a row
option-third_six-about = What too much luck costs.
option-third_six-Counts = Counts as usual
option-third_six-EndsTurn = Ends the turn
option-third_six-SendsHome = Sends all home
option-third_six-SendsLastHome = Sends the last mover home
option-third_six-SendsLeaderHome = Sends your leader home
option-sixes_carry_over = Sixes carry over
option-sixes_carry_over-about = A run of sixes goes on into your next turn.
option-bounce = Bounce from the goal
option-bounce-about = Otherwise the goal needs an exact roll.
option-backward_rolls = Backward rolls
option-backward_rolls-about = Before rolling, you may choose to move backward.
option-new_lap = A new lap
option-new_lap-about = A piece may pass its lane and go round again.
option-lane_passing = Passing in the lane
option-lane_passing-about = Otherwise no piece passes another there, as in many German homes.
option-six_moves_seven = A 6 moves 7
option-six_moves_seven-about = Once you have no piece at home.
option-capture_move = Extra squares for a capture
option-capture_move-about = One of your pieces moves them all at once. In Parchís it is 20.
option-goal_move = Extra squares for the goal
option-goal_move-about = Another of your pieces moves them all at once. In Parchís it is 10.
option-capture_before_lane = A capture opens your lane
option-capture_before_lane-about = Until you have captured a piece, yours go round again.
option-capturer_finishes = A capture takes you to the goal
option-capturer_finishes-about = The piece that captures has finished, as in Nigeria.
option-must_clear_start = You must clear your start square
option-must_clear_start-about = While you have a piece at home, the one on your start square moves first.
option-must_enter = You must come out if you can
option-must_enter-about = A roll that can bring a piece out may not move another.
option-must_open_block = A 6 must open your block
option-must_open_block-about = If one of its pieces can move.
option-must_capture = You must capture if you can
option-must_capture-about = No mercy: only the moves that capture are offered.
option-sharing = Your pieces may share a square
option-sharing-about = Two or more make a tower, which can be safe or a block.
option-towers_move = Towers move as one
option-towers_move-about = Otherwise only one piece moves at a time.
option-towers = When another colour meets a tower
option-towers-about = What two or more pieces on a track square are worth.
option-towers-Captured = It is captured
option-towers-Safe = It is safe
option-towers-Repel = It hits back
option-towers-Block = It blocks the way
option-blocks_stop_owner = A block stops its owner too
option-blocks_stop_owner-about = Your other pieces may join it, but not pass it.
option-blocks_in_lane = Blocks in the lane
option-blocks_in_lane-about = Two on a lane square stop your pieces behind them.
option-blocks_must_part = A block cannot move on as one
option-blocks_must_part-about = Its two pieces may not meet again during one roll.
option-two_to_a_square = At most two on a square
option-two_to_a_square-about = A piece that comes out onto a full square captures an opponent there.
option-own_start_safe = Your own start square is safe
option-own_start_safe-about = Except from cards.
option-safe_squares = Safe squares
option-safe_squares-about = Colours share them, and nobody is captured there.
option-safe_squares_close = Safe squares are not shared
option-safe_squares_close-about = Nobody may end on one where an opponent stands, except to come out.
option-globes = Squares that hit back (globes)
option-globes-about = A piece on a globe sends home whoever ends on it.
option-jumps = Jumps
option-jumps-about = A move that ends on the first square jumps on to the second.
option-deal = The deal
option-deal-about = How many cards each player begins with.
option-hand_limit = Hand limit
option-hand_limit-about = The most cards that a hand holds.
option-trade_price = The price of a trade
option-trade_price-about = How many cards are given up for one.
option-ace_before_move = Answer a roll before its move
option-ace_before_move-about = Otherwise an Extreme Nope may wait until the move is chosen.
option-cancelled_card_loses_throw = A cancelled card loses the roll
option-cancelled_card_loses_throw-about = For cards that are played instead of a roll.

## Squares and cards that have steps

set-mischief = Mischief
set-mischief-about = Our second deck: swap, push, shield and gamble, on the board of Extreme Ludo.
option-squares = Squares that do things
option-squares-about = They act on a piece that a roll brings there.
rule-square = When a roll ends on a square with its picture: { $deed }
problem-squares = Squares do things only where a roll is one move.
problem-too-many-choices = A full hand would have too many ways to play. Lower the hand limit.
problem-no-deck = A step that handles cards needs a deck.
problem-no-prison = A jailbreak needs homes with a prison.
problem-no-steps = A card, a square or an event needs at least one step.
problem-not-chosen = A step is about a piece, an opponent or a number that is not known there.
set-gold-rush = Gold Rush
set-gold-rush-about = Grab 20 coins before the others do, with banana peels, shells and revenge.
group-events = Events and coins
option-rounds = Rounds
option-rounds-about = The game ends after so many rounds, and whoever has come furthest wins. 0 means no limit.
option-events = Events
option-events-about = Things that happen after a capture or a roll, or as a turn begins, for all or for one colour.
option-coins_at_start = Coins at the start
option-coins_at_start-about = What each player begins with.
option-coins_to_win = Coins that win
option-coins_to_win-about = Whoever has so many wins at once. With 0, coins do not win.
option-rank_by_coins = Coins decide the places
option-rank_by_coins-about = The richest player leads, and wins after the last round.
rule-coins-win = Whoever has { $coins } wins at once.
rule-rounds = After round { $count }, whoever’s pieces have come the most squares wins.
rule-rounds-coins = After round { $count }, whoever has the most coins wins.
rule-rank-by-coins = The richest player leads the race. Of equals it is the one who has come further.
rule-coins-at-start = Everybody begins with { $coins }.
rule-for-colour = Only { $colour }. { $rule }
problem-nothing-follows = “{ $verb }” needs a step after it.
problem-leaves-twice = A trap cannot drop another trap.
problem-not-own-turn = A piece is captured in another’s turn, so its player cannot roll again then.
problem-needs-one-move = This needs one die, and no extra moves for a capture or the goal.
problem-won-at-start = The coins at the start already win the game.
problem-step-no-goal = “{ $verb }” needs a board with a goal.
problem-step-no-square = A step names a square that this board does not have.
problem-needs-event = “{ $verb }” works only at this moment: { $event }.
option-card_for_six = A 6 can be a card
option-card_for_six-about = After a 6 you may draw a card instead of rolling again.
