shayeb-name = الشايب
shayeb-pitch = نزّل أزواجك، ولا يبقى الشايب معك. من 3 إلى 6 لاعبين.
shayeb-first-time = الأزواج تنزل بروحها. المهم ما يبقى الشايب معك!
shayeb-feat =
    { $total ->
        [zero] ولا مرة بقى الشايب معك
        [one] بقى الشايب معك مرة وحدة
        [two] بقى الشايب معك مرتين
        [few] بقى الشايب معك { $total } مرات
       *[other] بقى الشايب معك { $total } مرة
    }
shayeb-lesson =
    ورقة وحدة هي الشايب، غالبًا { $card }، وما لها زوج.

    1. يتوزع الورق كله، وكل ورقتين بنفس الرقم تنزل على طول.
    2. في دورك اسحب ورقة مقلوبة من اللي قبلك.
    3. إذا عندك مثلها، ينزل الزوج.
    4. خلص ورقك؟ نجيت.

    اللي يبقى معه الشايب عليه نقطة. وبعد آخر جولة يفوز اللي نقاطه أقل.
shayeb-details =
    • نشيل الثلاث الباقية من رقم الشايب، ونوزع 49 ورقة. إذا جاتك ثلاث بنفس الرقم، تبقى معك وحدة.
    • اللي خلص ورقه نعدّيه: اسحب من أقرب واحد قبلك عنده ورق.
    • الكل يشوف الأزواج وكم ورقة عند كل واحد. والورقة اللي ما لها زوج ما يعرفها إلا اللي سحبها واللي انسحبت منه.
    • إذا السحب منك، طلّع ورقة لقدّام: هدية أو فخ. وحط وجه جنب اسمك في أي وقت.
    • مع الخلط ينخلط ورق الاثنين بعد كل سحبة، فالسحب كله حظ.
    • بدون خلط يبقى الورق بترتيبه، والمسحوبة تروح آخر اليد. ركّز وتعرف وين الشايب.
    • المتعادلين يفوزون مع بعض.
shayeb-rule-rounds = الجولات
shayeb-rule-shayeb = ورقة الشايب
shayeb-rule-shayeb-KH = شايب الهاص
shayeb-rule-shayeb-QS = بنت السبيت
shayeb-rule-shayeb-random = بالحظ
shayeb-rule-mix = نخلط بعد كل سحبة

## The table

shayeb-progress = الجولة { $round } من { $rounds }
shayeb-card = الشايب: { $card }
shayeb-unmixed = بدون خلط: المسحوبة تروح آخر اليد.
shayeb-safe = في أمان ✅
shayeb-last-pair = آخر زوج { $pair }
shayeb-turn = ◀️ دور { $drawer }، والسحب من { $giver }
shayeb-pushed = 👀 الورقة { $place } طالعة. هدية ولا فخ؟
shayeb-alt-table = الطاولة، وورق الكل مقلوب
shayeb-alt-lesson = أربع أوراق للسحب، وزوج سبعات، ويد فيها الشايب

## The panel

shayeb-you-hold-it = 🤫 الشايب معك.
shayeb-your-turn = ◀️ دورك: اسحب من { $giver }
shayeb-drawn-from = ⏳ دور { $drawer }، والسحب منك
shayeb-may-push = طلّع ورقة لقدّام وحيّرهم 👆
shayeb-you-pushed = 👀 طلّعت { $card } لقدّام
shayeb-take-back = رجّعها
shayeb-draw-title = اسحب ورقة
shayeb-push-title = طلّع ورقة
shayeb-face-title = حط وجه جنب اسمك

## What has happened

shayeb-opened = أزواج { $name } من التوزيع: { $pairs }
shayeb-you-drew = سحبت { $card }
shayeb-drew-yours = راحت { $card } منك إلى { $drawer }
shayeb-drew = سحبة { $drawer }
shayeb-drew-place = سحبة { $drawer } للورقة { $place }
shayeb-from = { $draw } من { $giver }
shayeb-no-pair = { $draw }: ما لها زوج
shayeb-pair = { $draw }: زوج { $pair }
shayeb-pair-place = { $draw }: زوج مع الورقة { $place } ({ $pair })
shayeb-caught = 😱 جاك الشايب!
shayeb-rid = 😌 افتكّيت من الشايب!
shayeb-you-are-safe = 🎉 خلص ورقك ونجيت!
shayeb-is-safe = ✅ { $name } في أمان
shayeb-moved-pair = زوج! نزّلت { $pair }.
shayeb-moved-kept = سحبت { $card }، وما لها زوج.

## Results

shayeb-left-with = 👴 الجولة { $round }: الشايب { $card } بقى مع { $name }
shayeb-never-moved = الشايب مع { $name } من التوزيع، وما تحرك.
shayeb-journey =
    { $moves ->
        [one] الشايب تنقّل مرة وحدة: { $hands }
        [two] الشايب تنقّل مرتين: { $hands }
        [few] الشايب تنقّل { $moves } مرات: { $hands }
       *[other] الشايب تنقّل { $moves } مرة: { $hands }
    }
shayeb-then = {" ← "}
shayeb-penalties = النقاط (الأقل يفوز)
shayeb-of-the-evening =
    { $times ->
        [one] 👴 شايب السهرة: { $name }، آخر من طاح فيه
        [two] 👴 شايب السهرة: { $name }، مرتين
        [few] 👴 شايب السهرة: { $name }، { $times } مرات
       *[other] 👴 شايب السهرة: { $name }، { $times } مرة
    }

## Refusals and hints

shayeb-refused-round-over = الجولة خلصت.
shayeb-refused-no-such-card = ما في ورقة بهالرقم. آخر وحدة رقمها { $number }.
shayeb-refused-not-drawn-from = طلّع ورقة لما يكون السحب منك.
shayeb-refused-not-held = هالورقة مو معك.
shayeb-hint-only = اسحب الورقة 1، ما في غيرها.
shayeb-hint-chance = جرّب الورقة { $place }. مع الخلط كلها حظ، وما في ورقة أحسن من الثانية.
shayeb-hint-pairs = اسحب الورقة { $place }: هي { $card } اللي كانت معك، والحين عندك زوجها.
shayeb-hint-avoid = اسحب الورقة { $place }. شفت وين راح الشايب: هو الورقة { $other }.
shayeb-hint-suspect = اسحب الورقة { $place }. الورقة { $other } أقرب تكون الشايب.
shayeb-hint-unseen = اسحب الورقة { $place }: يمكن عندك زوجها، واللي شفتها هنا ما تنفعك.
shayeb-hint-even = جرّب الورقة { $place }. من اللي شفته، كلها مثل بعض.
