trix-name = تركس
trix-pitch = اهرب من الشيخ والبنات والديناري واللطوش، وخلّص ورقك أول. 4 لاعبين.
trix-first-time = في أغلب الطلبات، اللي تاكله عليك. وفي التركس خلّص ورقك.
trix-feat =
    { $total ->
        [0] ما فيه مركز أول في التركس للحين
        [one] الأول في التركس مرة
        [two] الأول في التركس مرتين
        [few] الأول في التركس { $total } مرات
       *[other] الأول في التركس { $total } مرة
    }

## House rules

trix-preset-quick = لعبة سريعة
trix-rule-form = النوع
trix-rule-form-complex = كمبلكس
trix-rule-form-classic = عادي
trix-rule-length = الطول
trix-rule-length-full = 4 ممالك
trix-rule-length-short = مملكة وحدة
trix-rule-sides = اللعب
trix-rule-sides-alone = فردي
trix-rule-sides-teams = شراكة
trix-rule-doubling = التدبيل
trix-rule-strict_king = الشيخ إجباري

## Contracts

trix-contract-none = قبل الطلب
trix-contract-king = شيخ الكبة
trix-contract-queens = بنات
trix-contract-diamonds = ديناري
trix-contract-tricks = لطوش
trix-contract-trix = تركس
trix-contract-complex = كمبلكس
trix-aim-king = لا تاكل الشيخ
trix-aim-queens = لا تاكل بنات
trix-aim-diamonds = لا تاكل ديناري
trix-aim-tricks = لا تاكل شي
trix-aim-trix = خلّص ورقك قبلهم
trix-aim-complex = كل أكلة عليك

## The table

trix-kingdom = مملكة { $name }
trix-choosing = ◀️ الطلب عند { $name }
trix-doubling = 🤫 نسأل الكل بالسر عن التدبيل.
trix-ask-contract = ◀️ مملكتك: اختر الطلب.
trix-ask-double = ◀️ دورك: تدبّل؟ اللي ياكلها عليه الضعف، ولك قيمتها.
trix-ask-nothing = ◀️ ما عندك شي يتدبّل، بس اضغط عشان محد يدري.
trix-no-double = بلا تدبيل
trix-doubled = تدبيل { $name }: { $cards }
trix-has-doubled = تدبيل { $cards }
trix-paid = له { $points } من التدبيل
trix-has-taken = فيها { $cards }
trix-diamonds = { $count } ديناري
trix-blocked = { $name } باس
trix-out =
    { $place ->
        [1] المركز الأول
        [2] المركز الثاني
        [3] المركز الثالث
       *[other] المركز الأخير
    }
trix-rows = الصفوف: { $rows }
trix-no-rows = ما فيه صفوف للحين. الصف يبدأ بولد.

## Refusals

trix-refused-name-contract = اختر الطلب أول.
trix-refused-contract-gone = هالطلب مو باقي في المملكة.
trix-refused-double-or-pass = الطلب تحدد. دبّل، أو بلا تدبيل.
trix-refused-cannot-double = ما تقدر تدبّل { $cards }: التدبيل لورقك، وفي طلب يحسبه.
trix-refused-not-next = { $cards } ما جا دورها. العب ولد، أو الورقة اللي بعد طرف أي صف.
trix-refused-no-heart-lead = الشيخ إجباري: لا تبدأ بكبة قبل ما ينزل الشيخ، إلا إذا ما عندك غيرها.
trix-refused-throw-king = الشيخ إجباري: ما عندك من النوع، فلازم ترمي شيخ الكبة.

## Hints

trix-why-contract = بالحسبة، ورقك يكسب عليهم أكثر في هالطلب.
trix-why-double = بالحسبة، هذا أحسن تدبيل.
trix-why-no-double = بالحسبة، التدبيل ما يفيدك.
trix-why-nothing = ما عندك شي يتدبّل.
trix-why-opens = تفتح لك الطريق لـ { $cards }.
trix-why-lowest = كل اللي عندهم من نوعها أكبر منها.
trix-why-no-duck = ما عندك ورقة أصغر من اللي على الأرض.
trix-why-gives = عليها خصم، وبياكلها غيرك.
trix-why-ducks = أصغر من الورقة الآكلة.
trix-why-throws = ما عندك من النوع، فتفتك منها بدون ما تاكل.

## The rules

trix-lesson =
    لكل واحد 13 ورقة، وما فيه حكم. لكل لاعب مملكة، يختار فيها ترتيب الطلبات.

    • كمبلكس: العب من نوع أول ورقة إذا عندك. أكبر ورقة من النوع تاكل، وعليها الخصم: 75 لشيخ الكبة، 25 لكل بنت، 10 لكل ديناري، و15 للأكلة.
    • تركس: نزّل ولد، أو الورقة اللي فوق الصف أو تحته. اللي يخلّصون ياخذون بالترتيب 200 و150 و100 و50.

    في التركس العادي، كل خصم من الأربعة طلب بروحه. وبعد أربع ممالك يفوز الأعلى.
trix-alt-lesson = أول ورقة شيريا. إكة الشيريا تاكل، ومعها شيخ الكبة.
trix-details =
    • أول مملكة للي عنده 7 الكبة في أول توزيعة. وصاحب المملكة يبدأ.
    • قبل أول ورقة تقدر تدبّل شيخ الكبة أو بناتك، في الطلب اللي يحسبها. اللي ياكلها عليه الضعف، ولك قيمتها.
    • إذا أكلت ورقتك المدبّلة، قيمتها للي بدأ الأكلة.
    • الشيخ والبنات والديناري تخلص إذا انأكل ورقها كله.
    • في التركس لازم تلعب إذا تقدر. وإذا ما تقدر، الطاولة تعدّيك.
    • في الشراكة شريكك قدامك، ونقاطكم تنجمع.
    • الشيخ إجباري: قبل ما ينزل شيخ الكبة لا تبدأ بكبة إلا إذا ما عندك غيرها، وارمِ الشيخ أول ما ينقطع عندك النوع.
