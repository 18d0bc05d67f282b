language-name = العربية
on = نعم
off = لا

## Names

name-computer =
    { $number ->
        [1] نجم
        [2] صقر
        [3] برق
        [4] دانة
        [5] رعد
       *[6] لولو
    }
name-player = المقعد { $number }
name-unnamed = بلا اسم
name-stand-in = كمبيوتر مكان { $name }
level-easy = مبتدئ
level-normal = عادي
level-expert = خبير
team = الفريق { $number }

## The lobby

lobby-title = طاولة جديدة
lobby-how = زر «انضمام» للجلوس. وحين يكتمل الجمع فالبدء بيد { $host }.
lobby-how-rules = الضغط على القانون يغيّره، والقرار بيد { $host }.
lobby-too-few =
    تحتاج اللعبة إلى { $seats ->
        [two] مقعدين
       *[other] { $seats } مقاعد
    }: يمكن انتظار الأصحاب أو إضافة كمبيوتر.
lobby-mark-no-panel = 📭
lobby-no-panel = 📭 اضغط «اجلس» عشان ينفتح ورقك.
lobby-stopped = أُغلقت الطاولة قبل التوزيع.
lobby-expired = لم يبدأ اللعب، فأُغلقت الطاولة.
closed-title = مغلقة
evening-wins = 🏆 { $wins }
seal = 🔒 ختم الورق قبل التوزيع: { $hash }
alt-face-down = أوراق مقلوبة
panel-waiting = مقعدك محجوز. ورقك بيطلع هنا.
panel-host-waiting = الطاولة طاولتك. حين يكتمل الجمع: زر «بدء اللعب»، ثم يظهر ورقك هنا.
setting-clock =
    { $clock ->
        [fast] الوقت: سريع
        [off] الوقت: مفتوح
       *[normal] الوقت: عادي
    }
setting-hints = التلميحات
setting-pictures = الصور
linked-note = 🔗 الطاولة مشتركة مع محادثة أخرى: الأسماء واللعب أمام المحادثتين.

label-join = انضمام
label-leave = مغادرة
label-start = بدء اللعب
label-fewer-computers = حذف كمبيوتر
label-more-computers = إضافة كمبيوتر
label-teams = 👥 لعب بفريقين
label-house-rules = ⚙️ القوانين
label-done = ✓ تم
label-cut = ✂️ قطع
label-invite = 🔗 دعوة محادثة أخرى

## In play

board-no-panel = 📭 { $names }: لعرض الورق زر «ورقي».
panel-away = الكمبيوتر يحفظ مقعدك وورقك.
panel-timed-out = ⏱ انتهى وقتك فلعب الكمبيوتر عنك. وإن تكرر هذا بقي الكمبيوتر في مقعدك.
next-round-soon = الجولة التالية بعد لحظات…
paused = ⏸ استراحة. زر «متابعة» يعيد اللعب.
deserted = ⏸ غادر الجميع. زر «انضمام» خلال نصف ساعة يعيد اللعب.
absent = ⌛ ما زلنا في انتظار { $name }.
absent-secret = ⌛ ننتظر جواب واحد منكم.
stop-votes = 🛑 أصوات الإيقاف: { $votes } من { $needed }.
missing-permission = ⚠️ أحتاج إلى صلاحية «{ $permission }» في هذه المحادثة. بعد منحها: ⁦/table⁩
nudge-secret = 🔔 ننتظر جواب سري في { $game }. شوف ورقك.
nudge = 🔔 دورك في { $game }.

label-hint = 💡 تلميح
label-pause = ⏸ استراحة
label-resume = ▶️ متابعة
label-stop = 🛑 إيقاف
label-oust = 🤖 كمبيوتر بديل
label-come-back = العودة إلى مقعدي

## The end

