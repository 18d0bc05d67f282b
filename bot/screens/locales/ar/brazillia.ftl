brazillia-name = برازيلية
brazillia-pitch = كمّل نزلاتك سبع أوراق. اثنين أو ثلاثة كل واحد بروحه، أو أربعة فريقين.
brazillia-first-time = نزّل، وكمّل نزلاتك سبع أوراق. الـ2 تجي مكان أي ورقة.
brazillia-feat = أحسن جولة لك: { $best }
brazillia-progress = الجولة { $round } · إلى { $target }

brazillia-lesson =
    طوّل نزلاتك، بروحك أو مع شريكك. أول من يوصل النقاط يفوز.

    في دورك:
    1. اسحب ورقة، أو خذ الأرض كلها.
    2. نزّل، أو ركّب على نزلات فريقك.
    3. ارمِ ورقة.

    النزلة 3 أوراق أو أكثر:
    مجموعة بنفس الرقم: { $set }
    سلسلة من نفس النوع: { $run }
    الـ2 بديلة: تجي مكان أي ورقة، وحدة بس في كل نزلة.

    ⭐ نزلة السبع تعطيك 100، وبدون بديلة 200:
    { $seven }
    اللي نزّلته لك، واللي بقى في يدك عليك.

    آخر ورقة ما تنرمي: ركّبها في نزلة سبع، وخذ كومة جانبية فيها 11 ورقة. وإذا ما بقى كومة، سكّرت الجولة ولك 100.
brazillia-details =
    التوزيع: شدّتين بدون جوكر. لكل واحد 11 ورقة، وعلى جنب كومتين كل وحدة 11.

    الأرض: في لعب الفريقين خذها بدون شرط. وإذا كنتم اثنين أو ثلاثة لازم تنزّل بعدها. وإذا مرّ 12 دور وما أحد سحب ولا نزّل، لازم أحد يسحب.

    النزلات: عادي تتكرر الورقة في المجموعة، بس ما في مجموعة من الـ2. الإكّة تجي أول السلسلة أو آخرها، مو في نصها. البديلة تبقى في نزلتها، وتتحرك إذا جات ورقتها. والـ2 في مكانها من سلسلة نوعها أصلية، مو بديلة.

    آخر ورقة: ما يخلص ورقك إلا بنزول فيه نزلة سبع أو أكثر. وما نقبل نزول يخلّي معك ورقة وحدة ما لها مكان.

    الفتح: إذا عدّيت 1,000 وغيرك تحتها، أول نزول لك لازم يجيب 75 من قيمة الورق.

    إذا خلص السحب: نسحب من كومة جانبية. وإذا ما بقى كومة، خلصت الجولة.

    الحساب: نزلة السبع 100، وفوقها 100 إذا بدون بديلة، و50 إذا فيها 2 أصلية. سكّرت؟ لك 100. ما أخذت كومة جانبية؟ عليك 100. اللي نزّلته لك واللي في يدك عليك: من 3 إلى 7 بخمس، ومن 8 إلى الشايب والـ2 بعشر، والإكّة بـ15.

    تخلص اللعبة إذا فريق وصل النقاط وكان الأول بروحه، أو بعد 20 جولة.

brazillia-rule-target = نلعب إلى
brazillia-rule-discard_last = آخر ورقة تنرمي
brazillia-rule-short_melds = نحسب النزلات الأقل من 7
brazillia-rule-natural_two = زيادة الـ2 الأصلية
brazillia-rule-opening = الفتح بـ75
brazillia-rule-throw_back = ورقة الأرض الوحيدة ترجع
brazillia-rule-lucky_cut = قصّة الحظ
brazillia-preset-quick = لعبة سريعة

## The table

brazillia-so-far = هالجولة { $points }
brazillia-bonus = ⭐ زيادة { $points }
brazillia-stacks-taken = { $count ->
    [one] مع كومة جانبية
   *[other] مع الكومتين
}
brazillia-must-open = الفتح بـ{ $points }
brazillia-stock = باقي للسحب { $stock } · الكومات الجانبية { $stacks }
brazillia-pile = الأرض ({ $count }): { $cards }
brazillia-pile-empty = الأرض فاضية
brazillia-cut = قصّة { $name } طلعت { $count } ورقة. الـ22 تعطي 100.
brazillia-restocked = خلص السحب، ونسحب الحين من كومة جانبية.
# These name the deed, so that they suit a man and a woman alike.
brazillia-they-took-pile = الأرض كلها ({ $count })
brazillia-they-took-stack = كومة جانبية
brazillia-you-took-pile = أخذت الأرض ({ $count })
brazillia-you-took-stack = أخذت كومة جانبية

