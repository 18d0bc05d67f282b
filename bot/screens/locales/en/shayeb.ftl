shayeb-name = El-Shayeb
shayeb-pitch = Pair off your cards, and don't be left with the old man. 3–6 players.
shayeb-first-time = Pairs go down by themselves. Don't be left with the Shayeb!
shayeb-feat =
    { $total ->
        [0] Never left with the Shayeb
        [one] Left with the Shayeb once
        [2] Left with the Shayeb twice
       *[other] Left with the Shayeb { $total } times
    }
shayeb-lesson =
    One card, usually { $card }, is the Shayeb: the old man. He has no pair.

    1. All the cards are dealt. Any two of one rank go down at once.
    2. On your turn, take one card, unseen, from the player before you.
    3. If it pairs with one of yours, both go down.
    4. With no cards left, you are safe.

    Whoever is left with the Shayeb takes a penalty point. After the last round, the fewest points win.
shayeb-details =
    • The three other cards of the Shayeb's rank are left out, so 49 are dealt. Of three alike, one stays in your hand.
    • Safe players are skipped: you draw from the nearest earlier seat that has cards.
    • Everyone sees the card counts and the pairs. A card that does not pair is known only to the two players concerned.
    • When someone is about to draw from you, you may push a card forward, as a gift or a trap. You may pull a face at any time.
    • With mixing on, both hands are mixed after each draw, and the draw is pure chance.
    • With mixing off, hands keep their order: a drawn card goes to the end, and the rest close up. Watch, and you can follow the Shayeb.
    • A tie shares the win.
shayeb-rule-rounds = Rounds
shayeb-rule-shayeb = The Shayeb
shayeb-rule-shayeb-KH = King of hearts
shayeb-rule-shayeb-QS = Queen of spades
shayeb-rule-shayeb-random = Random
shayeb-rule-mix = Mix hands after a draw

## The table

shayeb-progress = Round { $round } of { $rounds }
shayeb-card = The Shayeb is { $card }
shayeb-unmixed = No mixing: a drawn card goes to the end.
shayeb-safe = safe ✅
shayeb-last-pair = last pair { $pair }
shayeb-turn = ▶️ { $drawer } draws from { $giver }
shayeb-pushed = 👀 Card { $place } sticks out. Gift or trap?
shayeb-alt-table = The table, with each seat's cards face down
shayeb-alt-lesson = Four cards to draw from, a pair of sevens, and a hand that holds the Shayeb

## The panel

shayeb-you-hold-it = 🤫 You hold the Shayeb.
shayeb-your-turn = ▶️ Your turn: draw from { $giver }
shayeb-drawn-from = ⏳ { $drawer } is drawing from you
shayeb-may-push = To tease, push a card forward 👆
shayeb-you-pushed = 👀 You have pushed { $card } forward
shayeb-take-back = Pull back
shayeb-draw-title = Draw a card
shayeb-push-title = Push a card forward
shayeb-face-title = Pull a face

## What has happened

shayeb-opened = { $name } was dealt the pairs { $pairs }
shayeb-you-drew = You drew { $card }
shayeb-drew-yours = { $drawer } took your { $card }
shayeb-drew = { $drawer } drew
shayeb-drew-place = { $drawer } drew card { $place }
shayeb-from = { $draw } from { $giver }
shayeb-no-pair = { $draw }: no pair
shayeb-pair = { $draw }: paired { $pair }
shayeb-pair-place = { $draw }: paired with own card { $place } ({ $pair })
shayeb-caught = 😱 You drew the Shayeb!
shayeb-rid = 😌 You are rid of the Shayeb!
shayeb-you-are-safe = 🎉 You are safe!
shayeb-is-safe = ✅ { $name } is safe
shayeb-moved-pair = A pair! { $pair } go down.
shayeb-moved-kept = You drew { $card }: no pair.

## Results

shayeb-left-with = 👴 Round { $round }: { $name } is left with the Shayeb, { $card }
shayeb-never-moved = The Shayeb was dealt to { $name }, and never left.
shayeb-journey =
    { $moves ->
        [one] The Shayeb changed hands once: { $hands }
        [2] The Shayeb changed hands twice: { $hands }
       *[other] The Shayeb changed hands { $moves } times: { $hands }
    }
shayeb-then = {" → "}
shayeb-penalties = Penalty points (fewest wins)
shayeb-of-the-evening =
    { $times ->
        [one] 👴 The Shayeb of the evening: { $name }, the last to be caught
        [2] 👴 The Shayeb of the evening: { $name }, caught twice
       *[other] 👴 The Shayeb of the evening: { $name }, caught { $times } times
    }

## Refusals and hints

shayeb-refused-round-over = This round is over.
shayeb-refused-no-such-card = There is no such card: the last is number { $number }.
shayeb-refused-not-drawn-from = You can push a card only when someone is about to draw from you.
shayeb-refused-not-held = You don't hold that card.
shayeb-hint-only = Take card 1: it is the only one.
shayeb-hint-chance = Try card { $place }. With mixing on it is pure chance: every card is as good as the next.
shayeb-hint-pairs = Take card { $place }: it is the { $card } that you held earlier, and now it pairs.
shayeb-hint-avoid = Take card { $place }. You have seen where the Shayeb went: it is card { $other }.
shayeb-hint-suspect = Take card { $place }. Card { $other } is likelier to be the Shayeb.
shayeb-hint-unseen = Take card { $place }: it may pair, and those that you have seen here don't.
shayeb-hint-even = Try card { $place }. Nothing that you have seen makes another any better.
