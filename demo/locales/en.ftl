title = Majlis
tagline = A card table for Telegram and Discord
disclaimer = Not from the live apps. The real bot played these games against local stand-ins for Telegram and Discord, and this page draws what it sent.
keys = Step with the arrow keys.
telegram = Telegram
discord = Discord
invitation = 💌 By invitation
group = 👥 The group
private = 🃏 Majlis
phone = { $name }'s phone
only-you = only you see this
back = Back
next = Next

host = Sara
guest = Omar
third = Lina
talk =
    { $number ->
        [0] Who is bringing the karak?
        [1] Not me again
        [2] You lost last time
        [3] The computer cheated
        [4] The deck is sealed, habibi
       *[5] Fine. Two sugars?
    }

chapter-lobby = Lobby
chapter-play = Play
chapter-result = Result
chapter-after = After

opened = { $name } types one command. From here on it is all taps.
invites = { $name } asks the bot for an invitation, and forwards it to friends on both apps.
is-invited = { $name } opens the invitation, sees the table, and taps Join.
joins = { $name } taps Join to sit down.
language = Discord has no Arabic setting, so { $name } taps العربية.
sets-up = { $name } is the host, and taps “{ $label }”.
starts = Everyone is seated. { $name } taps Start.
taps = { $name } taps “{ $label }”.
plays = It is { $name }'s turn. Every screen is edited in place, so the chat stays quiet.
computer = A computer moves, after a pause that people can follow.
talks = It is { $name }'s turn, but the talk has buried the cards.
nudged = { $name } gets one notification, at the bottom of the chat.
skipped = Skipping ahead…
result = The round's result stays in the chat.
standings = The standings, and a rematch one tap away.
checks = { $name } wants to check the deal.
checked = The secret matches the seal, and the record is there to keep.
stats = { $name } looks at the statistics.
rules = Each game is taught on one page.
settings = { $name }'s settings hold at every table.
help = And every command is a tap away.
