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

## A turn of a game that lays melds

lay-they-laid = laid { $cards }
lay-they-threw = threw { $card }
lay-you-laid = laid { $cards }
lay-you-threw = threw { $card }
lay-you-got = You drew { $card }.
lay-you-did = You { $deeds }.

lay-or-throw = ▶️ Lay ⬇️, or throw a card 🗑
lay-throw-only = ▶️ Throw a card 🗑 to end your turn.
lay-draw = 🎴 Draw
lay-all = Lay { $cards }
lay-open-with = Open with { $points }
lay-throw-title = 🗑 Throw a card
lay-ask-layable = You could lay { $card }. Throw it anyway?
lay-yes-throw = Yes, throw { $card }

lay-refuse-not-now = That cannot be done now.
lay-refuse-round-over = This round is over.
lay-refuse-drawn-already = You already have your cards for this turn. Lay, or throw one.
lay-refuse-not-held = You have no { $card } left to play.
lay-refuse-too-short = A new meld needs 3 cards or more.
lay-refuse-none-picked = Pick some cards first.
lay-refuse-picks-changed = Your picked cards have changed. Check them, and tap again.
