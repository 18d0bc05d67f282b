title = Majlis
tagline = A card table for Telegram and Discord
disclaimer = Not from the live apps. The real bot played these games against local stand-ins for Telegram and Discord, and this page draws what it sent.
keys = Step with the arrow keys.
telegram = Telegram
discord = Discord
group = The group
group-note = everyone sees this
panel = { $name }'s panel
panel-note = nobody else sees this
no-panel = The panel opens here at { $name }'s first tap.
panel-lags = In a Telegram group, it is redrawn at its player's taps and turns.
back = Back
next = Next

host = Sara
guest = Omar
third = Lina

chapter-lobby = Lobby
chapter-play = Play
chapter-result = Result
chapter-standings = Standings

opened = { $name } types one command. From here on, nobody types.
joins = { $name } taps Join to sit down.
language = Discord has no Arabic setting, so { $name } taps العربية.
sets-up = { $name } is the host, and taps “{ $label }”.
shortens = { $name } makes it a short game.
starts = Everyone is seated. { $name } taps Start.
taps = { $name } taps “{ $label }”.
plays = It is { $name }'s turn. The board is edited in place, so the chat stays quiet.
computer = A computer moves, after a pause that people can follow.
skipped = Skipping ahead…
result = The round's result stays in the chat.
standings = The standings, and a rematch one tap away.
