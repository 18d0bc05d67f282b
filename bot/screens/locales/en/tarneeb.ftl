tarneeb-name = Tarneeb
tarneeb-pitch = Bid, name trumps, and take the tricks with your partner. 4 players.
tarneeb-first-time = Your partner sits opposite. A bid is the tricks that you two will take.
tarneeb-feat =
    { $best ->
        [0] No bid made good yet
       *[other] Best bid made: { $best }
    }

## House rules

tarneeb-preset-quick = Quick game
tarneeb-rule-target = Target
tarneeb-rule-length = Length
tarneeb-rule-length-full = full
tarneeb-rule-length-short = 3 rounds
tarneeb-rule-dealer_must_bid = Dealer must bid after 3 passes

## The table

tarneeb-bidding = Bidding
tarneeb-trumps = Trumps
tarneeb-pass = Pass
tarneeb-bid = Bid { $bid }
tarneeb-contract = { $name } bid { $bid } · trumps { $suit } · the bidders have { $tricks }
tarneeb-named = { $name } bid { $bid }, and trumps are { $suit }
tarneeb-picture-contract = { $tricks } of { $bid }
tarneeb-ask-bid = ▶️ Your turn: bid, or pass for good.
tarneeb-ask-forced = ▶️ Your turn: as dealer, you must bid.
tarneeb-ask-trumps = ▶️ The bid is yours: name trumps.
tarneeb-made = ✅ { $name } bid { $bid } in { $suit }, and the team took { $tricks }.
tarneeb-failed = ❌ { $name } bid { $bid } in { $suit }, but the team took { $tricks }.
tarneeb-kaboot = 🎉 Kaboot! { $name } bid { $bid } in { $suit }, and the team took all 13.

## Refusals

tarneeb-refused-bid-higher = The bid is already { $number }. Bid more, or pass.
tarneeb-refused-bid-first = Trumps are named once the bidding is over.
tarneeb-refused-must-bid = The other three have passed, so as dealer you must bid.
tarneeb-refused-name-trumps = The bidding is over, and you won it. Name trumps.

## Hints

tarneeb-why-bid = Your longest suit has { $longest } cards, and your aces and kings come to { $high }. This bid looks best.
tarneeb-why-pass = Your longest suit has { $longest } cards, and your aces and kings come to { $high }. No bid looks better than passing.
tarneeb-why-trumps = You hold { $count } of them, and no other suit looks better.

## The rules

tarneeb-lesson =
    Two teams, with partners opposite, and 13 cards each.

    • Bid how many of the 13 tricks your team will take, from 7 up, or pass. The top bidder names trumps and leads.
    • In a trick everyone plays one card, in the suit led if they have it. The highest trump takes it, or else the highest of the suit led. Its winner leads next.
    • Make your bid, and your team scores its tricks. Fail, and you lose the bid while the others score theirs.

    The first team to reach the target, usually 31, wins.
tarneeb-alt-lesson = Hearts are trumps. The king of spades is led, and the 3 of hearts beats even the ace of spades.
tarneeb-details =
    • A bid must top the last, even a partner's. A pass is final.
    • If all four pass, the same dealer deals again. After two such deals, the dealer must bid.
    • Aces are high. Nobody has to trump or to win.
    • All 13 tricks on a lower bid is kaboot: +16.
    • A bid of 13 scores +26. If it fails it scores −16, and the others score twice their tricks.
    • Only the last trick stays on show. The table plays the 13th itself.
    • After 40 rounds, or 3 in a quick game, the higher total wins.
