greeting =
    حيّاكم في المجلس! عندي الشايب وهاند وبرازيلية وغيرها.
    اختاروا لعبة، أو اكتبوا { $play }، وأفتح لكم طاولة.
choose-to-play = شنو نلعب؟
choose-to-rules = أعلّمك أي لعبة؟
choose-to-setup = أجهّز الطاولة لأي لعبة؟
choose-to-friends = تعزمهم على أي لعبة؟
choose-to-side = أي لعبة للطاولة الجانبية؟
choose-alone = اختر لعبة وأوزّع لك على طول مع الكمبيوتر.
label-setup = ⚙️ جهّز الطاولة
label-rules = 📖 علّمني
unknown-game = ما أعرف هذي اللعبة.
which-table = أي طاولة؟
which-table-leave = تطلع من أي طاولة؟
which-table-stop = توقّف أي طاولة؟

help-title = المجلس
help-how = افتح طاولة، اضغط «اجلس»، والعب بالأزرار. ورقك ما يشوفه غيرك. وإذا غابوا الربع، الكمبيوتر جاهز.
help-privacy = أحفظ اسمك وإعداداتك ونتايجك وآخر ألعابك، وما أحفظ شي من سوالفكم.

house-rules-here = قوانينكم هنا
label-details = 📖 التفاصيل والقوانين

settings-title = إعداداتك
settings-how = تمشي معاك لكل طاولة. ورقك ما يشوفه غيرك، في المجموعة أو في الخاص.
settings-chat = لغة المحادثة
settings-direct-0 = ورقي في المجموعة
settings-direct-1 = ورقي في الخاص
settings-pictures-0 = كتابة بس
settings-pictures-1 = صور
settings-tell_turns-0 = نبّهني إذا تأخرت
settings-tell_turns-1 = نبّهني كل دور
settings-tell_turns-never = لا تنبّهني

forget-question = أمسح اسمك وإعداداتك وسجلّك؟ بطلّعك من كل طاولاتك، وما فيها رجعة.
forget-done = تم. مسحت اسمك وإعداداتك وسجلّك.
forget-nearly = مسحت إعداداتك وسجلّك، وطلعت من طاولاتك. الباقي:
forget-left-game = اسمك أو رقمك مكتوب في قصّة ورق، ولعبتها للحين ماشية. بحذف اللعبة خلال ساعة من نهايتها.
forget-left-log = برنامج ثاني يقرأ بياناتي الحين، فباقي في ملفاتها نسخة قديمة من اسمك ورقمك. بمسحها أول ما يخلص.
forget-left-space = يمكن باقي نسخة قديمة من اسمك أو رقمك في مساحة فاضية من ملف بياناتي. بمسحها خلال يوم تقريبًا.
forget-unfinished = ما قدرت أكمّل حذف بياناتك. { $reason }
forget-kept = ما مسحت شي.
label-forget = إي، امسحها
label-keep = لا، خلّها

chat-code =
    أرسل هذا في المجموعة أو القناة الثانية، ولازم أكون فيها:
    { $command }
    يشتغل مرة وحدة خلال { $minutes ->
        [few] { $minutes } دقايق
       *[other] { $minutes } دقيقة
    }. وبيشوفون أساميكم ولعبكم.

stats-title = 📊 السجل
stats-none = ما خلصت ولا لعبة للحين.
stats-own = { $name }
stats-computers = { $name } ضد الكمبيوتر
stats-record = { $games ->
        [one] لعبة وحدة
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    } · فزت { $wins } · ورا بعض { $streak }
stats-month = هذا الشهر:
stats-all = من البداية:
stats-leader = { $place }. { $name } · التقييم { $rating } · الفوز { $wins } من { $games }
stats-page = { $number } من { $count }
label-earlier-page = ‹ السابق
label-next-page = التالي ›
