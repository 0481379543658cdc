### The lessons of lessons.ron. Each has a title (at most 22 letters), one note for each `Ask`
### in its script (at most 130) and a closing word (at most 200). Write so that a child understands.

lesson-classic = Your first game
lesson-classic-1 = You are Red. Two of your pieces are in the goal in the middle. Get all four there to win! Roll the die.
lesson-classic-2 = A 3! Choose your front piece. It has been round the board, so it turns into your red lane, where it is safe.
lesson-classic-3 = Ouch! Yellow landed on your other piece and sent it back to your yard. Only a 6 brings it out. Roll!
lesson-classic-4 = A 6! Choose the piece in your yard to put it on your start square.
lesson-classic-5 = A 6 also gives you another roll. Roll again!
lesson-classic-6 = Another 6! Pieces go clockwise round the board. Choose your piece to move it six squares.
lesson-classic-7 = Look, a yellow piece is five squares ahead of you. Roll again!
lesson-classic-8 = A 5! Both your pieces could use it, but one of them lands on Yellow. Choose that one.
lesson-classic-9 = Captured! That yellow piece must start all over. Now it is your turn again, so roll.
lesson-classic-10 = A 6. If you can move, you must. Choose your piece.
lesson-classic-11 = Your other piece waits in the lane, where Yellow can never go. Take your extra roll.
lesson-classic-12 = Another 6! Hurry on round the board.
lesson-classic-13 = Two sixes in a row are fine. Roll once more.
lesson-classic-14 = A 5. Move your piece on the track, and it is halfway round.
lesson-classic-15 = No square on the track is safe, so keep running. Roll!
lesson-classic-16 = A 6! The die likes you today. Move your piece.
lesson-classic-17 = That was your first 6 this turn. Roll again.
lesson-classic-18 = And that is the second 6. Move your piece.
lesson-classic-19 = Careful now: a third 6 is one too many. Roll, and hope!
lesson-classic-20 = Three sixes! The third one moved nothing and ended your turn. Now Yellow has moved, so roll.
lesson-classic-21 = A new turn, so this 6 counts. Move your piece. Your lane is close!
lesson-classic-22 = Your piece in the lane is five steps from the goal. Roll again.
lesson-classic-23 = Your back piece may not land on your own piece. But a 5 takes the front one to the goal. Choose it!
lesson-classic-24 = Three in the goal, and the way is clear for the last one. Roll!
lesson-classic-25 = A 5. Move your last piece into the safe lane.
lesson-classic-26 = The goal needs an exact roll, and you need a 5. Roll!
lesson-classic-27 = A 6 is too many, so your piece had to stay. But a 6 still gives you another roll!
lesson-classic-28 = Exactly 5! Move your last piece into the goal.
lesson-classic-done = You won! A 6 brings a piece out and gives another roll. Land on others to capture them, and reach the goal with an exact roll. Now you are ready for a real game.

lesson-extreme = Your first Extreme
lesson-extreme-1 = You are Red, and two pieces in the goal win. One is there already. Your cards lie in front of you. Roll the die!
lesson-extreme-2 = A 4! Choose the marked piece. Pieces move just as in classic Ludo.
lesson-extreme-3 = Green is right next to you. Pick the Arrest card, and then the green piece.
lesson-extreme-4 = Off to prison! A card like this comes before your roll, so you still get to roll.
lesson-extreme-5 = A 6 wakes a piece. Choose the one in bed.
lesson-extreme-6 = After a 6 you may roll again, or draw a card. Draw one!
lesson-extreme-7 = Green wants to rob you! Play stops, since you hold an answer. Say Nope.
lesson-extreme-8 = Yellow is about to capture you. The card you drew can cancel even a roll. Play it!
lesson-extreme-9 = Saved! Yellow’s roll is gone. Now it is your turn: roll!
lesson-extreme-10 = Move the marked piece, and then watch what the other two do to each other.
lesson-extreme-11 = Boom! You are 12 squares from the goal. Play Speedboost: it triples your roll.
lesson-extreme-12 = Now you need a 4. Roll!
lesson-extreme-13 = Three times 4 is 12. Move to the goal, and win!
lesson-extreme-done = That is Extreme Ludo! Play cards before you roll, and say Nope to those of others. Each card has a lesson of its own.

lesson-bedrooms = Bedrooms and prison
lesson-bedrooms-1 = Your home has four bedrooms, with a prison around them. One of your pieces is in prison! Roll for a 6.
lesson-bedrooms-2 = A 6 frees it, but only as far as a bedroom. Choose the prisoner, then the marked bedroom.
lesson-bedrooms-3 = Another 6 would take it from bed to your start square. Choose "Another roll".
lesson-bedrooms-4 = A yellow piece is four squares ahead of you. Roll!
lesson-bedrooms-5 = A 4! Choose your piece on the track to capture Yellow.
lesson-bedrooms-6 = You pick where Yellow sleeps. Choose the marked side bedroom: it has no shortcut to the goal.
lesson-bedrooms-done = Whoever captures picks the bedroom. The front and rear ones lie on the Crossover card's shortcut, so give others a side one. From prison it takes two sixes to get out on the track.

