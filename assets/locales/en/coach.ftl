## Chances and hints. A point is one percentage point of the chance to win.

chances = Chance to win
hint = Hint: { $action }. { $reason } (+{ $gain } points)
hint-close = Hint: { $action }. { $reason } (a close call)
hint-only = Hint: { $action }. There is no other choice.
hint-unavailable = A hint needs a choice of yours, with your cards on show.

do-move = Move the piece { $piece }
do-move-all = Move the tower { $piece }
do-move-by = { $order }, with the { $face }
piece-at-home = at home
piece-from-goal = that is { $steps } from the goal
piece-from-end = that is { $steps } from its lane’s end
do-play = Play { $card }
do-play-on = Play { $card } on { $name }
do-trade = Trade { $cards }
do-bed = Choose the { $bedroom ->
    [rear] rear
    [front] front
    [left] left
   *[right] right
} bedroom
do-cup = Put the cup on { $name }

reason-finishes = It finishes the race.
reason-captures = It sends { $name } home.
reason-goal = It reaches the goal.
reason-escapes = It escapes { $name }, who hits this piece { $faces ->
    [1] 1 time in 6
    [2] 1 time in 3
    [3] 1 time in 2
   *[other] { $faces } times in 6
}.
reason-enters = It brings a piece out.
reason-lane = It reaches the lane.
reason-tower = It builds a tower.
reason-aims = It hits { $name } with { $faces } of the 6 faces.
reason-escapes-two = It escapes { $name }, who hits this piece with { $rolls } of the 36 rolls.
reason-aims-two = It hits { $name } with { $rolls } of the 36 rolls.
reason-prepares = The rest of this roll can then capture { $name }.
reason-stops = It stops { $name }.
reason-hinders = It holds { $name } back.
reason-card = It gets a new card.
reason-throw = It gets one more roll.
reason-advances = { $steps ->
    [one] It gains 1 square.
   *[other] It gains { $steps } squares.
}
reason-saves-card = It keeps your cards for a better moment.
reason-best = It gives the best chance.

## The review

review-game = The game
review-working = The coach is going through the game: { $share }
review-about = A move counts as best when the coach, who sees only what you saw, finds none that is clearly better.
review-thinking = Grading: { $share }
review-best-moves = { $share } best moves
review-no-choice = Never had a choice
review-turns = How the game turned
grade-daring = Daring
grade-promising = Promising
grade-solid = Solid
grade-sharp = Sharp
grade-masterly = Masterly
luck-awful = Very unlucky
luck-bad = Unlucky
luck-ordinary = Ordinary luck
luck-good = Lucky
luck-great = Very lucky
review-swing = { $name } went from { $before } to { $after }.
review-show = Show
review-mistakes = { $count ->
    [0] The coach found no mistake worth the name.
    [one] The one real mistake:
   *[other] The { $count } worst mistakes:
}
review-loss = It cost { $points } points of the chance to win
review-roll = The die showed { $face }.
review-better = Played: { $played }. Better: { $better }.
story-turning-point = The turning point: { $what }
