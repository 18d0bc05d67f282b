baloot-name = بلوت
baloot-pitch = صن ولا حكم؟ صكة إلى 152. 4 لاعبين، فريقين.
baloot-first-time = شريكك قدامك. الصن بدون حكم، وفي الحكم نوع يغلب الكل.
baloot-feat =
    { $total ->
        [0] ما فيه كبوت للحين
        [one] كبوت واحد
        [two] كبوتين
       *[other] { $total } كبوت
    }

## House rules

baloot-preset-quick = لعبة سريعة
baloot-rule-length = الطول
baloot-rule-length-full = صكة إلى 152
baloot-rule-length-short = 3 جولات
baloot-rule-take_over = الأسبق ياخذ الصن
baloot-rule-free_third = الثالث ما يدق
baloot-rule-free_third-ekka = بعد الإكة
baloot-rule-free_third-always = دايم بكيفه
baloot-rule-kawesh = كوش

## Calls

baloot-suit-S = سبيت
baloot-suit-H = هاص
baloot-suit-D = ديمن
baloot-suit-C = شيريا
baloot-call-pass = بس
baloot-call-pass-second = ولا
baloot-call-sun = صن
baloot-call-hokum = حكم
baloot-call-hokum-second = حكم ثاني
baloot-call-hokum-S = حكم سبيت ♠︎
baloot-call-hokum-H = حكم هاص ♥️
baloot-call-hokum-D = حكم ديمن ♦️
baloot-call-hokum-C = حكم شيريا ♣︎
baloot-call-ashkal = أشكل
baloot-call-kawesh = كوش
baloot-call-double = دبل
baloot-call-double-open = دبل مفتوح
baloot-call-double-locked = دبل مقفل
baloot-call-three = ثري
baloot-call-four-open = فور مفتوح
baloot-call-four-locked = فور مقفل
baloot-call-qahwa = قهوة
baloot-pass-throughout = ⏩ بس للآخر
baloot-hokum-later = حكم، والتأكيد بعدين
baloot-ask-me = ↩️ لا، اسألني
baloot-standing-pass = ⏩ قلت بس لآخر الشراء، وما يدري غيرك.
baloot-standing-hokum = ⏩ إذا ما أحد أخذها، يتأكد { $call }.
baloot-ask-first = ◀️ دورك: صن، حكم، أو بس؟
baloot-ask-second = ◀️ دورك: صن، حكم ثاني، أو «ولا».
baloot-ask-forced = ◀️ دورك: التوزيع لك، ولازم تشتري.
baloot-ask-over-hokum = ◀️ دورك: تاخذها صن فوق الحكم؟
baloot-ask-take-over = ◀️ لك الأسبقية: تاخذها صن؟
baloot-ask-confirm = ◀️ أكّد حكمك، أو اقلبه صن.
baloot-ask-double = ◀️ دبل؟ المقفل يمنع البدء بالحكم.
baloot-ask-double-sun = ◀️ دبل على صنّهم؟
baloot-ask-three = ◀️ دبّلوا عليك. ثري؟
baloot-ask-four = ◀️ فور؟ المقفل يمنع البدء بالحكم.
baloot-ask-qahwa = ◀️ قهوة؟ هالجولة بتحسم الصكة كلها.

## The table

baloot-first-pass = الشراء: أول
baloot-second-pass = الشراء: ثاني
baloot-up = التوزيع عند { $name }، والمكشوفة { $card }
baloot-up-taken = المكشوفة { $card } راحت إلى { $name }
baloot-hokum-in = حكم { $suit } { $sign }
baloot-bought = مشترى { $name }: { $contract }
baloot-buyer = المشتري
baloot-dealer = الموزّع
baloot-locked = مقفل
baloot-kawesh = 🔄 كوش من { $name }: { $cards }. هذي توزيعة جديدة.
baloot-said-sira = سرا
baloot-said-fifty = خمسين
baloot-said-hundred = مية
baloot-said-four-hundred = أربعمية
baloot-said-baloot = بلوت
baloot-said-ekka = إكة
baloot-order-sun = الترتيب: { $side }
baloot-order-hokum = ترتيب الحكم: { $trumps }

## The sheet

baloot-made = ✅ { $bought }. ناجحة.
baloot-failed = ❌ { $bought }. خسرانة.
baloot-buyers = للمشتري
baloot-defenders = للخصم
baloot-sheet-teams = المشتري | الخصم
baloot-sheet-step = { $step }: { $buyers } | { $defenders }
baloot-sheet-cards = الأبناط والأرض
baloot-sheet-rounded = بعد الجبر
baloot-sheet-projects = المشاريع
baloot-sheet-sums = الناتج
baloot-sheet-level = تعادل، فبالأبناط
baloot-sheet-all = كلها { $team }: { $sum }
baloot-sheet-kaboot = 🎉 كبوت { $team }: { $sum }
baloot-by-qahwa = ☕ قهوة: آخر جولة حسمت الصكة، مهما كان المجموع.

## Refusals

