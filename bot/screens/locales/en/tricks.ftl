## What the trick games share

tricks-progress = Round { $round } of { $rounds }
tricks-progress-to = Round { $round }, to { $target }
tricks-round = Round { $round }:
tricks-won =
    { $count ->
        [one] 1 trick
       *[other] { $count } tricks
    }
tricks-took = { $name } took { $cards }
tricks-took-yours = You took { $cards }
tricks-last = Taken by { $name }: { $plays }
tricks-in-play = On the table: { $plays }
tricks-thrown-in = 🔄 That deal was thrown in. Here is a new one.
tricks-follow = ▶️ Your turn: follow with a { $suit }
tricks-play-one-of =
    { $count ->
        [one] ▶️ Your turn: play { $cards }
       *[other] ▶️ Your turn: play one of { $cards }
    }
tricks-lead = ▶️ Your turn: lead any card.
tricks-play-any = ▶️ Your turn: you cannot follow suit, so play any card.
tricks-you-played = You played { $card }
tricks-you-took = Your { $card } took the trick.
tricks-cards = Play a card
tricks-calls = Your answer
tricks-suit-S = Spades
tricks-suit-H = Hearts
tricks-suit-D = Diamonds
tricks-suit-C = Clubs

## Pictures

tricks-picture-last = Last
tricks-picture-leads = Leads
tricks-picture-takes = Takes it
tricks-alt-table = Four seats round the cards in play.
tricks-alt-hand = The table, and your cards: { $cards }
tricks-alt-result = The round's last cards, and each seat's score.

## Refusals

tricks-refused-not-held = You do not hold { $cards }.
tricks-refused-follow-suit = { $cards } was led and you hold a { $suit }, so you must play one.
tricks-refused-call-first = No card can be played yet. Answer first.
tricks-refused-calls-over = It is too late for that. Play a card.

## Hints

tricks-hint-card = 💡 Play { $card }. { $why }
tricks-hint-call = 💡 { $call }. { $why }
tricks-why-only = It is the only card that you may play.
tricks-why-search = Over the likely ways that the unseen cards lie, no card does better.
tricks-why-draws-trumps = Other hands still hold trumps, and this draws them out.
tricks-why-top = Nobody else holds a higher card of its suit.
tricks-why-partner-wins = Your partner is winning this trick so far.
tricks-why-cannot-win = No card that you may play can take this trick.
tricks-why-takes = You are last, and it takes the trick.
tricks-why-trumps = You cannot follow suit, and this trump beats the table.
tricks-why-beats = It beats every card on the table so far.
