hand-name = هاند
hand-pitch = ترتيب 14 ورقة في مجموعات وسلاسل، ثم النزول بها دفعة واحدة. من 2 إلى 5 لاعبين.
hand-first-time = في كل دور تأتيك ورقة وتُرمى ورقة. يظهر زر النزول حين تكتمل 14 ورقة في مجموعات وسلاسل.
hand-progress = الجولة { $round } من { $rounds }
hand-feat =
    { $best ->
        [0] لا نزول بعد
       *[other] أفضل نزول { "\u2066" }×{ $best }{ "\u2069" }
    }

## House rules

hand-rule-rounds = الجولات
hand-rule-feeding = غرامة رمي ورقة الفوز
hand-rule-one_suit = مضاعف النوع الواحد
hand-rule-discards = الظاهر من الأرض
hand-rule-discards-latest = آخر رمية فقط
hand-rule-discards-all = كل الرميات
hand-rule-empty_stock = نفاد كومة السحب
hand-rule-empty_stock-reshuffle = خلط الأرض
hand-rule-empty_stock-end = نهاية الجولة

## The table

hand-points = النقاط { $points }
hand-threw = رمي { $cards }
hand-stock = كومة السحب: { $count }
hand-stock-final = كومة السحب: { $count }، وبعدها تنتهي الجولة
hand-stock-out = نفدت كومة السحب، وهذا آخر دور.
hand-took-first = { $name }: أخذ الرمية الأولى.
hand-reshuffled = خُلطت الأرض وصارت كومة سحب جديدة.
hand-turn-of = ◀️ الدور على { $name }
hand-round-over = انتهت الجولة.

## The panel

hand-melds = جاهز:
hand-close = قريب:
hand-loose = زائد:
hand-your-turn = ◀️ دورك.
hand-drawn = جاءتك { $card }.
hand-taken = من الأرض: { $card }.
hand-do-throw = الضغط على ورقة يرميها.
hand-do-finish = يمكنك النزول!
hand-do-take = أخذ الرمية الأولى { $card } أم السحب؟
hand-do-take-to-finish = يمكنك النزول بأخذ { $card }!
hand-do-pass = لا ورق للسحب، وورقة الأرض لا تكمل يدك. بقي إنهاء الجولة.

hand-label-finish = 🏁 نزول { $times }
hand-label-take-and-finish = 🏁 نزول { $times } بأخذ { $card }
hand-label-take = أخذ { $card }
hand-label-draw = سحب
hand-label-pass = إنهاء الجولة
hand-label-throw = رمي ورقة
hand-label-by-melds = ترتيب بالمجموعات
hand-label-by-suit = ترتيب بالنوع
hand-label-by-rank = ترتيب بالرقم

hand-ask-joker = رمي الجوكر؟ إنه يغني عن أي ورقة.
hand-ask-throw = ترك نزول { $times } ورمي { $card }؟
hand-ask-draw = ترك نزول { $times } والسحب؟
hand-ask-pass = ترك نزول { $times } وإنهاء الجولة؟
hand-yes-throw = نعم، رمي { $card }
hand-yes-draw = نعم، سحب
hand-yes-pass = نعم، إنهاء
hand-no = لا

hand-you-threw = رُميت { $card }.
hand-you-finished = نزول { $times }، مبروك!

hand-refused-not-held = الورقة { $card } ليست في يدك.
hand-refused-no-finish = لا نزول بهذا الورق: يلزم 14 ورقة في مجموعات وسلاسل، بجوكر واحد على الأكثر.
hand-refused-must-throw = في يدك 15 ورقة، والمطلوب رمي واحدة.
hand-refused-must-draw = السحب أو الأخذ من الأرض أولًا.
hand-refused-take-to-finish = بعد الرمية الأولى لا يؤخذ من الأرض إلا للنزول.
hand-refused-no-stock = نفدت كومة السحب: إما النزول بورقة الأرض وإما إنهاء الجولة.
hand-refused-round-over = انتهت هذه الجولة.
hand-refused-no-deal = لا جولة للتوزيع الآن.

## Hints

