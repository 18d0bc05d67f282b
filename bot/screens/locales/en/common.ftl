list-comma = ,{" "}
list-and = { $first } and { $last }

picture-you = You
picture-your-turn = Your turn

command-play = Open a card table
command-hand = Show your cards, to you alone
command-invite = Play with anyone by sending them a link
command-table = Bring the board to the bottom of the chat
command-leave = Leave the table; a computer keeps your seat
command-stop = Stop this table
command-rules = Learn a game in one minute
command-stats = Your record and this chat's leaderboard
command-settings = Your language, panel and reminders
command-help = How Majlis works
command-cut = Cut the deck with words of your own
command-link = Join a table with its code
command-forget = Remove your name and statistics
argument-game = Which game
argument-words = Any words you like
argument-code = The code that the host was given

label-my-hand = My hand
label-open-private = Open our private chat
