language-name = English
on = on
off = off
seconds = { $count } s

## Names

name-computer =
    { $number ->
        [1] Najm
        [2] Saqr
        [3] Barq
        [4] Dana
        [5] Raad
       *[6] Lulu
    }
name-player = Player { $number }
name-unnamed = A player
name-stand-in = Computer for { $name }
level-easy = easy
level-normal = normal
level-expert = expert
team = Team { $number }

## The lobby

lobby-title = a new table
lobby-how = Tap Join to play. When everyone is in, { $host } taps Start.
lobby-how-full = The table is full. { $host } taps Start.
lobby-how-rules = Tap a rule to change it. Only { $host } can.
lobby-too-few = This game needs { $seats } seats: wait for a friend, or add a computer.
lobby-mark-no-panel = 📭
lobby-mark-called = ⏳
lobby-no-panel = 📭 Tap Join to open your private panel.
lobby-called = ⏳ Your seat is kept for a few minutes. Tap Join to play.
lobby-stopped = The table closed before the deal.
lobby-expired = Nobody started the game, so the table closed.
closed-title = closed
evening-wins = 🏆 { $wins }
seal = 🔒 Deck sealed before the deal: { $hash }
alt-face-down = Cards, face down
panel-waiting = You have a seat. Your cards will appear here.
panel-host-waiting = You are the host. Tap Start when everyone is seated; your cards will appear here.
setting-clock =
    { $clock ->
        [fast] Clock: fast
        [off] Clock: none
       *[normal] Clock: normal
    }
setting-hints = Hints
setting-pictures = Pictures
linked-note = 🔗 This table is shared with another chat: names and play show in both.

label-join = Join
label-leave = Leave
label-start = Start
label-players = 👥 Seats
label-fewer-computers = − Computer
label-more-computers = + Computer
label-teams = 👥 Play in teams
label-house-rules = ⚙️ House rules
label-done = ✓ Done
label-cut = ✂️ Cut
label-invite = 🔗 Invite another chat

## In play

board-no-panel = 📭 { $names }: tap My hand for your cards.
panel-away = A computer is keeping your seat and your cards.
panel-late = You took this seat over, so the game will not count in your statistics.
panel-stopped = 💤 This panel no longer follows every move.
panel-timed-out = ⏱ Your time ran out, so a computer played that turn. Once more and it keeps the seat.
next-round-soon = The next round is coming…
paused = ⏸ The game is paused. Any player can resume.
deserted = ⏸ Everyone has gone. Tap Join within half an hour to carry on.
absent = ⌛ Still waiting for { $name }.
absent-secret = ⌛ Still waiting for someone's answer.
applicant = 🙋 { $name } asks the host for seat { $seat }.
stop-votes = 🛑 Votes to stop: { $votes } of { $needed }. Typing /stop is a vote.
stops-in-days = The table stops if nobody plays for 2 days.
stops-in-minutes = Unless someone plays on, the table stops in 2 minutes.
stop-question = I cannot tell who you are, and stopping while behind counts as a loss. Tap to stop the game.
missing-permission = ⚠️ I need the “{ $permission }” permission in this chat. Grant it, then use /table.
nudge = 🔔 Your turn in { $game }.
nudge-secret = 🔔 { $game } is waiting for a secret answer. Is it yours?

label-hint = 💡 Hint
label-undo = ↶ Undo
label-refresh = 🔄 Refresh
label-pause = ⏸ Pause
label-resume = ▶️ Resume
label-stop = 🛑 Stop
label-oust = 🤖 Seat a computer
label-come-back = Take my seat back
label-admit = ✓ Let them in
label-turn-down = ✗ No
label-tell-1 = 🔔 Always
label-tell-never = 🔕 Never

## The end

finished-title = game over
stopped-title = stopped
expired-title = closed unfinished
stopped-by = { $name } stopped the game.
win = { $names } wins!
team-win = { $names } win!
shared-win = { $names } share the win!
standing = { $place }. { $name } · { $total }
evening = Wins this evening, after { $games ->
        [one] 1 game
       *[other] { $games } games
    }: { $tally }
rematch-call = 🔁 Another game of { $game }? Tap Join.
secret = 🔑 The deck's secret: { $secret }
restored-lobby = ♻️ The bot was restored from a backup, so this seal is new. Cut again if you like.
restored-round = ♻️ The bot was restored from a backup. Scores stand, and this round was dealt afresh, since its cards may have been seen.
check-restored = ♻️ After a restore from a backup, from round { $number }:
check-round = Round { $number }
check-thrown-in = A deal thrown in
check-digest = 🧾 The record's digest: { $digest }
check-how = ✅ The secret matches the seal, and every move replays. To check for yourself, run { $command } on the file.

