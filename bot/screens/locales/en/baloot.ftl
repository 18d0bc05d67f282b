baloot-name = Baloot
baloot-pitch = The Gulf's game: buy Sun or Hokum, and race to 152. 4 players, in teams.
baloot-first-time = Your partner sits opposite. Sun has no trumps, and Hokum has.
baloot-feat =
    { $total ->
        [0] No kaboot yet
        [one] 1 kaboot
       *[other] { $total } kaboots
    }

## House rules

baloot-preset-quick = Quick game
baloot-rule-length = Length
baloot-rule-length-full = to 152
baloot-rule-length-short = 3 rounds
baloot-rule-take_over = Take over a Sun
baloot-rule-free_third = No need to trump
baloot-rule-free_third-ekka = after Ekka
baloot-rule-free_third-always = always, as third
baloot-rule-kawesh = Kawesh

## Calls

baloot-suit-S = Sbeet
baloot-suit-H = Hass
baloot-suit-D = Dayman
baloot-suit-C = Sherya
baloot-call-pass = Pass
baloot-call-pass-second = Pass
baloot-call-sun = Sun
baloot-call-hokum = Hokum
baloot-call-hokum-second = Hokum
baloot-call-hokum-S = Hokum ♠︎
baloot-call-hokum-H = Hokum ♥️
baloot-call-hokum-D = Hokum ♦️
baloot-call-hokum-C = Hokum ♣︎
baloot-call-ashkal = Ashkal
baloot-call-kawesh = Kawesh
baloot-call-double = Double
baloot-call-double-open = Double, open
baloot-call-double-locked = Double, locked
baloot-call-three = Three
baloot-call-four-open = Four, open
baloot-call-four-locked = Four, locked
baloot-call-qahwa = Qahwa
baloot-pass-throughout = ⏩ Keep passing
baloot-hokum-later = Hokum, and confirm it later
baloot-ask-me = ↩️ Ask me after all
baloot-standing-pass = ⏩ You pass for the rest of this buying. Only you know.
baloot-standing-hokum = ⏩ If it stands, you confirm { $call }.
baloot-ask-first = ▶️ Your turn: buy the up-card, or pass.
baloot-ask-second = ▶️ Your turn: Sun, Hokum in another suit, or pass.
baloot-ask-forced = ▶️ Your turn: as dealer, you must buy.
baloot-ask-over-hokum = ▶️ Your turn: Sun over the Hokum, or pass.
baloot-ask-take-over = ▶️ You sit earlier: take it as Sun?
baloot-ask-confirm = ▶️ Confirm your Hokum, or make it Sun.
baloot-ask-double = ▶️ Double? Locked stops trump leads.
baloot-ask-double-sun = ▶️ Double their Sun?
baloot-ask-three = ▶️ You are doubled. Raise to ×3?
baloot-ask-four = ▶️ Raise to ×4? Locked stops trump leads.
baloot-ask-qahwa = ▶️ Qahwa? This round would decide the whole game.

## The table

baloot-first-pass = Buying: first pass
baloot-second-pass = Buying: second pass
baloot-up = { $name } dealt, and turned up { $card }
baloot-up-taken = { $card } went to { $name }
baloot-hokum-in = Hokum { $sign } { $suit }
baloot-bought = { $name } bought { $contract }
baloot-buyer = Buyer
baloot-dealer = Dealer
baloot-locked = Locked
baloot-kawesh = 🔄 { $name } threw in { $cards }: Kawesh. Here is a new deal.
baloot-said-sira = Sira
baloot-said-fifty = Fifty
baloot-said-hundred = Hundred
baloot-said-four-hundred = Four hundred
baloot-said-baloot = Baloot
baloot-said-ekka = Ekka
baloot-order-sun = High to low: { $side }
baloot-order-hokum = Trumps, high to low: { $trumps }

## The sheet

baloot-made = ✅ { $bought }, and won.
baloot-failed = ❌ { $bought }, and lost.
baloot-buyers = the buyers
baloot-defenders = the defenders
baloot-sheet-teams = Buyers | Defenders
baloot-sheet-step = { $step }: { $buyers } | { $defenders }
baloot-sheet-cards = Cards + last trick
baloot-sheet-rounded = Rounded
baloot-sheet-projects = Projects
baloot-sheet-sums = Sum
baloot-sheet-level = Level, so unrounded
baloot-sheet-all = All to { $team }: { $sum }
baloot-sheet-kaboot = 🎉 Kaboot for { $team }: { $sum }
baloot-by-qahwa = ☕ Qahwa: the last round decided the game, whatever the totals.