hand-hint-finish = الأفضل النزول { $times } الآن: خطر الانتظار أكبر من مكسبه.
hand-hint-wait = الأفضل رمي { $card } والانتظار: فرصة نزول أكبر من { $times } تستحق المخاطرة.
hand-hint-take = الأفضل أخذ { $card }: فائدتها أكبر من المتوقع من السحب.
hand-hint-draw = الأفضل السحب: المتوقع منه أنفع من { $card }.
hand-hint-spare = الأفضل رمي { $card }: هي أسهل ما يُستغنى عنه.
hand-hint-rebuild = الأفضل رمي { $card }: فرص بقية الورق أحسن.
hand-hint-away =
    { $count ->
        [zero] بعدها لا ينقصك شيء للنزول.
        [one] بعدها تنقصك ورقة واحدة للنزول.
        [two] بعدها تنقصك ورقتان للنزول.
        [few] بعدها تنقصك { $count } أوراق للنزول.
        [many] بعدها تنقصك { $count } ورقة للنزول.
       *[other] بعدها تنقصك { $count } ورقة للنزول.
    }

## A round's result

hand-won = الجولة { $round } من نصيب { $name }
hand-unscored = الجولة { $round }: بلا نقاط
hand-ran-out = نفدت كومة السحب دون نزول.
hand-last-throw = الرمية الأخيرة: { $card }
hand-for-plain = نزول عادي { $times }
hand-for-colour = ملون { $times }
hand-for-suit = نوع واحد { $times }
hand-for-joker = جوكري { $times }
hand-fed = ورقة الفوز من { $name }
hand-fed-penalty = ورقة الفوز من { $name }: { $points }
hand-sheet = النقاط (الفوز للأقل)
hand-sheet-line = { $name }: { $score } · المجموع { $total }

## Pictures

hand-alt-table = الطاولة وآخر رمية لكل مقعد. كومة السحب: { $stock }.
hand-alt-top = آخر رمية: { $card }.
hand-alt-cards = ورقك: { $cards }
hand-alt-reveal = ورق النزول: { $melds }
hand-alt-lesson = مثال على النزول: { $melds }، ثم رمي { $card }.

## Learning

hand-lesson =
    الهدف ترتيب أوراقك الـ14 كلها في مجموعات وسلاسل قبل الآخرين.

    • المجموعة 3 أو 4 أوراق من رقم واحد، دون تكرار النوع: { $set }
    • السلسلة 3 أوراق متتالية أو أكثر من نوع واحد: { $run }
    • الجوكر يغني عن أي ورقة، ولا يدخل النزول إلا جوكر واحد.

    في كل دور تسحب لك الطاولة ورقة، وعليك رمي واحدة بالضغط عليها. لا يُكشف شيء قبل النزول: 14 ورقة مرتبة، ورمي الأخيرة.

    لا تؤخذ ورقة الأرض إلا إن كانت أول رمية في الجولة، أو للنزول بها.

    النزول يخصم 60 نقطة، ويضيف 200 على كل من الباقين. ويتضاعف الرقمان في الملون والنوع الواحد والجوكري. الفوز لأقل مجموع.
hand-details =
    • من 2 إلى 5 لاعبين، بشدّتين وجوكرين. لأول دور 15 ورقة، وليس فيه إلا الرمي أو النزول.
    • الإكّة في أول السلسلة أو آخرها، لا في وسطها.
    • مع الجوكرين معًا لا نزول إلا برمي أحدهما.
    • الجوكري (النزول برمي جوكر) ضعفان. والملون (لون واحد) ضعفان، أو النوع الواحد أربعة أضعاف بحسب قوانين الطاولة. وتُضرب المضاعفات بعضها في بعض. الجوكر داخل النزول بلا لون ولا نوع.
    • النزول اختياري، ولا يظهر لأحد أنه كان ممكنًا.
    • إذا نفدت كومة السحب خُلطت الأرض. وفي المرة الثالثة يبقى دور أخير للنزول بورقة الأرض، وإلا انتهت الجولة بلا نقاط.
    • مع غرامة ورقة الفوز تُضاف 50 نقطة على من أُخذت رميته في دور النزول.
