hand51-name = Hand 51
hand51-pitch = The Hand where you open with 51 points and lay as you go. 2–5 players, or 4 in teams.
hand51-first-time = Open once your melds make 51, and then get rid of your cards.
hand51-progress = Round { $round } of { $rounds }
hand51-feat =
    { $total ->
        [0] No hand yet
        [one] 1 hand
       *[other] { $total } hands
    }

hand51-lesson =
    Be first to get rid of your cards.

    Your turn:
    1. Draw, or take the last discard straight into a new meld.
    2. Lay, if you like.
    3. Throw one card.

    A set is 3 or 4 of a rank, no suit twice: { $set }
    A run is 3 or more of a suit: { $run }
    A joker stands for any card, one to a meld.

    Your first lay must be worth 51, as those two are together. Court cards are 10, and an ace 11. After that, lay any meld, add to anybody's, and win a joker by putting its card in.

    Throw your last card to finish: −30 for you. The others score the cards that they hold, or 100 if they have not opened. Lay everything in one turn, adding to nobody's melds, and it is a hand: all scores double. The lowest total wins.
hand51-details =
    Deal: two decks and two jokers, 14 cards each. The first player gets 15 and only throws.

    Melds: an ace is low (A 2 3) or high (Q K A), never round the corner. In a run you say which card a joker is, and it stays that card. Melds are never split or joined, and a lay must leave you a card to throw.

    Opening: new melds only, worth 51 together. A low ace is 1, and a joker is worth its card. All 14 cards at once need no minimum. In Saudi Hand each opening must beat the round's last.

    The discard: only for a new meld laid at once, which must be an opening if you have not opened. A house rule lets those who have opened take it to add to a meld.

    Jokers: a run gives up its joker for the card that it stands for, and a set only when you complete all four suits. You may throw that joker, or use it in a later lay. In your hand it costs 15.

    No stock: the discards are shuffled into a new one. The third time, the round ends with no score.

    Teams: each partner opens alone. The finisher's partner scores 0, and partners' scores are added.

hand51-rule-rounds = Rounds
hand51-rule-saudi = Saudi Hand: beat the last opening
hand51-rule-take_to_add = Take the discard to add it
hand51-rule-low_ace = A low ace is worth
hand51-rule-teams = Teams, with 4 players
hand51-preset-quick = Quick game
hand51-preset-saudi = Saudi Hand

## The table

hand51-opened = opened with { $points }
hand51-not-opened = not opened
hand51-stock = Stock { $count }
hand51-stock-last = Stock { $count }, the last
hand51-discard = Discard { $card }
hand51-needed = To open: { $points }
hand51-reshuffled = The discards became a new stock.
hand51-they-took = took { $card }
hand51-they-opened = opened with { $points }
hand51-they-won-joker = won a joker
hand51-you-took = took { $card }
hand51-you-opened = opened with { $points }
hand51-you-won-joker = won a joker
hand51-you-ended = The stock is out, and the round is over.

hand51-alt-board = The table: the melds, the stock and the last discard.
hand51-alt-panel = The table, and your cards: { $cards }
hand51-alt-sheet = The finisher's melds, and the cards that the others held.
hand51-alt-lesson = An opening of 51: 10, jack and queen of spades, and three 7s.

## The panel

hand51-short = Your melds: { $points } of { $needed }, { $short } short.
hand51-enough = Your melds: { $points }, enough to open.
hand51-throw-first = ▶️ You start: just throw a card 🗑
hand51-throw-last = ▶️ Throw your last card 🗑 to finish.
hand51-throw-from-meld = ▶️ Laying these would leave no card to throw. Throw one 🗑
hand51-draw-or-take = ▶️ Draw, or take { $card } and lay ✋
hand51-stock-out = ▶️ The stock is out for good.
hand51-end-round = 🎴 End the round
hand51-finish = Finish
hand51-whole-hand = Hand! ×2
hand51-win-joker = Win 🃏
hand51-with-joker = (joker)
hand51-ask-joker = A joker stands for any card. Throw it anyway?

## Refusals

hand51-refuse-throw-only = The first turn is only a throw.
hand51-refuse-draw-first = Draw first, or take the discard with a lay.
hand51-refuse-no-such-meld = There is no such meld on the table.
hand51-refuse-too-long = A meld holds 13 cards at most.
hand51-refuse-two-jokers = A meld may hold only one joker.
hand51-refuse-no-meld = That is neither a set of different suits nor a run in one suit.
hand51-refuse-opening = Your first lay must be worth { $points }. Set more melds aside.
hand51-refuse-open-first = Open with new melds first. Then you may add to any meld.
hand51-refuse-keep-one = Keep a card to throw.
hand51-refuse-use-discard = To take { $card }, lay it in a new meld.

## Hints

hand51-hint-draw = Draw: { $card } adds too little to your hand.
hand51-hint-end = End the round: you have nothing to draw, and cannot finish.
hand51-hint-lay = Lay { $lay }: { $why }
hand51-hint-take = Take { $card } and lay { $lay }: { $why }
hand51-why-hand = that is a hand, and doubles the scores.
hand51-why-finish = you can finish in this turn.
hand51-why-joker = that wins a joker.
hand51-why-open-for-joker = once open, you can win a joker.
hand51-why-helps = it helps more than a draw is likely to.
hand51-why-open = an opponent is close to finishing, and not opening costs 100.
hand51-why-shed = an opponent is close to finishing, and cards in hand cost you.
hand51-hint-throw-last = Throw { $card } and finish.
hand51-hint-throw-loose = Throw { $card }: it goes with nothing that you hold.
hand51-hint-throw-spare = Throw { $card }: it is the card that you can best spare.
hand51-hint-hold-additions = Adding can wait: no opponent is about to finish.
hand51-hint-hold-melds = Keep your melds for now: on the table, others could add to them.

## A round's result

hand51-round-finished = Round { $round }: { $name } finished
hand51-round-hand = Round { $round }: a hand by { $name }! ×2
hand51-round-ran-out = Round { $round }: the stock ran out, no score
hand51-line-finisher = finished
hand51-line-partner = partner finished
