## What the games share

game-turn-of = ◀️ الدور على { $name }
game-cards =
    { $count ->
        [zero] بدون ورق
        [one] ورقة وحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
game-score = النقاط { $total }
game-team-score = نقاط الفريق { $total }
game-sheet-line = { $name }: { $score } · المجموع { $total }
game-your-cards = ورقك ({ $count })
game-sort = 🔃 رتّب
game-no = ↩️ لا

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
