direct-hand = Tap below for your cards. Only you will see them.
direct-hand-label = 🃏 { label-my-hand }
direct-screen = Tap below for the answer. Only you will see it.
direct-screen-label = Show me
direct-elsewhere = The channel's admins could see your cards here. Let's play in our private chat.
