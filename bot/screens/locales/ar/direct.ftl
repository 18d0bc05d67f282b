direct-hand = ورقك لا يظهر لأحد غيرك.
direct-hand-label = 🃏 { label-my-hand }
direct-screen = هذا لا يظهر لأحد غيرك.
direct-screen-label = عرض
