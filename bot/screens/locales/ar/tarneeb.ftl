tarneeb-name = طرنيب
tarneeb-pitch = اطلب، اختر الحكم، واجمع الأكلات مع شريكك. 4 لاعبين.
tarneeb-first-time = شريكك قدامك. الطلب هو كم أكلة بتاخذون مع بعض.
tarneeb-feat =
    { $best ->
        [0] ما فيه طلب ناجح للحين
       *[other] أعلى طلب ناجح: { $best }
    }

## House rules

tarneeb-preset-quick = لعبة سريعة
tarneeb-rule-target = الهدف
tarneeb-rule-length = الطول
tarneeb-rule-length-full = كاملة
tarneeb-rule-length-short = 3 جولات
tarneeb-rule-dealer_must_bid = الموزّع يطلب بعد 3 باس

## The table

tarneeb-bidding = الطلب
tarneeb-trumps = الحكم
tarneeb-pass = باس
tarneeb-bid = طلب { $bid }
tarneeb-contract = طلب { $name }: { $bid } · الحكم { $suit } · أكلات الفريق { $tricks }
tarneeb-named = طلب { $name }: { $bid }، والحكم { $suit }
tarneeb-picture-contract = { $tricks } من { $bid }
tarneeb-ask-bid = ◀️ دورك: اطلب، أو باس بلا رجعة.
tarneeb-ask-forced = ◀️ دورك: التوزيع لك، ولازم تطلب.
tarneeb-ask-trumps = ◀️ الطلب لك: اختر الحكم.
tarneeb-made = ✅ طلب { $name } { $bid } على { $suit }، والفريق أكل { $tricks }.
tarneeb-failed = ❌ طلب { $name } { $bid } على { $suit }، والفريق أكل { $tricks } بس.
tarneeb-kaboot = 🎉 كبوت! طلب { $name } { $bid } على { $suit }، والفريق أكل الكل.

## Refusals

tarneeb-refused-bid-higher = الطلب وصل { $number }. اطلب أكثر، أو باس.
tarneeb-refused-bid-first = الحكم بعد ما يخلص الطلب.
tarneeb-refused-must-bid = الثلاثة قالوا باس والتوزيع لك، فلازم تطلب.
tarneeb-refused-name-trumps = الطلب خلص وصار لك. اختر الحكم.

## Hints

tarneeb-why-bid = أطول نوع عندك فيه { $longest }، والإكك والشيّاب { $high }. هذا أحسن طلب.
tarneeb-why-pass = أطول نوع عندك فيه { $longest }، والإكك والشيّاب { $high }. ما فيه طلب أحسن من الباس.
tarneeb-why-trumps = عندك منه { $count }، وما فيه نوع أحسن منه.

## The rules

tarneeb-lesson =
    فريقين، شريكك قدامك، ولكل واحد 13 ورقة.

    • اطلب كم أكلة بياخذ فريقك، من 7 إلى 13، أو قل باس. صاحب أعلى طلب يختار الحكم (الطرنيب) ويبدأ.
    • في كل أكلة تلعب ورقة، من نوع أول ورقة إذا عندك. ياكل أكبر حكم، وإلا أكبر ورقة من النوع. واللي ياكل يبدأ.
    • جبت طلبك؟ لفريقك عدد أكلاته. ما جبته؟ ينخصم الطلب، ويسجّل الخصم أكلاته.

    يفوز أول فريق يوصل الهدف، وهو عادةً 31.
tarneeb-alt-lesson = الحكم هاص. أول ورقة شايب السبيت، و3 الهاص تغلب حتى إكة السبيت.
tarneeb-details =
    • طلبك لازم يزيد على اللي قبله، حتى لو لشريكك. والباس بلا رجعة.
    • إذا الأربعة قالوا باس، يوزّع نفس الموزّع. وبعد مرتين ورا بعض لازم يطلب.
    • الإكة أكبر ورقة. مو لازم تقطع ولا تاكل.
    • كل الأكلات بطلب أقل من 13 كبوت: لكم 16.
    • طلب 13 يجيب 26. وإذا ما نجح ينخصم 16، وللخصم ضعف أكلاته.
    • ما يبيّن إلا آخر أكلة. والأكلة 13 تلعبها الطاولة.
    • بعد 40 جولة، أو 3 في اللعبة السريعة، يفوز الأعلى.
