hand-name = هاند
hand-pitch = الهاند القطري: رتّب 14 ورقة مجموعات وسلاسل، ونزّلها مرة وحدة. من 2 إلى 5 لاعبين.
hand-first-time = رتّب 14 ورقة مجموعات وسلاسل، ويطلع لك زر «انزل».
hand-progress = الجولة { $round } من { $rounds }
hand-feat =
    { $best ->
        [0] للحين ما نزلت
       *[other] أحسن نزول لك { "\u2066" }×{ $best }{ "\u2069" }
    }

## House rules

hand-rule-rounds = الجولات
hand-rule-feeding = غرامة على اللي يرمي ورقة الفوز
hand-rule-one_suit = دبل النوع الواحد
hand-rule-discards = اللي يبان من الأرض
hand-rule-discards-latest = آخر رمية بس
hand-rule-discards-all = كل الرميات
hand-rule-empty_stock = إذا خلص السحب
hand-rule-empty_stock-reshuffle = نخلط الأرض
hand-rule-empty_stock-end = تخلص الجولة
hand-preset-quick = لعبة سريعة

## The table

hand-threw = الرمية { $cards }
hand-seat-threw = رمية { $name }: { $card }
hand-stock = باقي للسحب: { $count }
hand-stock-final = باقي للسحب: { $count }، وبعدها تخلص الجولة
hand-stock-out = خلص السحب، وهذا آخر دور.
hand-took-first = أول رمية صارت مع { $name }.
hand-reshuffled = خلطنا الأرض ورجعت للسحب.

## The panel

hand-melds = جاهز: { $cards }
hand-close = ناقصه ورقة: { $cards }
hand-loose = زايد: { $cards }
hand-new = الجديدة: { $cards }
hand-drawn = سحبت { $card }.
hand-taken = أخذت { $card }.
hand-goes-with = { $told } تركب مع { $cards }.
hand-do-throw = ◀️ دورك: اضغط ورقة عشان ترميها.
hand-do-finish = ◀️ دورك: ورقك جاهز، انزل!
hand-do-take = ◀️ دورك: خذ { $card } أو اسحب.
hand-do-take-to-finish = ◀️ دورك: خذ { $card } وانزل!
hand-do-pass = ◀️ خلص السحب، وورقة الأرض ما تنزّلك. سكّر الجولة.

hand-label-finish = 🏁 انزل { $times }
hand-label-take-and-finish = 🏁 خذ { $card } وانزل { $times }
hand-label-take = خذ { $card }
hand-label-draw = اسحب
hand-label-pass = سكّر الجولة
hand-label-throw = ارمِ { $card }
hand-throw-title = ارمِ ورقة

hand-ask-joker = ترمي الجوكر؟ تراه يجي مكان أي ورقة.
hand-ask-throw = عندك نزول { $times }. أكيد ترمي { $card }؟
hand-ask-draw = عندك نزول { $times }. أكيد تسحب؟
hand-ask-pass = عندك نزول { $times }. أكيد تسكّر الجولة؟

hand-you-threw = رميت { $card }.
hand-you-finished = نزلت { $times }، مبروك!

hand-refused-not-held = { $card } مو معك.
hand-refused-no-finish = ورقك مو جاهز: لازم 14 ورقة مجموعات وسلاسل، وما فيها أكثر من جوكر.
hand-refused-must-throw = معك 15 ورقة: ارمِ وحدة.
hand-refused-must-draw = اسحب أول، أو خذ من الأرض.
hand-refused-take-to-finish = بعد أول رمية، ما تاخذ من الأرض إلا عشان تنزل.
hand-refused-no-stock = خلص السحب: انزل بورقة الأرض، أو سكّر الجولة.
hand-refused-round-over = الجولة خلصت.
hand-refused-no-deal = ما في جولة نوزعها الحين.

## Hints

