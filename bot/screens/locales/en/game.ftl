## What the games share

game-turn-of = ▶️ { $name } to play
game-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
game-score = score { $total }
game-team-score = Team score { $total }
game-sheet-line = { $name }: { $score } · total { $total }
game-your-cards = Your cards ({ $count })
game-sort = 🔃 Sort
game-no = ↩️ No
