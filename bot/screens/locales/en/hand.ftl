hand-name = Hand
hand-pitch = Qatari Hand: build 14 cards into sets and runs, and lay them all at once. 2–5 players.
hand-first-time = Make 14 cards into sets and runs, and Finish appears.
hand-progress = Round { $round } of { $rounds }
hand-feat =
    { $best ->
        [0] No finish yet
       *[other] Best finish ×{ $best }
    }

## House rules

hand-rule-rounds = Rounds
hand-rule-feeding = Penalty for feeding the winner
hand-rule-one_suit = One-suit multiplier
hand-rule-discards = Discards shown
hand-rule-discards-latest = latest only
hand-rule-discards-all = all
hand-rule-empty_stock = An empty stock
hand-rule-empty_stock-reshuffle = reshuffle
hand-rule-empty_stock-end = ends the round
hand-preset-quick = Quick game

## The table

hand-threw = threw { $cards }
hand-seat-threw = { $name } threw { $card }
hand-stock = Stock: { $count }
hand-stock-final = Stock: { $count }, then the round ends
hand-stock-out = The stock is out: this is the last turn.
hand-took-first = { $name } took the first discard.
hand-reshuffled = The discards were shuffled into a new stock.

## The panel

hand-melds = Melds: { $cards }
hand-close = Nearly: { $cards }
hand-loose = Loose: { $cards }
hand-new = New: { $cards }
hand-drawn = You drew { $card }.
hand-taken = You took { $card }.
hand-goes-with = { $told } It goes with { $cards }.
hand-do-throw = ▶️ Your turn: tap a card to throw it.
hand-do-finish = ▶️ Your turn: you can finish!
hand-do-take = ▶️ Your turn: take { $card }, or draw.
hand-do-take-to-finish = ▶️ You can finish with { $card }!
hand-do-pass = ▶️ Nothing to draw, and the discard is no finish for you. End the round.

hand-label-finish = 🏁 Finish { $times }
hand-label-take-and-finish = 🏁 Finish { $times } with { $card }
hand-label-take = Take { $card }
hand-label-draw = Draw
hand-label-pass = End round
hand-label-throw = Throw { $card }
hand-throw-title = Throw a card

hand-ask-joker = Throw your joker? It can stand for any card.
hand-ask-throw = Pass up a { $times } finish and throw { $card }?
hand-ask-draw = Pass up a { $times } finish and draw?
hand-ask-pass = Pass up a { $times } finish and end the round?

hand-you-threw = You threw { $card }.
hand-you-finished = You finished { $times }!

hand-refused-not-held = You do not hold { $card }.
hand-refused-no-finish = That is no finish: 14 cards must be in melds, with one joker at most.
hand-refused-must-throw = You hold 15 cards: throw one.
hand-refused-must-draw = Draw or take the discard first.
hand-refused-take-to-finish = After the first discard, you may take one only to finish.
hand-refused-no-stock = The stock is out: finish with the discard, or end the round.
hand-refused-round-over = This round is over.
hand-refused-no-deal = There is no round to deal now.

## Hints

hand-hint-finish = Finish { $times } now: waiting risks more than it could gain.
hand-hint-wait = Throw { $card } and wait: the chance of more than { $times } is worth the risk.
hand-hint-take = Take { $card }: it helps more than an unseen card is likely to.
hand-hint-draw = Draw: an unseen card is likely to help more than { $card }.
hand-hint-spare = Throw { $card }: you can best spare it.
hand-hint-rebuild = Throw { $card }: the other cards have better chances.
hand-hint-away =
    { $count ->
        [one] You are then 1 card from a finish.
       *[other] You are then { $count } cards from a finish.
    }

## A round's result

hand-won = Round { $round }: { $name } finishes
hand-unscored = Round { $round }: no score
hand-ran-out = The stock ran out, and nobody finished.
hand-last-throw = Thrown: { $card }
hand-for-plain = Plain finish { $times }
hand-for-colour = One colour { $times }
hand-for-suit = One suit { $times }
hand-for-joker = Joker thrown { $times }
hand-fed = Winning card from { $name }
hand-fed-penalty = Winning card from { $name }: { $points }
hand-sheet = Scores (lowest wins)
hand-short =
    { $count ->
        [one] 1 card short
       *[other] { $count } cards short
    }

## Pictures

hand-alt-table = The table, with each seat's latest discard. Stock: { $stock }.
hand-alt-top = Last thrown: { $card }.
hand-alt-cards = Your cards: { $cards }
hand-alt-reveal = Everyone's cards: { $hands }
hand-alt-lesson = A finish: the melds { $melds }, and { $card } to throw.

## Learning

hand-lesson =
    Be first to make all 14 of your cards into melds.

    • A set is 3 or 4 of a rank, no suit twice: { $set }
    • A run is 3 or more of a suit in order: { $run }
    • A joker stands for any card; the 14 may hold only one.

    Each turn the table draws for you, and you tap a card to throw it. Nothing goes down until you finish: 14 in melds, and the 15th thrown.

    You may take the last discard only if it is the round's first, or to finish with it.

    Finishing scores −60, and everyone else gets +200. One colour, one suit or a thrown joker multiplies both. The lowest total wins.
hand-details =
    • 2 to 5 players, two decks and two jokers. The first player is dealt 15 and only throws or finishes.
    • An ace is low (A 2 3) or high (Q K A). K A 2 is no run.
    • With both jokers, you can finish only by throwing one.
    • A thrown joker is ×2. One colour is ×2, or one suit ×4 (a house rule). They multiply each other. A joker in a meld has no colour or suit.
    • You never have to finish, and nobody sees that you could have. Everyone shows their cards when the round ends.
    • An empty stock is made again from the discards. The third time, the player to move may still finish with the discard; otherwise the round ends unscored.
    • Where feeding is on, whoever threw the card that the winner took in the finishing turn gets 50 more.
