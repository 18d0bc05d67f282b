brazillia-name = Brazillia
brazillia-pitch = Build melds of seven cards. 2 or 3 players, or 4 in teams.
brazillia-first-time = Lay melds, and build them up to 7 cards. A 2 is wild.
brazillia-feat = Best round: { $best }
brazillia-progress = Round { $round } · to { $target }

brazillia-lesson =
    Build long melds, alone or with a partner, until one side reaches the target score.

    Your turn:
    1. Draw a card, or take the whole pile.
    2. Lay melds, or add to your side's.
    3. Throw one card.

    A meld is 3 cards or more:
    a set of one rank: { $set }
    a run in one suit: { $run }
    A 2 is wild, one to a meld.

    ⭐ 7 cards earn 100, or 200 with no wild:
    { $seven }
    Cards laid count for you; cards left in your hand count against you.

    You cannot throw your last card: lay it in a meld of 7. You then get a side stack of 11 new cards. With none left, you finish the round, for 100 more.
brazillia-details =
    Deal: two decks, no jokers. 11 cards each, and two side stacks of 11.

    The pile: free to take in teams. With 2 or 3 players you must then lay something. After 12 turns with no draw and no lay, someone must draw.

    Melds: a set may hold twins, but there is no set of 2s. An ace is low or high, never round the corner. A wild 2 stays in its meld, but moves when its card arrives. A 2 in its own place in its own suit is natural, not wild.

    The last card: a hand empties only by a lay that touches a meld of 7 or more. A lay that would strand your last card is refused.

    Opening: a side above 1,000, while another is below 1,000, needs 75 in card values for its first lay.

    No stock: a side stack replaces it. With none left, the round ends.

    Score: a meld of 7 or more +100, with no wild +100 more, with a natural 2 +50 more. Finishing +100. No side stack taken −100. Cards count for you in melds and against you in hand: 3 to 7 are 5, 8 to king and 2s are 10, aces 15.

    The game ends when one side leads alone at the target or above, or after 20 rounds.

brazillia-rule-target = Play to
brazillia-rule-discard_last = The last card may be thrown
brazillia-rule-short_melds = Melds shorter than 7 count
brazillia-rule-natural_two = Natural 2 bonus
brazillia-rule-opening = 75-point opening
brazillia-rule-throw_back = A lone card may be thrown straight back
brazillia-rule-lucky_cut = Lucky cut
brazillia-preset-quick = Quick game

## The table

brazillia-so-far = { $points } this round
brazillia-bonus = ⭐ bonus { $points }
brazillia-stacks-taken = { $count ->
    [one] took a side stack
   *[other] took both side stacks
}
brazillia-must-open = needs { $points } to open
brazillia-stock = Stock { $stock } · Side stacks { $stacks }
brazillia-pile = Pile ({ $count }): { $cards }
brazillia-pile-empty = Pile: empty
brazillia-cut = { $name } cut { $count } cards; 22 earns 100.
brazillia-restocked = A side stack became the stock.
brazillia-they-took-pile = took the pile ({ $count })
brazillia-they-took-stack = took a side stack
brazillia-you-took-pile = took the pile ({ $count })
brazillia-you-took-stack = took a side stack

brazillia-alt-board = The table: each side's melds, the stock and the pile.
brazillia-alt-panel = The table, and your cards: { $cards }
brazillia-alt-sheet = Each side's melds at the end of the round.
brazillia-alt-lesson = Three kings; a run of spades with a wild 2; a clean run of seven clubs.

## The panel

brazillia-draw-or-take = ▶️ Your turn: draw or take the pile.
brazillia-draw-or-take-to-lay = ▶️ Your turn: draw, or take the pile and lay.
brazillia-lay-owed = ▶️ You took the pile: lay something.
brazillia-lay-last = ▶️ Lay your last card.
brazillia-take = ✋ Take pile ({ $count })
brazillia-empty-hand = Go for the side stack
brazillia-finish = Finish the round
brazillia-with-wild = (wild 2)

brazillia-ask-two = { $card } is wild. Throw it anyway?
brazillia-ask-bonus = { $lay } lowers that meld's bonus by { $loss }. Lay it anyway?
brazillia-yes-lay = Yes, lay it

## Refusals

brazillia-refuse-draw-first = Draw or take the pile first.
brazillia-refuse-pile-empty = The pile is empty.
brazillia-refuse-stalled = The pile is closed until someone draws: 12 turns passed with no draw or lay.
brazillia-refuse-pile-no-lay = You cannot take the pile: you would have nothing to lay.
brazillia-refuse-pile-no-opening = You cannot take the pile: you could not open with it.
brazillia-refuse-lay-owed = You took the pile, so you must lay before you throw.
brazillia-refuse-throw-back = You just took { $card } from the pile. Throw another card.
brazillia-refuse-last-card = The last card cannot be thrown. Lay it.
brazillia-refuse-no-such-meld = Your side has no such meld.
brazillia-refuse-too-long = A meld holds 14 cards at most.
brazillia-refuse-set-of-twos = There is no set of 2s.
brazillia-refuse-two-wilds = Those cards are no meld: only one 2 can be wild.
brazillia-refuse-no-meld = Those cards are neither a set of one rank nor a run in one suit.
brazillia-refuse-opening = Your first lay must be worth 75, and this is { $points }. Set more melds aside.
brazillia-refuse-no-seven = To empty your hand, this lay must make or add to a meld of 7 cards.
brazillia-refuse-stuck = That would leave you one card that you cannot play: { $card }.

## Hints

brazillia-hint-draw = Draw: the pile is not worth taking now.
brazillia-hint-take = { $count ->
    [one] Take the pile: its card improves your hand.
   *[other] Take the pile: { $count } more cards bring melds of 7 closer.
}
brazillia-hint-take-race = Take the pile: it is likely to gain you more than a draw.
brazillia-hint-lay-stack = Lay { $lay }: an empty hand gets a side stack.
brazillia-hint-lay-finish = Lay { $lay }: an empty hand finishes the round, for 100.
brazillia-hint-lay-opening = Lay { $lay }: that is enough to open.
brazillia-hint-lay-bonus = Lay { $lay }: that earns a bonus for 7 cards.
brazillia-hint-lay-owed = Lay { $lay }: you owe a lay for the pile.
brazillia-hint-lay-points = Lay { $lay }: cards score on the table, and cost you in the hand.
brazillia-hint-throw-last = Throw { $card }: that empties your hand.
brazillia-hint-throw-loose = Throw { $card }: it goes with nothing that you hold.
brazillia-hint-throw-spare = Throw { $card }: it costs least, counting what it gives the next player.

## The score sheet

brazillia-round-finished = Round { $round }: { $name } finished
brazillia-round-ran-out = Round { $round }: the cards ran out
brazillia-line-sevens = Melds of 7
brazillia-line-clean = With no wild
brazillia-line-natural_twos = Natural 2
brazillia-line-finish = Finishing
brazillia-line-no_side_stack = No side stack
brazillia-line-lucky_cut = Lucky cut
brazillia-line-melded = Cards laid
brazillia-line-in_hand = Cards in hand
