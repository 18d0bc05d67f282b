## Melds, and laying them

meld-wild = { $cards } ({ $wild } مكان { $rank })
meld-set =
    { $rank ->
        [A] الإكك
        [K] الشيّاب
        [Q] البنات
        [J] الأولاد
       *[other] مجموعة { $rank }
    }
lay-onto = { $cards } على { $meld }
lay-title = نزّل
lay-pick = ☝️ اختر
lay-pick-title = اختر ورقة
lay-how-pick = ◀️ اختر الورق، وبعدين مكانه.
lay-how-gather = ◀️ جهّز نزلاتك ➕، ونزّلها مع بعض.
lay-picked = اخترت { $cards } · النقاط { $points }
lay-gathered = جهّزت: { $lay }
lay-opening = الفتح: { $points } من { $needed }
lay-new-meld = نزلة جديدة
lay-onto-meld = على { $meld }
lay-several = أكثر من نزلة
lay-together = ⬇️ نزّل الكل · { $points }
lay-unpick = امسح
lay-put-back = رجّع الأخيرة
lay-back = ↩️ ارجع

## A turn of a game that lays melds

# These name the deed, so that they suit a man and a woman alike.
lay-they-laid = نزلة { $cards }
lay-they-threw = رمية { $card }
lay-you-laid = نزّلت { $cards }
lay-you-threw = رميت { $card }
lay-you-got = سحبت { $card }.
lay-you-did = { $deeds }.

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
