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

## Melds, and laying them

meld-wild = { $cards } ({ $wild } stands for { $rank })
meld-set =
    { $rank ->
        [A] aces
        [K] kings
        [Q] queens
        [J] jacks
       *[other] { $rank }s
    }
lay-onto = { $cards } onto { $meld }
lay-title = Lay
lay-pick = ☝️ Pick
lay-pick-title = Pick a card
lay-how-pick = ▶️ Pick cards, then where they go.
lay-how-gather = ▶️ Set melds aside ➕, then lay them.
lay-picked = Picked: { $cards } · { $points } pts
lay-gathered = Set aside: { $lay }
lay-opening = Opening: { $points } of { $needed }
lay-new-meld = New meld
lay-onto-meld = Onto { $meld }
lay-several = Several melds
lay-together = ⬇️ Lay all · { $points } pts
lay-unpick = Clear
lay-put-back = Put the last back
lay-back = ↩️ Back
