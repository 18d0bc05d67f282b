direct-hand = Your cards are for your eyes only.
direct-hand-label = 🃏 { label-my-hand }
direct-screen = This is for your eyes only.
direct-screen-label = Show me