lesson-towers = Towers
lesson-towers-1 = In Extreme Ludo your pieces may share a square. Yours are three squares apart. Roll!
lesson-towers-2 = A 3! Move your back piece onto the front one to build a tower.
lesson-towers-3 = A tower can move as one. Yours is five steps from the goal. Roll!
lesson-towers-4 = A 5! Choose your tower, then "All", and both pieces go in together.
lesson-towers-done = Two pieces with one roll! You may move one piece of a tower, or all of it. But take care: a tower blocks nobody, and it is captured whole.

lesson-bounce = Bouncing back
lesson-bounce-1 = Your last piece is just two steps from the goal. Roll!
lesson-bounce-2 = A 5 is too many. Choose your piece: it goes two steps in and bounces three steps back.
lesson-bounce-3 = Boing! Now you are three steps from the goal. Roll again.
lesson-bounce-4 = Exactly 3! Choose your piece. This time it stays in.
lesson-bounce-done = A roll that is too high takes your piece into the goal and back out by the steps left over. Only an exact roll keeps it there.

lesson-draw = Drawing and trading
lesson-draw-1 = Before your first roll you may swap two cards for a new one. Choose "Trade", both cards, then "Trade".
lesson-draw-2 = You got Arrest, and Yellow is right next to you! Choose the card, then the yellow piece.
lesson-draw-3 = Off to prison! But your hand is empty now. A 6 can help with that, so roll.
lesson-draw-4 = A 6! Choose the marked piece to bring it out of bed.
lesson-draw-5 = After a 6 you may roll again or take a card. Choose "Draw a card".
lesson-draw-done = A Rocket! After a 6 you may draw a card instead of rolling again, and before your first roll two cards buy a new one. You can hold five cards at most.

lesson-backward = Rolling backward
lesson-backward-1 = Yellow is sneaking up, three squares behind you. Surprise it! Choose "Roll backward".
lesson-backward-2 = A 3! Choose your piece, and it walks backward, right onto Yellow.
lesson-backward-3 = Got it! Choose the marked bedroom to put Yellow to bed.
lesson-backward-done = You choose forward or backward before you roll. A piece can go back as far as its own start square, and it captures just the same.

lesson-three_sixes = Three sixes
lesson-three_sixes-1 = Your last roll was a 6, and sixes in a row count from turn to turn. Roll!
lesson-three_sixes-2 = That is your second 6 in a row. Move your piece on the track.
lesson-three_sixes-3 = A third 6 would send your piece to bed. Do you dare? Choose "Another roll".
lesson-three_sixes-4 = Anything but a 6 will do. Roll!
lesson-three_sixes-5 = Oh no, three sixes! Your piece must go to bed. Choose the marked bedroom.
lesson-three_sixes-done = Three sixes in a row, even over several turns, send all your pieces on the track, in the lane or in the hall to bed. Any other number starts the count again.

lesson-new_lap = A new lap
lesson-new_lap-1 = You are nearly at your lane. But look: a yellow tower stands just past it. Roll!
lesson-new_lap-2 = You may skip the lane and start a new lap. Choose your piece, then the square with the tower.
lesson-new_lap-3 = You caught them both! Put the whole tower into the marked bedroom.
lesson-new_lap-done = At your lane you may turn in or go round again. A new lap is a long way, but a big capture can be worth it.

lesson-roll_again = Roll again
lesson-roll_again-1 = Yellow is seven squares ahead, too far for one roll. Choose your Roll again card, then "Play".
lesson-roll_again-2 = Now you have two rolls this turn. Roll the first!
lesson-roll_again-3 = A 4. Move your piece closer.
lesson-roll_again-4 = Three squares to go, and it is still your turn. Roll!
lesson-roll_again-5 = A 3! Choose your piece to capture Yellow.
lesson-roll_again-6 = Yellow never had time to run. Choose the marked bedroom.
lesson-roll_again-done = Play Roll again before you roll, and you get one more roll that turn. It is good for catching a piece that is just out of reach.

lesson-speedboost = Speedboost
lesson-speedboost-1 = Yellow is on your heels, and the goal is 15 steps away. Choose Speedboost, then "Play".
lesson-speedboost-2 = This roll counts three times over. Roll!
lesson-speedboost-3 = Three times 5 is 15! Choose your piece and watch it zoom.
lesson-speedboost-done = Play Speedboost before you roll, and your piece goes three times as far, forward or backward.

