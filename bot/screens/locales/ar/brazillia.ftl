brazillia-name = برازيلية
brazillia-pitch = نزلات من سبع أوراق. لاعبان أو ثلاثة فرادى، أو أربعة في فريقين.
brazillia-first-time = سحب، ثم نزول بما تيسّر، ثم رمي ورقة بزر 🗑. ورقة 2 بديلة عن أي ورقة، و⭐ علامة نزلة من 7 أوراق ولها مكافأة.
brazillia-feat = أفضل جولة: { $best }
brazillia-progress = الجولة { $round } · الهدف { $target }

brazillia-lesson =
    الهدف بناء نزلات طويلة، فرادى أو مع شريك. الفوز لأول من يبلغ النقاط المطلوبة.

    في كل دور:
    1. سحب ورقة، أو أخذ الأرض كلها.
    2. النزول، أو التركيب على نزلات فريقك.
    3. رمي ورقة.

    النزلة 3 أوراق أو أكثر:
    مجموعة من رقم واحد: { $set }
    سلسلة من نوع واحد: { $run }
    ورقة 2 بديلة عن أي ورقة، واحدة في كل نزلة.

    ⭐ لنزلة السبع 100 نقطة، و200 إن كانت بلا بديلة:
    { $seven }
    الورق النازل يُحسب لك، والباقي في اليد يُحسب عليك.

    الورقة الأخيرة لا تُرمى، بل تنزل في نزلة من 7 أوراق، وبعدها تأتي كومة جانبية من 11 ورقة. فإن لم تبقَ كومة انتهت الجولة، وللإنهاء 100 نقطة.
brazillia-details =
    التوزيع: شدّتان بلا جوكر. 11 ورقة لكل مقعد، وكومتان جانبيتان في كل منهما 11 ورقة.

    الأرض: أخذها بلا شرط في لعب الفريقين. ومع لاعبَين أو ثلاثة يلزم النزول بعد أخذها. وبعد 12 دورًا بلا سحب ولا نزول يلزم السحب.

    النزلات: يجوز تكرار الورقة في المجموعة، ولا مجموعة من ورق 2. الإكّة في أول السلسلة أو آخرها، لا في وسطها. البديلة لا تغادر نزلتها، لكنها تتحرك إذا جاءت ورقتها. وورقة 2 في مكانها من سلسلة نوعها أصلية لا بديلة.

    الورقة الأخيرة: لا تفرغ اليد إلا بنزول يشمل نزلة من 7 أوراق أو أكثر. ويُرفض النزول الذي يترك ورقة واحدة لا مكان لها.

    الافتتاح: الفريق الذي تجاوز 1,000 وغيره دون 1,000 يلزمه 75 من قيم الورق في نزوله الأول.

    نفاد كومة السحب: تحل محلها كومة جانبية، فإن لم تبقَ انتهت الجولة.

    الحساب: لنزلة السبع 100، و100 أخرى إن كانت بلا بديلة، و50 أخرى إن كانت فيها 2 أصلية. للإنهاء 100. وتُخصم 100 عند عدم أخذ كومة جانبية. الورق النازل لك والباقي في اليد عليك: من 3 إلى 7 بخمس نقاط، ومن 8 إلى الشايب وورقة 2 بعشر، والإكّة بخمس عشرة.

    تنتهي اللعبة بانفراد فريق بالصدارة مع بلوغ النقاط المطلوبة، أو بعد 20 جولة.

brazillia-rule-target = اللعب إلى
brazillia-rule-discard_last = جواز رمي الورقة الأخيرة
brazillia-rule-short_melds = حساب النزلات الأقصر من 7
brazillia-rule-natural_two = مكافأة 2 الأصلية
brazillia-rule-opening = الافتتاح بـ75
brazillia-rule-throw_back = ترجيع ورقة الأرض الوحيدة
brazillia-rule-lucky_cut = قطعة الحظ
brazillia-preset-quick = لعبة سريعة

## The table

