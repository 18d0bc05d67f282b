direct-hand = ورقك في الزر اللي تحت، وما يشوفه غيرك.
direct-hand-label = 🃏 { label-my-hand }
direct-screen = طلبك في الزر اللي تحت، وما يشوفه غيرك.
direct-screen-label = ورّني
direct-elsewhere = هنا مشرفين القناة يشوفون ورقك. خلنا نلعب في الخاص.
