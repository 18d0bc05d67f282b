label-friends = 💌 Invite friends
label-share = 📤 Share the invitation
label-withdraw = 🚫 Withdraw the link
label-new-link = 💌 Make a new link
label-remove = ✗ Remove { $name }
label-show-table = Show the table
lobby-guest = You have a seat. { $host } starts the game.

invitation-title = an invitation
invitation-link = 💌 Send your friends this link. It works until you start, for up to 7 days:
invitation-code = 💌 Friends on Discord send me { $command } in a direct message. They must share a server with me.
invitation-none = There is no link now. Make one under Seats.
invitation-joined = 🙋 A friend has joined your table of { $game }.
guest-removed = The host has removed you from their table of { $game }.
invitation-in-chat = 💌 Your table and its link are in our private chat.
link-withdrawn = The link no longer works.

invitation-in-private = That code is for a game in private chats: send it to me in ours.
invitation-mangled = That invitation is not whole. Ask for it again, or start a game of your own.
invitation-lapsed = That invitation has lapsed or was withdrawn. Ask for a new one, or start a game of your own.
invitation-started = That game has already started. Start one of your own?
invitation-full = That table is full. Start a game of your own?
invitation-removed = The host has removed you from that table. Start a game of your own?
too-many-extra-tables = You have opened a lot of tables. Try again in a few minutes.

## Side tables

label-side = Open a side table
side-title = a side table
side-offer = A table is already open here. Open a side table? People join it here and play in their private chats with me, and the result comes back here.
side-offer-threads = Or type /play in a thread or topic: each can have its own table.
side-how = 💬 It is played in private chats.
side-playing = 💬 Playing in private chats. The result will be posted here.
too-many-side-tables = A chat can have at most { $most } side tables. Wait for one to finish.