hand-hint-finish = انزل { $times } الحين: الانتظار ما يسوى.
hand-hint-wait = ارمِ { $card } واصبر: عندك فرصة لأكثر من { $times }، وتستاهل.
hand-hint-take = خذ { $card }: غالبًا تنفعك أكثر من السحب.
hand-hint-draw = اسحب: غالبًا تجيك أحسن من { $card }.
hand-hint-spare = ارمِ { $card }: هي أقل وحدة تنفعك.
hand-hint-rebuild = ارمِ { $card }: باقي ورقك فرصته أحسن.
hand-hint-away =
    { $count ->
        [zero] بعدها ورقك جاهز.
        [one] بعدها باقي لك ورقة وحدة.
        [two] بعدها باقي لك ورقتين.
        [few] بعدها باقي لك { $count } أوراق.
       *[other] بعدها باقي لك { $count } ورقة.
    }

## A round's result

hand-won = الجولة { $round } من نصيب { $name }
hand-unscored = الجولة { $round }: بدون نقاط
hand-ran-out = خلص السحب وما أحد نزل.
hand-last-throw = آخر رمية: { $card }
hand-for-plain = نزول عادي { $times }
hand-for-colour = ملون { $times }
hand-for-suit = نوع واحد { $times }
hand-for-joker = جوكري { $times }
hand-fed = ورقة الفوز من { $name }
hand-fed-penalty = ورقة الفوز من { $name }: { $points }
hand-sheet = النقاط (الأقل يفوز)
hand-short =
    { $count ->
        [zero] الورق جاهز
        [one] باقي ورقة
        [two] باقي ورقتين
        [few] باقي { $count } أوراق
       *[other] باقي { $count } ورقة
    }

## Pictures

hand-alt-table = الطاولة وآخر رمية لكل واحد. باقي للسحب: { $stock }.
hand-alt-top = آخر رمية: { $card }.
hand-alt-cards = ورقك: { $cards }
hand-alt-reveal = ورق الكل: { $hands }
hand-alt-lesson = مثال: نزّل { $melds }، وارمِ { $card }.

## Learning

hand-lesson =
    رتّب أوراقك الـ14 كلها مجموعات وسلاسل قبل غيرك.

    • المجموعة 3 أو 4 أوراق بنفس الرقم، وكل وحدة من نوع: { $set }
    • السلسلة 3 أوراق أو أكثر ورا بعض من نفس النوع: { $run }
    • الجوكر يجي مكان أي ورقة، ولك جوكر واحد بس في النزول.

    كل دور نسحب لك ورقة. اضغط اللي ما تنفعك عشان ترميها. وإذا جهزت الـ14 انزل، وارمِ الأخيرة.

    خذ من الأرض في حالتين بس: أول رمية في الجولة، أو ورقة تنزّلك.

    إذا نزلت تنقص نقاطك 60، وكل واحد غيرك يزيد 200. والملون والنوع الواحد والجوكري يدبّلونها. اللي مجموعه أقل يفوز.
hand-details =
    • من 2 إلى 5 لاعبين، بشدّتين وجوكرين. أول واحد ياخذ 15 ورقة، ويرمي أو ينزل بدون سحب.
    • الإكّة تجي أول السلسلة أو آخرها، مو في نصها.
    • معك الجوكرين؟ لازم ترمي واحد عشان تنزل.
    • الجوكري (تنزل وترمي جوكر) دبل. والملون (كله لون واحد) دبل، أو النوع الواحد أربع مرات حسب قوانين الطاولة. وإذا اجتمعت نضربها في بعض. الجوكر داخل النزول ما له لون ولا نوع.
    • النزول على كيفك، وما أحد يدري إن ورقك جاهز. وآخر الجولة الكل يكشف ورقه.
    • إذا خلص السحب نخلط الأرض. وثالث مرة يبقى دور واحد: انزل بورقة الأرض، أو تخلص الجولة بدون نقاط.
    • مع الغرامة: إذا أحد أخذ رميتك ونزل في نفس الدور، عليك 50 زيادة.