label-rematch = 🔁 Rematch
label-check = 🔍 Check the deal
label-more-rounds = Later rounds

## Answers to one person

joined = You have a seat.
joined-team = You are in team { $number }.
joined-late = You have a seat. This game began without you, so it will not count in your statistics.
asked-host = I have asked the host 👑 to give you the seat that was left. This game will not count in your statistics.
already-seated = You already have a seat.
welcome-back = The seat is yours again.
left-lobby = You have left the table.
left-game = You have left, and a computer plays your seat. You can take it back, unless the host gives it to someone else.
cut-made = You cut the deck, and that changes the deal.
undone = Taken back.
tell-turns-1 = I will tell you at the start of every turn. Change it in /settings.
tell-turns-never = I will not nudge you again. Change it in /settings.
stopped = The table is stopped.
table-is-open = A table is already open here.
own-table-is-open =
    You have a game going here. /stop it to start another.
    Or /invite friends to a second table.

## Refusals

not-seated = You have no seat at this table. Tap Join on its board.
not-seated-private = You have no seat at that table. Ask its host for a link, or open your own with /invite.
not-seated-full = You have no seat here, and the table is full. Open another with /play.
not-your-turn = It is not your turn: { $name } is playing.
not-your-turn-secret = It is not your turn.
not-your-nudge = That choice is for the player who was nudged. Yours is in /settings.
old-screen = That button is from an earlier moment. Nothing changed.
already-done = That was already done.
unknown-button = I do not know that button. Nothing changed.
unknown-table = That table is no longer here. Open one with /play.
table-closed = That table has closed. Open one with /play.
table-unreadable = That table could not be read, and was put aside. Open another with /play.
no-table = There is no table here. Open one with /play.
use-in-chat = You sit at several tables: tap Cut on the one that you mean.
already-started = The game has already started.
not-started = The game has not started yet.
round-over = This round is over.
is-paused = The game is paused. Tap Resume first.
seat-kept = A computer is keeping your seat. On your panel, tap Take my seat back.
seat-in-play = A computer is playing this turn for you. Tap again in a moment.
seat-taken-over = Someone has taken over your seat. Wait for the next game.
host-only = Only the host 👑 can do that.
host-only-for-now = Only the host 👑 can do that. If they do nothing for { $kind ->
        [invited] a day
       *[other] 3 minutes
    }, you can.
host-only-room = Only the host 👑 can change that for the chat. Choose your own in /settings.
table-full = The table is full.
no-free-seat = Every seat is a player's. Wait for the next game.
no-teams = This table has no teams now.
team-full = That team is full.
too-many-pauses = This turn has been paused enough. Play it first.
unlinked = This chat has left the shared table.
hints-off = Hints are off at this table.
no-hint = I could not work out a hint just now. Try again.
may-not-stop = Only the host, a chat admin or most of the players can stop this table.
rematch-players-only = Only its players can ask for a rematch. Open a table with /play.
check-after-game = The deal can be checked once the game has ended.
check-just-sent = The deal has just been posted in this chat.
cut-too-long = A cut can be at most { $most } characters.
anonymous = I cannot tell who you are while you write anonymously. Use the buttons.
too-many-tables = You sit at too many tables. Finish or stop one first.
majlis-full = Every table is in use. Try again in a few minutes.
too-fast = That is too fast. Wait a moment.
too-long = That is too long: the limit is { $most } characters.
not-saved = That could not be saved, so nothing changed. { $reason }
database-locked = Another program has locked the bot's database. Try again in a moment.
database-full = The bot's disk is full. Tell whoever runs it.
database-read-only = The bot's database is read-only. Tell whoever runs it.
database-disk = The bot's disk is failing. Tell whoever runs it.
database-damaged = The bot's database is damaged, and the bot is stopping. Tell whoever runs it.
database-other = The bot's database refused it. Try again.
went-wrong = Something went wrong at my end. Try again.
link-in-group = Use /link in the group or channel that should share the table.
link-needs-code = Put the code after /link. The table's host has it.
link-has-table = This chat has a table of its own. Finish or /stop it first.
link-wrong = That code is wrong, used or expired. Ask the host for a new one.
link-too-many = Too many wrong codes. Try again in a few minutes.
link-full = A table can be in at most { $most } chats.