## Refusals

baloot-refused-must-buy = Five deals in a row were thrown in, so as dealer you must buy.
baloot-refused-hokum-taken = Hokum has been called. Only Sun goes over it.
baloot-refused-no-ashkal = Ashkal is for the dealer and the seat before, and never on an ace.
baloot-refused-no-kawesh = Kawesh needs its house rule, and only 7s, 8s and 9s at your first turn. It ends after five deals thrown in.
baloot-refused-answer-buy = The round is still to be bought. Buy, or pass.
baloot-refused-answer-take-over = Take it as Sun, or pass.
baloot-refused-answer-confirm = Confirm your Hokum in one of the suits on offer, or make it Sun.
baloot-refused-answer-double = The buying is over. Raise, or pass.
baloot-refused-not-asked = There is nothing left for you to pass in that buying.
baloot-refused-locked = The round is locked: you may lead a trump only when you hold nothing else.
baloot-refused-trump = You cannot follow suit and an opponent is winning, so you must trump.
baloot-refused-trump-higher = You can beat your opponent's trump, so you must.
baloot-refused-trump-third = You are third and your partner's lead was no Ekka, so you must trump.

## Hints

baloot-holds-trumps =
    { $count ->
        [0] no trumps
       *[other] { $cards } in trumps
    }
baloot-holds-high =
    { $count ->
        [0] no ace or ten
       *[other] { $cards }
    }
baloot-why-buy = With the up-card you have { $holding }. Over the likely deals, no call does better.
baloot-why-ashkal = You have { $holding }, and your partner gets the up-card. No call looks better.
baloot-why-pass = Over the likely deals, buying with these cards does no better.
baloot-why-kawesh = Your five cards are all 7s, 8s and 9s.
baloot-why-raise = You have { $holding }. At this score, the higher stake looks worth it.
baloot-why-stay = You have { $holding }. At this score, a higher stake looks no better.
baloot-why-feed = Your partner is winning so far, and this adds { $points } card points.
baloot-why-cheapest = You cannot take this trick, and no card gives fewer points away.

## The rules

baloot-lesson =
    Two teams, with partners opposite, and 32 cards.

    • You get 5 cards, and one is turned up. Pass, or buy it: as Sun, with no trumps, or as Hokum, with trumps. Then everyone has 8.
    • Follow suit. Cards rank { $side }, and trumps { $trumps }. In Hokum, trump if you cannot follow.
    • Tricks bring card points: ace 11, ten 10, king 4, queen 3, jack 2. The jack of trumps is 20 and the nine 14. The last trick adds 10.
    • Runs and four alike are projects, worth extra. The table declares them and does the sums.
    • If the buyers come out behind, the other team scores everything.

    The first team to 152 wins.
baloot-alt-lesson = Hearts are trumps. The ace is led, the 9 beats it, and the jack beats them all.
baloot-details =
    • The suits are ♠︎ Sbeet, ♥️ Hass, ♦️ Dayman and ♣︎ Sherya.
    • Hokum is in the up-card's suit in the first pass, and in another in the second. Sun goes over it. In the first pass, earlier seats may then take the round as Sun.
    • Ashkal is a Sun whose up-card goes to your partner: for the dealer and the seat before, never on an ace.
    • Hokum may go Double, Three, Four and Qahwa, which stakes the game. Locked: no trump is led from a mixed hand. Sun is doubled only when the buyers have over 100 and the others do not.
    • In Hokum, beat an opponent's trump if you can, unless you are following a side suit. Third to play, trump even your partner's lead, unless it is an Ekka: the top card left in its suit.
    • Projects, in Sun and in Hokum: Sira (run of 3) 4 and 2; Fifty (run of 4) 10 and 5; Hundred (run of 5, or four alike from 10 up) 20 and 10; four aces in Sun, 40. Only the team with the best one counts any.
    • Baloot, the king and queen of trumps, is 2.
    • Card points become 26 in Sun and 16 in Hokum. All 8 tricks is kaboot: 44 or 25.
    • Kawesh, a house rule: five cards of 7s, 8s and 9s may be thrown in.
