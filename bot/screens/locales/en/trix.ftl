trix-name = Trix
trix-pitch = Dodge the king, queens, diamonds and tricks, then race to go out. 4 players.
trix-first-time = In most contracts, what you take costs you. In Trix itself, get rid of your cards.
trix-feat =
    { $total ->
        [0] Never first out yet
        [one] First out once
       *[other] First out { $total } times
    }

## House rules

trix-preset-quick = Quick game
trix-rule-form = Form
trix-rule-form-complex = Complex
trix-rule-form-classic = classic
trix-rule-length = Length
trix-rule-length-full = 4 kingdoms
trix-rule-length-short = 1 kingdom
trix-rule-sides = Sides
trix-rule-sides-alone = each alone
trix-rule-sides-teams = teams
trix-rule-doubling = Doubling
trix-rule-strict_king = Strict king

## Contracts

trix-contract-none = No contract yet
trix-contract-king = King
trix-contract-queens = Queens
trix-contract-diamonds = Diamonds
trix-contract-tricks = Tricks
trix-contract-trix = Trix
trix-contract-complex = Complex
trix-aim-king = do not take K♥️
trix-aim-queens = take no queens
trix-aim-diamonds = take no diamonds
trix-aim-tricks = take no tricks
trix-aim-trix = be the first to go out
trix-aim-complex = take as little as you can

## The table

trix-kingdom = Kingdom of { $name }
trix-choosing = ▶️ { $name } is naming a contract
trix-doubling = 🤫 Everyone is asked in secret whether to double.
trix-ask-contract = ▶️ Your kingdom: name a contract.
trix-ask-double = ▶️ Your turn: double? Whoever takes the card pays twice, and you gain.
trix-ask-nothing = ▶️ You have nothing to double, but tap, so that nobody can tell.
trix-no-double = No double
trix-doubled = { $name } doubled { $cards }
trix-has-doubled = doubled { $cards }
trix-paid = got { $points } from a double
trix-has-taken = took { $cards }
trix-diamonds =
    { $count ->
        [one] 1 diamond
       *[other] { $count } diamonds
    }
trix-blocked = { $name } cannot play
trix-out =
    { $place ->
        [1] out first
        [2] out second
        [3] out third
       *[other] last
    }
trix-rows = Rows: { $rows }
trix-no-rows = No row is begun. A jack begins one.

## Refusals

trix-refused-name-contract = Name a contract first.
trix-refused-contract-gone = This kingdom has no such contract left.
trix-refused-double-or-pass = The contract is named. Double, or say No double.
trix-refused-cannot-double = You cannot double { $cards }: only your own, in a contract where it costs.
trix-refused-not-next = { $cards } cannot go down yet. Play a jack, or the next card at either end of a row.
trix-refused-no-heart-lead = Strict king: until K♥️ is played, lead a heart only if you hold nothing else.
trix-refused-throw-king = Strict king: you cannot follow suit, so you must throw K♥️.

## Hints

trix-why-contract = Your hand should do best in that contract.
trix-why-double = With your hand, this double should gain most.
trix-why-no-double = With your hand, doubling is unlikely to gain.
trix-why-nothing = You hold nothing that can be doubled.
trix-why-opens = It opens the way to your { $cards }.
trix-why-lowest = Every card of that suit in the other hands is higher.
trix-why-no-duck = You have nothing low enough to stay under.
trix-why-gives = It is a penalty card, and someone else takes it.
trix-why-ducks = It stays under the winning card.
trix-why-throws = You cannot follow suit, so you are rid of it without taking the trick.

## The rules

trix-lesson =
    13 cards each, and no trumps. Each player in turn owns a kingdom, and picks the order of its contracts.

    • Complex: play tricks, following suit if you can. The highest card of the suit led takes the trick, and pays: 75 for K♥️, 25 a queen, 10 a diamond, and 15 for the trick.
    • Trix: put down a jack, or the next card above or below a row. Going out pays 200, 150, 100 and 50.

    In classic Trix, the four penalties are four contracts. After four kingdoms, the highest total wins.
trix-alt-lesson = A club is led. The ace of clubs takes the trick, and with it the king of hearts.
trix-details =
    • Whoever holds 7♥️ in the first deal owns the first kingdom. The owner plays first.
    • Before the first lead you may double your K♥️ or queens, where they cost. The taker pays twice, and you gain the plain value.
    • If you take your own doubled card, that gain goes to whoever led the trick.
    • King, Queens and Diamonds end once their cards are all taken.
    • In Trix you must play if you can. If you cannot, the table passes you.
    • In teams, partners sit opposite and their scores are added.
    • Strict king: until K♥️ is played, lead a heart only from a hand of hearts, and throw K♥️ when you first cannot follow suit.