finished-title = انتهت اللعبة
stopped-title = أُوقفت اللعبة
expired-title = أُغلقت قبل نهايتها
win = الفوز من نصيب { $names }!
team-win = الفوز لفريق { $names }!
shared-win = فوز مشترك بين { $names }!
standing = { $place }. { $name } · { $total }
evening = مرات الفوز في السهرة بعد { $games ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }: { $tally }
secret = 🔑 سرّ الورق: { $secret }
restored-lobby = ♻️ رجع البوت من نسخة احتياطية، فالختم جديد. قص الورق مرة ثانية لو تبي.
restored-round = ♻️ رجع البوت من نسخة احتياطية. النقاط مثل ما هي، ووزّعت هالجولة من جديد لأن ورقها يمكن انكشف.
check-restored = ♻️ بعد الرجوع من نسخة احتياطية، من الجولة { $number }:
check-round = الجولة { $number }
check-thrown-in = توزيعة ملغية
check-digest = 🧾 بصمة السجل: { $digest }
check-how = ✅ السرّ يطابق الختم، وكل الحركات صحيحة. للتحقق بنفسك: الأمر { $command } مع الملف.

label-rematch = 🔁 إعادة اللعب
label-check = 🔍 فحص التوزيع
label-more-rounds = الجولات التالية

## Answers to one person

joined = مقعدك محجوز.
joined-team = مقعدك في الفريق { $number }.
already-seated = لك مقعد على الطاولة.
welcome-back = عاد المقعد إليك.
left-lobby = تمت المغادرة.
left-game = طلعت، والكمبيوتر يلعب عنك. «اجلس» ترجّع مقعدك ما دام ما أخذه أحد.
cut-made = تم قطع الورق، وبه يتغير التوزيع.
stopped = أُوقفت الطاولة.
table-is-open = فيه طاولة مفتوحة هنا.

## Refusals

