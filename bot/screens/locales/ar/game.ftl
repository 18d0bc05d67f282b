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