brazillia-cards = { $count ->
    [zero] بلا ورق
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
brazillia-score = النقاط { $total }
brazillia-team-score = نقاط الفريق { $total }
brazillia-melds = النزلات: { $melds }
brazillia-stacks-taken = { $count ->
    [one] أُخذت كومة جانبية
   *[other] أُخذت الكومتان
}
brazillia-must-open = الافتتاح بـ{ $points }
brazillia-lucky = قطعة الحظ
brazillia-stock = كومة السحب { $stock } · الكومات الجانبية { $stacks }
brazillia-pile = الأرض ({ $count }): { $cards }
brazillia-pile-empty = الأرض: فارغة
brazillia-turn-of = ◀️ الدور على { $name }
brazillia-cut = { $name }: قطع { $count } ورقة، ولقطع 22 مئة نقطة.
brazillia-restocked = حلّت كومة جانبية محل كومة السحب.
brazillia-drew = سحب ورقة
brazillia-took-pile = أخذ الأرض ({ $count })
brazillia-laid = نزول { $cards }
brazillia-took-stack = أخذ كومة جانبية
brazillia-threw = رمي { $card }
brazillia-you-drew = الورقة المسحوبة: { $card }
brazillia-you-did = تم { $deeds }.
brazillia-onto = { $cards } على { $meld }

brazillia-alt-board = الطاولة: النزلات وكومة السحب والأرض، كما في النص.
brazillia-alt-panel = ورقك والنزلات على الطاولة، كما في النص.
brazillia-alt-sheet = نزلات كل فريق في نهاية الجولة، كما في النص.
brazillia-alt-lesson = ثلاثة شيّاب، وسلسلة بستوني فيها 2 بديلة، وسلسلة سباتي من سبع أوراق بلا بديلة.

## The panel

brazillia-your-hand = ورقك ({ $count })
brazillia-new-card = الجديدة: { $card }
brazillia-draw-only = ◀️ دورك: سحب ورقة.
brazillia-draw-or-take = ◀️ دورك: سحب ورقة أو أخذ الأرض.
brazillia-draw-or-take-to-lay = ◀️ دورك: سحب ورقة، أو أخذ الأرض ثم النزول.
brazillia-lay-or-throw = ◀️ النزول، أو رمي ورقة 🗑 لإنهاء دورك.
brazillia-throw-only = ◀️ رمي ورقة 🗑 ينهي دورك.
brazillia-lay-owed = ◀️ بعد أخذ الأرض يلزم النزول.
brazillia-lay-last = ◀️ بقي تركيب ورقتك الأخيرة.
brazillia-draw = 🎴 سحب
brazillia-take = ✋ أخذ الأرض ({ $count })
brazillia-lay-all = { $count ->
    [two] نزول ورقتين
    [few] نزول { $count } أوراق
   *[other] نزول { $count } ورقة
}
brazillia-open-with = الافتتاح بـ{ $points }
brazillia-empty-hand = إلى الكومة الجانبية
brazillia-finish = إنهاء الجولة
brazillia-with-wild = (مع 2 بديلة)
brazillia-pick = ☝️ اختيار ورق للنزول
brazillia-sort-suit = ترتيب بالنوع
brazillia-sort-rank = ترتيب بالرقم
brazillia-title-lay = نزول
brazillia-title-throw = 🗑 رمي ورقة { $suit }
brazillia-title-pick = اختيار ورقة { $suit }

brazillia-how-pick = ◀️ اختيار الورق أولًا، ثم مكانه.
brazillia-how-gather = ◀️ تجهيز النزلات بزر ➕، ثم النزول بها معًا.
brazillia-picked = المختار: { $cards } · النقاط { $points }
brazillia-gathered = الجاهز: { $lay }
brazillia-total = الافتتاح: { $points } من { $needed }
brazillia-new-meld = نزلة جديدة
brazillia-onto-meld = تركيب على { $meld }
brazillia-several = عدة نزلات معًا
brazillia-lay-gathered = ⬇️ نزول الجاهز · النقاط { $points }
brazillia-unpick = مسح الاختيار
brazillia-undo = تراجع
brazillia-back = ↩️ رجوع

brazillia-ask-two = ⚠️ الورقة { $card } بديلة. هل تُرمى مع ذلك؟
brazillia-ask-layable = ⚠️ يمكن النزول بالورقة { $card }. هل تُرمى مع ذلك؟
brazillia-ask-bonus = ⚠️ تركيب { $lay } ينقص مكافأة النزلة { $loss }. هل يتم مع ذلك؟
brazillia-no = ↩️ لا
brazillia-yes-throw = ❗ نعم، رمي { $card }
brazillia-yes-lay = ❗ نعم، تركيب

## Refusals

brazillia-refuse-not-now = هذا غير ممكن الآن.
brazillia-refuse-round-over = انتهت هذه الجولة.
brazillia-refuse-draw-first = السحب أو أخذ الأرض أولًا.
brazillia-refuse-drawn-already = تم السحب في هذا الدور. بقي النزول أو الرمي.
brazillia-refuse-pile-empty = الأرض فارغة.
brazillia-refuse-stalled = الأرض مقفلة حتى تُسحب ورقة: مرّ 12 دورًا بلا سحب ولا نزول.
brazillia-refuse-pile-no-lay = لا يمكن أخذ الأرض: لا نزول ممكن بعد أخذها.
brazillia-refuse-pile-no-opening = لا يمكن أخذ الأرض: لا تكفي للافتتاح.
brazillia-refuse-lay-owed = بعد أخذ الأرض يلزم النزول قبل الرمي.
brazillia-refuse-throw-back = أخذت { $card } من الأرض الآن. ارمِ ورقة ثانية.
brazillia-refuse-last-card = الورقة الأخيرة لا تُرمى، بل تُركَّب.
brazillia-refuse-not-held = الورقة { $card } ليست في يدك.
brazillia-refuse-no-such-meld = هذه النزلة ليست بين نزلات فريقك.
brazillia-refuse-too-short = النزلة الجديدة 3 أوراق أو أكثر.
brazillia-refuse-too-long = النزلة 14 ورقة على الأكثر.
brazillia-refuse-set-of-twos = لا مجموعة من ورق 2.
brazillia-refuse-two-wilds = هذا الورق ليس نزلة: لا تجوز إلا 2 بديلة واحدة.
brazillia-refuse-no-meld = هذا الورق ليس مجموعة من رقم واحد ولا سلسلة من نوع واحد.
brazillia-refuse-opening = النزول الأول يلزمه 75، وقيمة هذا { $points }. يلزم تجهيز نزلات أخرى.
brazillia-refuse-no-seven = لا تفرغ اليد إلا بنزول يشمل نزلة من 7 أوراق.
brazillia-refuse-stuck = هذا يترك في يدك ورقة واحدة لا مكان لها: { $card }.
brazillia-refuse-none-picked = اختيار الورق أولًا.
brazillia-refuse-picks-changed = تغيّر الورق المختار. تلزم مراجعته ثم الضغط من جديد.

## Hints

brazillia-hint-draw = السحب أفضل: الأرض لا تستحق الأخذ الآن.
brazillia-hint-draw-only = السحب: لا يمكن أخذ الأرض الآن.
brazillia-hint-take = { $count ->
    [one] أخذ الأرض: ورقتها تنفع نزلاتك.
    [two] أخذ الأرض: ورقتان تقرّبان نزلات السبع.
    [few] أخذ الأرض: { $count } أوراق تقرّب نزلات السبع.
   *[other] أخذ الأرض: { $count } ورقة تقرّب نزلات السبع.
}
brazillia-hint-take-race = أخذ الأرض: هي على الأرجح أنفع لنزلاتك من السحب.
brazillia-hint-lay-stack = نزول { $lay }: لليد الفارغة كومة جانبية.
brazillia-hint-lay-finish = نزول { $lay }: فراغ اليد ينهي الجولة، وله 100.
brazillia-hint-lay-opening = نزول { $lay }: هذا يكفي للافتتاح.
brazillia-hint-lay-bonus = نزول { $lay }: فيه مكافأة نزلة السبع.
brazillia-hint-lay-owed = نزول { $lay }: بعد أخذ الأرض يلزم النزول.
brazillia-hint-lay-points = نزول { $lay }: الورق النازل لك، والباقي في اليد عليك.
brazillia-hint-throw-last = رمي { $card }: بها تفرغ يدك.
brazillia-hint-throw-loose = رمي { $card }: لا تناسب شيئًا من ورقك.
brazillia-hint-throw-spare = رمي { $card }: الاستغناء عنها أسهل من غيرها.

## The score sheet

brazillia-round-finished = الجولة { $round }: انتهت على يد { $name }
brazillia-round-ran-out = الجولة { $round }: نفد الورق
brazillia-line-sevens = نزلات السبع
brazillia-line-clean = بلا بديلة
brazillia-line-natural-twos = مع 2 أصلية
brazillia-line-finish = الإنهاء
brazillia-line-no-side-stack = بلا كومة جانبية
brazillia-line-lucky-cut = قطعة الحظ
brazillia-line-melded = الورق النازل
brazillia-line-in-hand = الباقي في اليد
brazillia-line-round = هذه الجولة
brazillia-line-total = المجموع