lesson-crossover = Crossover
lesson-crossover-1 = A secret shortcut runs from the corner of your home to the goal. Choose Crossover, then "Play".
lesson-crossover-2 = From the front bedroom it is three steps: the hall, the prison, the goal. Roll!
lesson-crossover-3 = A 3! Choose the marked piece, and it skips the whole track.
lesson-crossover-done = Crossover moves a piece along your home's diagonal. From the front bedroom you need a 3, from the rear a 5. One step short, and you land in prison!

lesson-bomb = Bomb
lesson-bomb-1 = Three yellow pieces are nearly at the goal, and close to you. Choose Bomb, then your piece on the track.
lesson-bomb-2 = Boom! Every piece out within two squares goes to bed, your piece too. Choose the marked bedroom for it.
lesson-bomb-3 = Now tuck in the yellow pieces. Choose the marked bedroom for the first.
lesson-bomb-4 = Not even the lane was safe. Choose the marked bedroom for the second.
lesson-bomb-5 = One more to go. Good night, Yellow!
lesson-bomb-done = One piece for three! Play Bomb instead of rolling. Your piece and all within two squares of it, on the track or in a lane, go to bed.

lesson-six = Six
lesson-six-1 = All your pieces are in bed, and Yellow is standing on your start square. You need a 6. Roll!
lesson-six-2 = Only a 2. But you can change that! Choose your Six card, then "Play".
lesson-six-3 = Now the die shows 6. Choose the marked piece, and it lands right on Yellow.
lesson-six-4 = Out of bed and a capture too! Choose the marked bedroom for Yellow.
lesson-six-done = Play Six after you have seen the die. It is a real 6 in every way: it earns a roll or a card, and it counts towards three sixes.

lesson-arrest = Arrest
lesson-arrest-1 = Yellow's last piece is in its lane, about to win. You must get close to it. Roll!
lesson-arrest-2 = A 4. Move your piece up beside Yellow's lane.
lesson-arrest-3 = Yellow is one step from winning, but its square touches yours! Choose Arrest, then the yellow piece.
lesson-arrest-done = Arrest sends an opponent next to your piece to prison, even from a lane or corner to corner. Play it before you roll, and you still get your roll.

lesson-thief = Thief
lesson-thief-1 = Yellow has two cards. Help yourself to one! Choose Thief, then Yellow's name plate.
lesson-thief-2 = You stole a Six card, and your last piece is six steps from the goal. Roll!
lesson-thief-3 = Only a 1. Time to use your loot! Choose Six, then "Play".
lesson-thief-4 = Thank you, Yellow! Move your piece into the goal.
lesson-thief-done = Play Thief before you roll to take a random card from another player. Only a Queen can never be stolen.

lesson-suction = Suction cup
lesson-suction-1 = If you overtake Yellow, it could capture you from behind. Choose Suction cup, then "Play".
lesson-suction-2 = You can put the cup on a piece that you pass. Roll!
lesson-suction-3 = A 5! Move your piece past Yellow.
lesson-suction-4 = Choose the yellow piece to stick it down. Then watch Yellow try to catch you!
lesson-suction-done = Yellow rolled the 3 it needed, but could not move! A piece under the cup is stuck for two turns. Take care: if you pass nobody, your own piece gets the cup.

lesson-shoulder = Shoulder
lesson-shoulder-1 = Yellow's last piece feels safe in its lane. Get up beside it. Roll!
lesson-shoulder-2 = A 4! Move your piece so that it stands shoulder to shoulder with Yellow.
lesson-shoulder-3 = Now push! Choose Shoulder, then your piece beside the lane.
lesson-shoulder-done = Yellow has to go all the way round again! Shoulder pushes a piece out on the far side of its lane. You may play it before or after your move.

lesson-hop = Hop
lesson-hop-1 = One yellow piece is in the lane beside you, and one is just beyond it. Choose Hop, then your piece.
lesson-hop-2 = You landed on one and captured it. Choose the marked bedroom.
lesson-hop-3 = The piece you hopped over goes to bed too! Choose the marked bedroom.
lesson-hop-done = Play Hop instead of rolling to jump across a lane. It is a shortcut, and opponents you hop over or land on go to bed.

lesson-queen = Queen
lesson-queen-1 = Yellow has lots of cards, and one is a Queen. Queens are bad luck, and everyone can see them. Roll!
lesson-queen-2 = A 6! Move your piece on the track.
lesson-queen-3 = One Queen does no harm, but two do. Choose "Draw a card", then watch what Yellow draws.
lesson-queen-done = You got one Queen, but Yellow got a second and lost every card! A Queen cannot be played, traded or stolen. If you hold one, think twice before you draw.

