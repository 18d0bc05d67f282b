shayeb-name = الشايب
shayeb-pitch = الأزواج تنزل، والخسارة لمن يبقى معه الشايب. من 3 إلى 6 لاعبين.
shayeb-first-time = في دورك تكفي ضغطة على إحدى الأوراق المقلوبة 🎴، والأزواج تنزل وحدها. المهم ألا يبقى الشايب معك!
shayeb-feat =
    { $total ->
        [zero] البقاء مع الشايب: ولا مرة
        [one] البقاء مع الشايب: مرة واحدة
        [two] البقاء مع الشايب: مرتان
        [few] البقاء مع الشايب: { $total } مرات
        [many] البقاء مع الشايب: { $total } مرة
       *[other] البقاء مع الشايب: { $total } مرة
    }
shayeb-lesson =
    ورقة واحدة هي الشايب، وغالبًا { $card }، ولا زوج لها.

    1. يُوزَّع الورق كله، وكل ورقتين من رقم واحد تنزلان فورًا.
    2. في دورك: سحب ورقة مقلوبة من اليد التي قبلك.
    3. إن طابقت ورقةً عندك نزل الزوج.
    4. إذا خلص ورقك صار مقعدك في أمان.

    نقطة جزاء على من يبقى معه الشايب، والفوز بعد آخر جولة للأقل نقاطًا.
shayeb-details =
    • تُستبعد الأوراق الثلاث الأخرى من رقم الشايب، فتُوزَّع 49 ورقة. ومن ثلاث أوراق متشابهة تبقى واحدة في اليد.
    • الدور يتخطى الأيدي الفارغة: السحب من أقرب مقعد سابق فيه ورق.
    • عدد الأوراق والأزواج النازلة أمام الجميع. أما الورقة التي لا تكوّن زوجًا فسرّ بين طرفي السحب.
    • قبل السحب منك يمكنك إبراز ورقة، هديةً أو فخًّا. ويمكنك وضع وجه بجانب اسمك في أي وقت.
    • مع الخلط تُخلط اليدان بعد كل سحب، فالسحب حظ خالص.
    • بلا خلط يبقى ترتيب الورق: المسحوبة تذهب إلى آخر اليد وتتراصّ البقية، فيمكن تتبّع الشايب.
    • عند التعادل يكون الفوز مشتركًا.
shayeb-rule-rounds = الجولات
shayeb-rule-shayeb = ورقة الشايب
shayeb-rule-shayeb-KH = شايب الكبة
shayeb-rule-shayeb-QS = بنت البستوني
shayeb-rule-shayeb-random = عشوائية
shayeb-rule-mix = الخلط بعد السحب

## The table

shayeb-progress = الجولة { $round } من { $rounds }
shayeb-card = الشايب: { $card }
shayeb-unmixed = بلا خلط: المسحوبة تذهب إلى آخر اليد.
shayeb-count =
    { $cards ->
        [zero] في أمان ✅
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }
shayeb-points =
    { $points ->
        [zero] بلا نقاط
        [one] نقطة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
shayeb-turn = ◀️ الدور على { $drawer }، والسحب من { $giver }
shayeb-pushed = 👀 الورقة { $place } بارزة. هدية أم فخ؟
shayeb-alt-table = الطاولة، وورق كل مقعد مقلوب
shayeb-alt-lesson = أربع أوراق للسحب، وزوج سبعات، ويد فيها الشايب

## The panel

shayeb-your-cards = ورقك: { $cards }
shayeb-you-hold-it = 🤫 الشايب معك.
shayeb-your-turn = ◀️ دورك: سحب ورقة من { $giver }
shayeb-drawn-from = ⏳ الدور على { $drawer }، والسحب منك
shayeb-may-push = للمشاكسة يمكنك إبراز ورقة 👆
shayeb-you-pushed = 👀 ورقتك البارزة: { $card }
shayeb-take-back = إرجاعها
shayeb-draw-title = سحب ورقة
shayeb-push-title = إبراز ورقة
shayeb-face-title = وجه بجانب اسمك

## What has happened

shayeb-opened = أزواج التوزيع:
shayeb-you-drew = جاءتك { $card } من { $giver }
shayeb-drew-yours = ذهبت ورقتك { $card } إلى { $drawer }
shayeb-drew = ورقة من { $giver } إلى { $drawer }
shayeb-drew-place = الورقة { $place } من { $giver } إلى { $drawer }
shayeb-no-pair = { $draw }: بلا زوج
shayeb-pair = { $draw }: نزول { $pair }
shayeb-pair-place = { $draw }: طابقت الورقة { $place }، نزول { $pair }
shayeb-caught = 😱 جاءك الشايب!
shayeb-rid = 😌 راح عنك الشايب!
shayeb-you-are-safe = 🎉 خلص ورقك، مبروك النجاة!
shayeb-is-safe = ✅ { $name } في أمان
shayeb-moved-pair = زوج! نزول { $pair }.
shayeb-moved-kept = جاءتك { $card }: بلا زوج.

## Results

shayeb-left-with = 👴 الجولة { $round }: بقي الشايب { $card } مع { $name }
shayeb-never-moved = كان الشايب مع { $name } منذ التوزيع ولم يتحرك.
shayeb-journey =
    { $moves ->
        [zero] لم ينتقل: { $hands }
        [one] انتقل الشايب مرة واحدة: { $hands }
        [two] انتقل الشايب مرتين: { $hands }
        [few] انتقل الشايب { $moves } مرات: { $hands }
        [many] انتقل الشايب { $moves } مرة: { $hands }
       *[other] انتقل الشايب { $moves } مرة: { $hands }
    }
shayeb-then = {" ← "}
shayeb-penalties = نقاط الجزاء (الفوز للأقل)
shayeb-of-the-evening =
    { $times ->
        [one] 👴 لقب شايب السهرة من نصيب { $name }، بعد آخر جولة
        [two] 👴 لقب شايب السهرة من نصيب { $name }، بعد جولتين مع الشايب
        [few] 👴 لقب شايب السهرة من نصيب { $name }، بعد { $times } جولات مع الشايب
       *[other] 👴 لقب شايب السهرة من نصيب { $name }، بعد { $times } جولة مع الشايب
    }

## Refusals and hints

shayeb-refused-round-over = انتهت هذه الجولة.
shayeb-refused-no-such-card = لا ورقة بهذا الرقم: آخر ورقة رقمها { $number }.
shayeb-refused-not-drawn-from = إبراز ورقة ممكن فقط حين يكون السحب منك.
shayeb-refused-not-held = هذه الورقة ليست معك.
shayeb-hint-only = الورقة 1، فلا يوجد غيرها.
shayeb-hint-chance = الورقة { $place } مثلًا. مع الخلط المسألة حظ خالص، وكل الأوراق سواء.
shayeb-hint-pairs = الورقة { $place }: هي { $card } التي كانت معك، والآن تكوّن زوجًا.
shayeb-hint-avoid = الورقة { $place }. الشايب كان معك، وهو الآن الورقة { $other }.
shayeb-hint-suspect = الورقة { $place }. احتمال الشايب أكبر في الورقة { $other }.
shayeb-hint-unseen = الورقة { $place }: قد تكوّن زوجًا، بخلاف الأوراق التي مرّت بك.
shayeb-hint-even = الورقة { $place } مثلًا. لا شيء مما ظهر يرجّح غيرها.