baloot-refused-must-buy = خمس توزيعات انلغت ورا بعض والتوزيع لك، فلازم تشتري.
baloot-refused-hokum-taken = فيه حكم قبلك، وما يغلبه إلا الصن.
baloot-refused-no-ashkal = الأشكل للموزّع واللي قبله بس، وما يصير على إكة.
baloot-refused-no-kawesh = الكوش لازم يكون في قوانين الطاولة، وفي أول دور لك، وورقك كله 7 و8 و9. ويوقف بعد خمس توزيعات ملغية.
baloot-refused-answer-buy = الشراء ما خلص. اشترِ، أو قل بس.
baloot-refused-answer-take-over = خذها صن، أو قل بس.
baloot-refused-answer-confirm = أكّد حكمك بنوع من المعروض، أو اقلبه صن.
baloot-refused-answer-double = الشراء خلص. ارفع، أو قل بس.
baloot-refused-not-asked = ما بقى لك دور في هالشراء.
baloot-refused-locked = اللعب مقفل: ما تبدأ بحكم إلا إذا ما عندك غيره.
baloot-refused-trump = ما عندك من النوع والأكلة للخصم، لازم تدق بحكم.
baloot-refused-trump-higher = عندك حكم أكبر من حكم الخصم، لازم تعلّي.
baloot-refused-trump-third = دورك الثالث وورقة شريكك مو إكة، لازم تدق بحكم.

## Hints

baloot-holds-trumps =
    { $count ->
        [0] ما عندك حكم
       *[other] عندك من الحكم { $cards }
    }
baloot-holds-high =
    { $count ->
        [0] ما عندك إكة ولا عشرة
       *[other] عندك { $cards }
    }
baloot-why-buy = مع المكشوفة { $holding }. بحسبة الورق الباقي، ما فيه أحسن.
baloot-why-ashkal = { $holding }، والمكشوفة تروح لشريكك. ما فيه أحسن.
baloot-why-pass = بحسبة الورق الباقي، الشراء بهالورق مو أحسن.
baloot-why-kawesh = ورقك كله 7 و8 و9.
baloot-why-raise = { $holding }. وبهالنتيجة الرفع يستاهل.
baloot-why-stay = { $holding }. وبهالنتيجة الرفع ما يستاهل.
baloot-why-feed = الأكلة لشريكك إلى الحين، وهذي تزيد أبناطها { $points }.
baloot-why-cheapest = ما تقدر تاكل، وما عندك أقل منها أبناط.

## The rules

baloot-lesson =
    فريقين، شريكك قدامك، و32 ورقة.

    • لك 5 أوراق، وفيه ورقة مكشوفة. قل بس، أو اشترها: صن، أو حكم يكون فيه نوع يغلب الكل. بعدها يكمل ورقك 8.
    • العب من نوع أول ورقة. الترتيب { $side }، وفي الحكم { $trumps }. وإذا ما عندك من النوع دق بحكم.
    • الأكلات تجيب أبناط: الإكة 11، العشرة 10، الشايب 4، البنت 3، الولد 2. ولد الحكم 20 وتسعته 14. وآخر أكلة (الأرض) 10.
    • الورق المتسلسل والأربع المتشابهة مشاريع تزيد نقاطك. الطاولة تعلنها وتحسب عنك.
    • إذا المشتري جاب أقل من الخصم، كلها للخصم.

    يفوز أول فريق يوصل 152.
baloot-alt-lesson = الحكم هاص. أول ورقة الإكة، والتسعة تغلبها، والولد يغلب الكل.
baloot-details =
    • الأنواع: سبيت ♠︎، هاص ♥️، ديمن ♦️، شيريا ♣︎.
    • الحكم في الأول من نوع المكشوفة، وفي الثاني من نوع غيره. الصن يغلب الحكم. وفي الأول، اللي قبل المشتري له ياخذها صن.
    • الأشكل صن تروح مكشوفته لشريكك: للموزّع واللي قبله، وما يصير على إكة.
    • الحكم فيه دبل، ثري، فور، وقهوة تحسم الصكة. في المقفل ما تبدأ بحكم وعندك غيره. والصن يتدبّل بس إذا المشتري فوق 100 والخصم لا.
    • في الحكم علِّ على حكم الخصم إذا تقدر، إلا إذا عندك من النوع الملعوب غير الحكم. والثالث يدق حتى على شريكه، إلا إذا ورقته إكة: أكبر ورقة باقية من نوعها.
    • المشاريع في الصن والحكم: سرا (3 متسلسلة) 4 و2، خمسين (4 متسلسلة) 10 و5، مية (5 متسلسلة، أو 4 متشابهة من العشرة وفوق) 20 و10، وأربع إكك في الصن 40. تنحسب بس للفريق اللي عنده أكبر مشروع.
    • البلوت، شايب وبنت الحكم، بنقطتين.
    • الأبناط تصير 26 في الصن و16 في الحكم. وكل الأكلات كبوت: 44 أو 25.
    • الكوش، إذا كان في قوانين الطاولة: ورقك الخمس كله 7 و8 و9 وتلغي التوزيعة.