brazillia-alt-board = الطاولة: نزلات كل فريق، والسحب، والأرض.
brazillia-alt-panel = الطاولة، وورقك: { $cards }
brazillia-alt-sheet = نزلات كل فريق آخر الجولة.
brazillia-alt-lesson = ثلاثة شيّاب، وسلسلة بستوني فيها 2 بديلة، وسلسلة سباتي سبع أوراق بدون بديلة.

## The panel

brazillia-draw-or-take = ◀️ دورك: اسحب، أو خذ الأرض.
brazillia-draw-or-take-to-lay = ◀️ دورك: اسحب، أو خذ الأرض ونزّل.
brazillia-lay-owed = ◀️ أخذت الأرض، لازم تنزّل.
brazillia-lay-last = ◀️ ركّب آخر ورقة معك.
brazillia-take = ✋ خذ الأرض ({ $count })
brazillia-empty-hand = خذ الكومة الجانبية
brazillia-finish = سكّر الجولة
brazillia-with-wild = (ببديلة)

brazillia-ask-two = { $card } بديلة. أكيد ترميها؟
brazillia-ask-bonus = { $lay } تنقّص زيادة النزلة { $loss }. أكيد تركّبها؟
brazillia-yes-lay = إي، ركّبها

## Refusals

brazillia-refuse-draw-first = اسحب أول، أو خذ الأرض.
brazillia-refuse-pile-empty = الأرض فاضية.
brazillia-refuse-stalled = الأرض مسكّرة لين أحد يسحب: مرّ 12 دور وما أحد سحب ولا نزّل.
brazillia-refuse-pile-no-lay = الأرض مو لك الحين: ما عندك نزول بعدها.
brazillia-refuse-pile-no-opening = الأرض مو لك الحين: ما تكفيك للفتح.
brazillia-refuse-lay-owed = أخذت الأرض: نزّل أول، ثم ارمِ.
brazillia-refuse-throw-back = توّك أخذت { $card } من الأرض. ارمِ غيرها.
brazillia-refuse-last-card = آخر ورقة ما تنرمي. ركّبها.
brazillia-refuse-no-such-meld = هالنزلة مو عند فريقك.
brazillia-refuse-too-long = النزلة ما تزيد عن 14 ورقة.
brazillia-refuse-set-of-twos = ما في مجموعة من الـ2.
brazillia-refuse-two-wilds = هذي مو نزلة: لك 2 بديلة وحدة بس.
brazillia-refuse-no-meld = هذي مو مجموعة بنفس الرقم، ولا سلسلة من نفس النوع.
brazillia-refuse-opening = أول نزول لك لازم يجيب 75، وهذا { $points }. جهّز نزلات زيادة.
brazillia-refuse-no-seven = ما يخلص ورقك إلا بنزول فيه نزلة سبع.
brazillia-refuse-stuck = بتبقى معك { $card } بروحها، وما لها مكان.

## Hints

brazillia-hint-draw = اسحب: الأرض ما تسوى الحين.
brazillia-hint-take = { $count ->
    [one] خذ الأرض: ورقتها تنفعك.
    [two] خذ الأرض: ورقتين تقرّبك من نزلات السبع.
    [few] خذ الأرض: { $count } أوراق تقرّبك من نزلات السبع.
   *[other] خذ الأرض: { $count } ورقة تقرّبك من نزلات السبع.
}
brazillia-hint-take-race = خذ الأرض: غالبًا تنفعك أكثر من السحب.
brazillia-hint-lay-stack = نزّل { $lay }: يخلص ورقك وتجيك كومة جانبية.
brazillia-hint-lay-finish = نزّل { $lay }: تتسكّر الجولة ولك 100.
brazillia-hint-lay-opening = نزّل { $lay }: يكفيك للفتح.
brazillia-hint-lay-bonus = نزّل { $lay }: تجيك زيادة نزلة السبع.
brazillia-hint-lay-owed = نزّل { $lay }: أخذت الأرض وعليك نزول.
brazillia-hint-lay-points = نزّل { $lay }: اللي على الطاولة لك، واللي في يدك عليك.
brazillia-hint-throw-last = ارمِ { $card } ويخلص ورقك.
brazillia-hint-throw-loose = ارمِ { $card }: ما تركب مع شي من ورقك.
brazillia-hint-throw-spare = ارمِ { $card }: هي أقل وحدة تضرك، بحساب اللي بعدك.

## The score sheet

brazillia-round-finished = الجولة { $round }: تسكّرت على يد { $name }
brazillia-round-ran-out = الجولة { $round }: خلص الورق
brazillia-line-sevens = نزلات السبع
brazillia-line-clean = بدون بديلة
brazillia-line-natural_twos = الـ2 الأصلية
brazillia-line-finish = التسكيرة
brazillia-line-no_side_stack = بدون كومة جانبية
brazillia-line-lucky_cut = قصّة الحظ
brazillia-line-melded = النازل
brazillia-line-in_hand = الباقي في اليد
