## A turn of a game that lays melds

# These name the deed, so that they suit a man and a woman alike.
lay-they-drew = سحبة
lay-they-laid = نزلة { $cards }
lay-they-threw = رمية { $card }
lay-you-drew = سحبت
lay-you-laid = نزّلت { $cards }
lay-you-threw = رميت { $card }
lay-you-got = سحبت { $card }.
lay-you-did = { $deeds }.
lay-must-open = الفتح بـ{ $points }

lay-draw-only = ◀️ دورك: اسحب.
lay-or-throw = ◀️ نزّل ⬇️، ثم ارمِ ورقة 🗑
lay-throw-only = ◀️ ارمِ ورقة 🗑 ويخلص دورك.
lay-draw = 🎴 اسحب
lay-all = نزّل { $cards }
lay-open-with = افتح بـ{ $points }
lay-throw-title = 🗑 ارمِ ورقة
lay-ask-layable = { $card } تنزل معك. أكيد ترميها؟
lay-yes-throw = إي، ارمِ { $card }

lay-refuse-not-now = ما يصير الحين.
lay-refuse-round-over = الجولة خلصت.
lay-refuse-drawn-already = سحبت هالدور. نزّل، أو ارمِ ورقة.
lay-refuse-not-held = { $card } مو معك.
lay-refuse-too-short = النزلة الجديدة لازم 3 أوراق أو أكثر.
lay-refuse-none-picked = اختر الورق أول.
lay-refuse-picks-changed = الورق اللي اخترته تغيّر. شوفه واضغط مرة ثانية.
