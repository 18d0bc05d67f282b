greeting =
    Welcome to the majlis! I deal El-Shayeb, Hand, Brazillia and more.
    Tap a game, or type { $play }, to open a table.
choose-to-play = What shall we play?
choose-to-rules = Which game shall I teach?
choose-to-setup = Which game shall I set the table for?
choose-to-friends = Which game shall your friends be invited to?
choose-to-side = Which game for the side table?
choose-alone = Tap a game to be dealt in at once, against computers.
label-setup = ⚙️ Set a table first
label-rules = 📖 How to play
unknown-game = I do not know that game.
which-table = Which table?
which-table-leave = Which table do you want to leave?
which-table-stop = Which table do you want to stop?

help-title = Majlis
help-how = Open a table, tap Join, and play with the buttons. Only you see your cards. Alone? Play against computers.
help-privacy = I store your name, your settings, your results and recent games, and none of your conversation.

house-rules-here = House rules here
label-details = 📖 Details and house rules

settings-title = Your settings
settings-how = They follow you to every table. Your panel shows your cards, and only you see it, wherever it opens.
settings-chat = Chat's language
settings-direct-0 = Panel in the group
settings-direct-1 = Panel in private
settings-pictures-0 = Text only
settings-pictures-1 = Pictures
settings-tell_turns-0 = Nudge if I am late
settings-tell_turns-1 = Tell me every turn
settings-tell_turns-never = Never nudge me

forget-question = Remove your name, settings and statistics? You will leave any table that you sit at. This cannot be undone.
forget-done = Done. Your name, settings and statistics are gone.
forget-nearly = Your settings and statistics are deleted, and you have left your tables. Still to do:
forget-left-game = A game still being played holds your name or id, in a cut that dealt its cards. I will delete that game within an hour of its end.
forget-left-log = Another program is reading my database, so an old copy of your name and id is still in its files. I will wipe it when that program lets go.
forget-left-space = An old copy of your name or id may still be in my database's unused space. I will wipe it within about a day.
forget-unfinished = I could not finish forgetting you. { $reason }
forget-kept = Nothing was removed.
label-forget = Yes, forget me
label-keep = No, keep them

chat-code =
    Send this in the other group or channel, where I must be a member too:
    { $command }
    It works once, for { $minutes } minutes. Both chats will see the players' names and the play.

stats-title = 📊 Statistics
stats-none = No game has been finished yet.
stats-own = { $name }
stats-computers = { $name }, against computers
stats-record = { $games ->
        [one] 1 game
       *[other] { $games } games
    } · won { $wins } · streak { $streak }
stats-month = This month
stats-all = All time
stats-leader = { $place }. { $name } · rating { $rating } · won { $wins } of { $games }
stats-page = { $number } of { $count }
label-earlier-page = ‹ Back
label-next-page = More ›
