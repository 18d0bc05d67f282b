## What the trick games share

tricks-progress = الجولة { $round } من { $rounds }
tricks-progress-to = الجولة { $round }، إلى { $target }
tricks-round = الجولة { $round }:
tricks-won =
    { $count ->
        [zero] بدون أكلات
        [one] أكلة وحدة
        [two] أكلتين
        [few] { $count } أكلات
       *[other] { $count } أكلة
    }
tricks-took = أكلة { $name }: { $cards }
tricks-took-yours = أكلتك: { $cards }
tricks-last = أكلة { $name }: { $plays }
tricks-in-play = على الأرض: { $plays }
tricks-thrown-in = 🔄 التوزيعة انلغت، وهذي وحدة جديدة.
tricks-follow = ◀️ دورك: العب { $suit }
tricks-play-one-of =
    { $count ->
        [one] ◀️ دورك: العب { $cards }
       *[other] ◀️ دورك: العب وحدة من { $cards }
    }
tricks-lead = ◀️ دورك: ابدأ بأي ورقة.
tricks-play-any = ◀️ دورك: ما عندك من النوع، العب أي ورقة.
tricks-you-played = لعبت { $card }
tricks-you-took = أكلت بـ { $card }
tricks-cards = العب ورقة
tricks-calls = جوابك
tricks-suit-S = سبيت
tricks-suit-H = هاص
tricks-suit-D = ديمن
tricks-suit-C = شيريا

## Pictures

tricks-picture-last = السابقة
tricks-picture-leads = أول ورقة
tricks-picture-takes = الأكلة هنا
tricks-alt-table = أربعة لاعبين والورق في الوسط.
tricks-alt-hand = الطاولة، وورقك: { $cards }
tricks-alt-result = آخر ورق في الجولة، ونقاط كل لاعب.

## Refusals

tricks-refused-not-held = ما عندك { $cards }.
tricks-refused-follow-suit = أول ورقة { $cards } وعندك { $suit }، لازم تلعب منه.
tricks-refused-call-first = اللعب ما بدأ. جاوب أول.
tricks-refused-calls-over = فات وقتها. العب ورقة.

## Hints

tricks-hint-card = 💡 العب { $card }. { $why }
tricks-hint-call = 💡 { $call }. { $why }
tricks-why-only = ما عندك غيرها تنلعب.
tricks-why-search = بحسبة الورق الباقي، ما فيه أحسن منها.
tricks-why-draws-trumps = باقي حكم عند غيرك، وهذي تسحبه.
tricks-why-top = ما عند أحد أكبر منها من نوعها.
tricks-why-partner-wins = الأكلة لشريكك إلى الحين.
tricks-why-cannot-win = ما عندك ورقة تنلعب وتاكل.
tricks-why-takes = ما بعدك أحد، وهذي تاكل.
tricks-why-trumps = ما عندك من النوع، وهالحكم يغلب اللي على الأرض.
tricks-why-beats = تغلب كل اللي على الأرض إلى الحين.