not-seated = ليس لك مقعد هنا. زر «انضمام» على الطاولة للجلوس.
not-your-turn = ليس دورك: الدور على { $name }.
not-your-turn-secret = مو دورك.
old-screen = هذا الزر من لحظة سابقة. لم يتغير شيء.
already-done = تم هذا من قبل.
unknown-button = لا أعرف هذا الزر. لم يتغير شيء.
unknown-table = لم تعد هذه الطاولة موجودة. لفتح غيرها: ⁦/play⁩
table-closed = أُغلقت هذه الطاولة. لفتح غيرها: ⁦/play⁩
table-unreadable = تعذّرت قراءة هذه الطاولة فوُضعت جانبًا. لفتح غيرها: ⁦/play⁩
no-table = لا توجد طاولة هنا. لفتح واحدة: ⁦/play⁩
use-in-chat = عندك أكثر من طاولة: اضغط «قص الورق» في اللي تقصدها.
already-started = بدأ اللعب.
not-started = لم يبدأ اللعب بعد.
round-over = انتهت هذه الجولة.
is-paused = اللعب في استراحة. زر «متابعة» أولًا.
seat-kept = الكمبيوتر يحفظ مقعدك. زر «انضمام» يعيده إليك.
host-only = هذا لمن عنده التاج 👑 فقط.
host-only-room = تغيير هذا للمحادثة لمن عنده التاج 👑 فقط. اختيارك الخاص في ⁦/settings⁩
table-full = الطاولة مكتملة.
no-free-seat = كل المقاعد لأصحابها. موعدنا اللعبة القادمة.
no-teams = اللعب على هذه الطاولة فردي الآن.
team-full = هذا الفريق مكتمل.
too-many-pauses = كثرت الاستراحات في هذا الدور. يلزم لعبه أولًا.
unlinked = غادرت هذه المحادثة الطاولة المشتركة.
hints-off = لا تلميحات على هذه الطاولة.
no-hint = ما قدرت أطلّع تلميح الحين. جرّب مرة ثانية.
may-not-stop = إيقاف الطاولة لمن عنده التاج 👑، أو لإدارة المحادثة، أو لأغلب الجالسين.
rematch-players-only = إعادة اللعب لأهل هذه الطاولة فقط. لفتح طاولة: ⁦/play⁩
check-after-game = فحص التوزيع بعد انتهاء اللعبة.
check-just-sent = نُشر التوزيع في هذه المحادثة قبل قليل.
cut-too-long = أقصى عدد لحروف القطع: { $most }.
anonymous = لا أعرف مصدر الرسالة المجهولة. الأزرار تفي بالغرض.
too-many-tables = طاولاتك كثيرة. يلزم إنهاء إحداها أو إيقافها أولًا.
majlis-full = كل الطاولات مشغولة. يمكن إعادة المحاولة بعد دقائق.
too-fast = على مهلك! لحظة من فضلك.
too-long = النص طويل. أقصى عدد للحروف: { $most }.
not-saved = ما قدرت أحفظ، فما تغيّر شي. { $reason }
database-locked = برنامج ثاني قافل بيانات البوت. جرّب بعد شوي.
database-full = قرص البوت ممتلئ. بلّغ اللي يشغّله.
database-read-only = بيانات البوت للقراءة فقط. بلّغ اللي يشغّله.
database-disk = قرص البوت فيه عطل. بلّغ اللي يشغّله.
database-damaged = بيانات البوت تالفة، والبوت بيوقف. بلّغ اللي يشغّله.
database-other = قاعدة بيانات البوت رفضت الطلب. جرّب مرة ثانية.
went-wrong = حدث خطأ عندي. يمكن إعادة المحاولة.
link-in-group = مكان هذا الأمر المجموعة أو القناة التي ستشارك الطاولة.
link-needs-code = يُكتب الرمز بعد الأمر، ومصدره زر «دعوة محادثة أخرى» في المحادثة الأولى.
link-has-table = لهذه المحادثة طاولتها. يلزم إنهاؤها أو إيقافها أولًا: ⁦/stop⁩
link-wrong = الرمز خاطئ أو مستعمل أو منتهٍ. يلزم رمز جديد.
link-too-many = رموز خاطئة كثيرة. يمكن إعادة المحاولة بعد دقائق.
link-full = أقصى عدد لمحادثات الطاولة الواحدة: { $most }.
host-only-for-now = هذا لصاحب التاج 👑. وإذا غاب 3 دقائق يصير لك.
not-seated-full = ما لك مقعد هنا والطاولة مليانة. افتح غيرها: ⁦/play⁩
joined-late = صار لك مقعد. اللعبة بدأت قبلك، فما تنحسب في سجلّك.
panel-late = دخلت بعد التوزيع، فهذي اللعبة ما تنحسب في سجلّك.
asked-host = طلبت لك المقعد الفاضي من صاحب التاج 👑. هذي اللعبة ما تنحسب في سجلّك.
seat-taken-over = مقعدك أخذه غيرك. نشوفك في اللعبة الجاية.
applicant = 🙋 طلب للمقعد { $seat } من { $name }.
label-admit = ✓ حيّاك
label-turn-down = ✗ لا
stop-votes-soon = 🛑 أصوات الإيقاف: { $votes } من { $needed }. إذا ما كمّل أحد، توقف الطاولة بعد دقيقتين.
stop-question = ما عرفتك، واللي يوقف اللعبة وهو متأخر تنحسب عليه. اضغط عشان توقفها.
rematch-call = 🔁 لعبة { $game } ثانية؟ اضغطوا «اجلس».
lobby-mark-called = ⏳
panel-stopped = 💤 وقف التحديث مع كل رمية.
label-refresh = 🔄 حدّث
label-players = 👥 المقاعد
label-tell-1 = 🔔 دايمًا
label-tell-never = 🔕 لا تنبّهني
tell-turns-1 = بنبّهك أول كل دور. غيّرها من ⁦/settings⁩
tell-turns-never = ما بنبّهك بعد اليوم. غيّرها من ⁦/settings⁩
not-your-nudge = هذا لصاحب الدور. اختيارك في ⁦/settings⁩
seconds = { $count } ث
own-table-is-open = عندك لعبة ماشية هنا. وقّفها بـ ⁦/stop⁩، أو اعزم ربعك على طاولة ثانية بـ ⁦/invite⁩
label-undo = ↶ تراجع
undone = رجع ورقك ليدك.