lesson-nope = Nope
lesson-nope-1 = Yellow wants to arrest your last piece! Say no: choose "Nope".
lesson-nope-2 = Yellow said Nope to your Nope! Luckily you have one more. Choose "Nope" again.
lesson-nope-3 = You had the last word, so your piece is still free. Roll!
lesson-nope-4 = A 2! Move your piece into the goal.
lesson-nope-done = Nope cancels the card that was just played, even another Nope. Save it for when it really matters.

lesson-extreme_nope = Extreme Nope
lesson-extreme_nope-1 = Yellow rolled a 3 and is about to win! Only one card can stop a roll. Choose "Extreme Nope".
lesson-extreme_nope-2 = Yellow's roll is gone, and nothing can bring it back. Now is your chance. Roll!
lesson-extreme_nope-3 = A 4! Move your last piece into the goal and steal the win.
lesson-extreme_nope-done = Extreme Nope cancels a card, a roll or a draw, and nobody can answer it. It is the strongest no in the game.

lesson-rocket = Rocket
lesson-rocket-1 = Yellow's tower feels safe on its own start square, right across the board. Choose Rocket, then your piece.
lesson-rocket-2 = A direct hit, and you are halfway round! Put the whole tower into the marked bedroom.
lesson-rocket-done = Play Rocket instead of rolling to fly half a lap. It captures where it lands, even pieces on their own start square. There are only two in the deck!

lesson-german = German Ludo
lesson-german-1 = This board has no goal. You win by parking all four pieces in your red lane. One is there already. Roll!
lesson-german-2 = A 6! Your front piece could use it, but a 6 must bring a piece out. Choose one in your yard.
lesson-german-3 = Every 6 gives you another roll, however many you get. Roll again!
lesson-german-4 = While a piece waits in your yard, you must clear your start square first. Move the piece that stands on it.
lesson-german-5 = Your start square is clear, so now you are free to choose. Roll!
lesson-german-6 = A 5 parks your front piece in the lane. Choose it!
lesson-german-done = A 6 must bring a piece out, and that piece must then leave the start square. Each lane square holds one piece, so move them up to make room for all four.

lesson-parchis = Parchís
lesson-parchis-1 = In Spain it is a 5 that brings a piece out, not a 6. Roll!
lesson-parchis-2 = A 5! If it can bring a piece out, it must. Choose the one in your yard.
lesson-parchis-3 = Yellow is three squares ahead of you, and not on a safe square. Roll!
lesson-parchis-4 = A 3! Choose your piece to capture Yellow.
lesson-parchis-5 = A capture earns a move of 20, all for one piece. Give it to the one on your start square.
lesson-parchis-6 = Your yard is empty, and then a 6 is worth 7. Roll!
lesson-parchis-7 = A 6! Choose the marked piece, and count its seven steps.
lesson-parchis-8 = A 6 still gives you another roll. Your piece in the lane needs a 4.
lesson-parchis-9 = Exactly 4! Move it into the goal.
lesson-parchis-10 = The goal earns a move of 10. That takes your back piece onto the front one, and the two make a block.
lesson-parchis-done = Out with a 5, then 20 for a capture and 10 for the goal. Nobody passes a block, not even you, and your next 6 must open it. A third 6 sends the piece you moved last home.

lesson-two-dice = Two dice
lesson-two-dice-1 = Here you roll two dice at once, and each number is a move of its own. Roll!
lesson-two-dice-2 = A 4 and a 6. Choose the marked piece, and then the square where Yellow stands. That uses the 4.
lesson-two-dice-3 = The die you used has gone dim, and the 6 is left. It brings a piece out: choose one in your yard.
lesson-two-dice-4 = Only a double 6 gives another roll, so Yellow has had a turn, and is close behind. Roll!
lesson-two-dice-5 = One piece may take both numbers. Choose the marked piece, and then the square five ahead.
lesson-two-dice-6 = The 4 is left. Move the same piece on, and your two make a block. Then watch Yellow!
lesson-two-dice-done = Yellow cannot pass your block! Use the two numbers in any order, for one piece or two, and use both if you can. Only a die that shows 6 brings a piece out, never a sum.

lesson-teams = Two against two
lesson-teams-1 = You and Yellow play against Green and Blue. You win together, when all eight pieces are in the goal. Roll!
lesson-teams-2 = A 3! Move your last piece into the goal.
lesson-teams-3 = You have finished, but you keep your turns. From now on you roll for Yellow!
lesson-teams-4 = A 3! Choose the yellow piece, and capture Green with it.
lesson-teams-5 = In this game a capture earns another roll. Roll again!
lesson-teams-6 = A 6! Move the yellow piece into its lane.
lesson-teams-7 = Four more steps, and your team has won. Roll!
lesson-teams-8 = Exactly 4! Bring Yellow's last piece into the goal.
lesson-teams-done = You won together! Partners sit opposite, and never capture or block each other. Whoever finishes first plays the other's pieces. Any rules can be played in teams, even Extreme Ludo.
