greeting =
    حيّاكم في المجلس! عندي الشايب وهاند وبرازيلية.
    لفتح طاولة: زر اللعبة، أو الأمر { $play }.
choose-to-play = ماذا نلعب؟
choose-to-rules = أي لعبة أشرح؟
unknown-game = لا أعرف هذه اللعبة.
which-table = أي طاولة؟

help-title = المجلس
help-how = فتح طاولة، ثم «انضمام»، واللعب كله بالأزرار. ورقك لا يراه غيرك، والكمبيوتر جاهز إن غاب الأصحاب.
help-privacy = أحفظ اسمك وإعداداتك ونتائجك وآخر ألعابك، ولا أحفظ شيئًا من كلامكم.

house-rules-here = القوانين المعتمدة هنا
label-details = 📖 التفاصيل والقوانين

settings-title = إعداداتك
settings-how = ترافقك إلى كل طاولة. ورقك لا يراه غيرك، في المجموعة أو في الخاص.
settings-chat = لغة المحادثة
settings-direct-0 = ورقي في المجموعة
settings-direct-1 = ورقي في الخاص
settings-pictures-0 = نص فقط
settings-pictures-1 = صور
settings-tell_turns-0 = تنبيه عند التأخر
settings-tell_turns-1 = تنبيه في كل دور
settings-tell_turns-never = لا تنبّهني

forget-question = حذف اسمك وإعداداتك وإحصاءاتك؟ يعني هذا مغادرة كل طاولاتك، ولا رجعة فيه.
forget-done = تم. حُذف اسمك وإعداداتك وإحصاءاتك.
forget-nearly = حذفت إعداداتك وإحصاءاتك، وطلعت من طاولاتك. الباقي:
forget-left-game = في لعبة ما خلصت فيها اسمك أو رقمك، في قصّة توزّع منها الورق. بحذف اللعبة خلال ساعة من نهايتها.
forget-left-log = برنامج ثاني يقرأ بياناتي الحين، فباقي في ملفاتها نسخة قديمة من اسمك ورقمك. بمسحها أول ما يخلص.
forget-left-space = يمكن باقي نسخة قديمة من اسمك أو رقمك في مساحة فاضية من ملف بياناتي. بمسحها خلال يوم تقريبًا.
forget-unfinished = ما قدرت أكمّل حذف بياناتك. { $reason }
forget-kept = لم يُحذف شيء.
label-forget = نعم، حذف بياناتي
label-keep = لا، إلغاء

chat-code =
    يُرسل هذا في المجموعة أو القناة الأخرى، بشرط أن أكون فيها:
    { $command }
    يصلح مرة واحدة خلال { $minutes ->
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }. تظهر الأسماء واللعب في المحادثتين.

stats-title = 📊 الإحصاءات
stats-none = لم تكتمل أي لعبة هنا بعد.
stats-own = { $name }
stats-computers = { $name } ضد الكمبيوتر
stats-record = { $games ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    } · الفوز: { $wins } · على التوالي: { $streak }
stats-month = هذا الشهر:
stats-all = منذ البداية:
stats-leader = { $place }. { $name } · التقييم { $rating } · الفوز { $wins } من { $games }
choose-to-setup = أجهّز الطاولة لأي لعبة؟
choose-to-friends = تعزمهم على أي لعبة؟
choose-to-side = أي لعبة للطاولة الجانبية؟
choose-alone = اختر لعبة وأوزّع لك على طول مع الكمبيوتر.
label-setup = ⚙️ جهّز الطاولة
label-rules = 📖 علّمني
which-table-leave = تطلع من أي طاولة؟
which-table-stop = توقّف أي طاولة؟
stats-page = { $number } من { $count }
label-earlier-page = ‹ السابق
label-next-page = التالي ›
