language-name = العربية
on = نعم
off = لا
seconds = { $count } ث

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
lobby-how = اضغط «اجلس». وإذا اكتملتوا، البداية عند { $host }.
lobby-how-full = اكتملت الطاولة، والبداية عند { $host }.
lobby-how-rules = اضغط القانون يتغيّر. والقرار عند { $host }.
lobby-too-few =
    اللعبة تبي { $seats ->
        [two] لاعبين اثنين
       *[other] { $seats } لاعبين
    }: انتظر ربعك أو زيد كمبيوتر.
lobby-mark-no-panel = 📭
lobby-mark-called = ⏳
lobby-no-panel = 📭 اضغط «اجلس» عشان ينفتح ورقك.
lobby-called = ⏳ مقعدك محجوز كم دقيقة. اضغط «اجلس» عشان تلعب.
lobby-stopped = تسكّرت الطاولة قبل التوزيع.
lobby-expired = ما أحد بدأ اللعب، فسكّرت الطاولة.
closed-title = تسكّرت
evening-wins = 🏆 { $wins }
seal = 🔒 ختم الورق قبل التوزيع: { $hash }
alt-face-down = أوراق مقلوبة
panel-waiting = مقعدك محجوز. ورقك بيطلع هنا.
panel-host-waiting = الطاولة طاولتك. إذا اكتملتوا اضغط «وزّع»، وورقك بيطلع هنا.
setting-clock =
    { $clock ->
        [fast] الوقت: سريع
        [off] الوقت: مفتوح
       *[normal] الوقت: عادي
    }
setting-hints = التلميحات
setting-pictures = الصور
linked-note = 🔗 معاكم محادثة ثانية على هذي الطاولة، ويشوفون أساميكم ولعبكم.

label-join = اجلس
label-leave = اطلع
label-start = وزّع
label-players = 👥 المقاعد
label-fewer-computers = شيل كمبيوتر
label-more-computers = زيد كمبيوتر
label-teams = 👥 نلعب فريقين
label-house-rules = ⚙️ القوانين
label-done = ✓ خلاص
label-cut = ✂️ قص الورق
label-invite = 🔗 اعزم محادثة ثانية

## In play

board-no-panel = 📭 { $names }: الورق في زر «ورقي».
panel-away = الكمبيوتر ماسك مقعدك وورقك.
panel-late = دخلت بعد التوزيع، فهذي اللعبة ما تنحسب في سجلّك.
panel-stopped = 💤 وقف التحديث مع كل رمية.
panel-timed-out = ⏱ خلص وقتك ولعب الكمبيوتر عنك. لو تكررت ياخذ مقعدك لين رجعتك.
next-round-soon = الجولة الجاية بعد شوي…
paused = ⏸ استراحة. إذا جهزتوا اضغطوا «نكمّل».
deserted = ⏸ الكل راح. اضغطوا «اجلس» خلال نص ساعة ونكمّل.
absent = ⌛ ننتظر { $name }.
absent-secret = ⌛ ننتظر جواب واحد منكم.
applicant = 🙋 طلب للمقعد { $seat } من { $name }.
stop-votes = 🛑 يبون يوقفون: { $votes } من { $needed }. والتصويت بـ ⁦/stop⁩.
stops-in-days = إذا مرّ يومين وما لعب أحد، أوقف الطاولة.
stops-in-minutes = إذا ما كمّل أحد، أوقف الطاولة بعد دقيقتين.
stop-question = ما عرفتك، واللي يوقف اللعبة وهو متأخر تنحسب عليه. اضغط عشان توقفها.
missing-permission = ⚠️ أحتاج صلاحية «{ $permission }» هنا. عطوني إياها واكتبوا ⁦/table⁩
nudge = 🔔 دورك في { $game }.
nudge-secret = 🔔 ننتظر جواب سري في { $game }. شوف ورقك.

label-hint = 💡 ساعدني
label-undo = ↶ تراجع
label-refresh = 🔄 حدّث
label-pause = ⏸ استراحة
label-resume = ▶️ نكمّل
label-stop = 🛑 وقّف
label-oust = 🤖 حط كمبيوتر
label-come-back = رجّع مقعدي
label-admit = ✓ حيّاك
label-turn-down = ✗ لا
label-tell-1 = 🔔 دايمًا
label-tell-never = 🔕 لا تنبّهني

## The end

finished-title = خلصت اللعبة
stopped-title = وقفت اللعبة
expired-title = تسكّرت قبل تخلص
stopped-by = وقفت اللعبة بطلب من { $name }.
win = مبروك يا { $names }!
team-win = فاز فريق { $names }!
shared-win = تعادل! مبروك يا { $names }!
standing = { $place }. { $name } · { $total }
evening = فوز السهرة بعد { $games ->
        [one] لعبة وحدة
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }: { $tally }
rematch-call = 🔁 لعبة { $game } ثانية؟ اضغطوا «اجلس».
secret = 🔑 سرّ الورق: { $secret }
restored-lobby = ♻️ رجع البوت من نسخة احتياطية، فالختم جديد. قص الورق مرة ثانية لو تبي.
restored-round = ♻️ رجع البوت من نسخة احتياطية. النقاط مثل ما هي، ووزّعت هالجولة من جديد لأن ورقها يمكن انكشف.
check-restored = ♻️ بعد الرجوع من نسخة احتياطية، من الجولة { $number }:
check-round = الجولة { $number }
check-thrown-in = توزيعة ملغية
check-digest = 🧾 بصمة السجل: { $digest }
check-how = ✅ السرّ يطابق الختم، وكل الرميات صح. وتقدر تتأكد بنفسك: شغّل { $command } على الملف.

label-rematch = 🔁 لعبة ثانية
label-check = 🔍 افحص التوزيع
label-more-rounds = باقي الجولات

## Answers to one person

joined = حيّاك، مقعدك محجوز.
joined-team = حيّاك في الفريق { $number }.
joined-late = صار لك مقعد. اللعبة بدأت قبلك، فما تنحسب في سجلّك.
asked-host = طلبت لك المقعد الفاضي من صاحب التاج 👑. هذي اللعبة ما تنحسب في سجلّك.
already-seated = مقعدك محجوز من قبل.
welcome-back = هلا بك، رجع لك مقعدك.
left-lobby = طلعت من الطاولة.
left-game = طلعت، والكمبيوتر يلعب عنك. تقدر ترجع لمقعدك ما دام ما أخذه أحد.
cut-made = قصّيت الورق، فتغيّر التوزيع.
undone = رجع ورقك ليدك.
tell-turns-1 = بنبّهك أول كل دور. غيّرها من ⁦/settings⁩
tell-turns-never = ما بنبّهك بعد اليوم. غيّرها من ⁦/settings⁩
stopped = وقفت الطاولة.
table-is-open = فيه طاولة مفتوحة هنا.
own-table-is-open =
    عندك لعبة ماشية هنا. وقّفها بـ ⁦/stop⁩ وافتح غيرها.
    أو اعزم ربعك على طاولة ثانية بـ ⁦/invite⁩

## Refusals

not-seated = ما لك مقعد هنا. اضغط «اجلس» على الطاولة.
not-seated-private = ما لك مقعد على هذي الطاولة. اطلب رابطها، أو افتح طاولتك: ⁦/invite⁩
not-seated-full = ما لك مقعد هنا والطاولة مليانة. افتح غيرها: ⁦/play⁩
not-your-turn = مو دورك، الدور على { $name }.
not-your-turn-secret = مو دورك.
not-your-nudge = هذا لصاحب الدور. اختيارك في ⁦/settings⁩
old-screen = هذا زر قديم، وما تغيّر شي.
already-done = وصلتني من قبل.
unknown-button = ما عرفت هذا الزر، وما تغيّر شي.
unknown-table = هذي الطاولة راحت. افتح غيرها: ⁦/play⁩
table-closed = هذي الطاولة تسكّرت. افتح غيرها: ⁦/play⁩
table-unreadable = ما قدرت أقرأ هذي الطاولة، فحطيتها على جنب. افتح غيرها: ⁦/play⁩
no-table = ما فيه طاولة هنا. افتح وحدة: ⁦/play⁩
use-in-chat = عندك أكثر من طاولة: اضغط «قص الورق» في اللي تقصدها.
already-started = اللعبة بدأت.
not-started = ما وزّعنا للحين.
round-over = هذي الجولة خلصت.
is-paused = إحنا في استراحة. اضغط «نكمّل» أول.
seat-kept = الكمبيوتر ماسك مقعدك. اضغط «رجّع مقعدي» عند ورقك.
seat-in-play = الكمبيوتر يلعب هذا الدور عنك. اضغط مرة ثانية بعد شوي.
seat-taken-over = مقعدك أخذه غيرك. نشوفك في اللعبة الجاية.
host-only = هذا لصاحب التاج 👑 بس.
host-only-for-now = هذا لصاحب التاج 👑. وإذا غاب { $kind ->
        [invited] يوم
       *[other] 3 دقايق
    } يصير لك.
host-only-room = ما يغيّر هذا للكل إلا صاحب التاج 👑. غيّره لنفسك من ⁦/settings⁩
table-full = الطاولة مليانة.
no-free-seat = كل مقعد له صاحب. نشوفك في اللعبة الجاية.
no-teams = اللعب هنا فردي الحين.
team-full = هذا الفريق مليان.
too-many-pauses = استرحنا واجد في هذا الدور. العبوه أول.
unlinked = هذي المحادثة طلعت من الطاولة المشتركة.
hints-off = ما فيه تلميحات على هذي الطاولة.
no-hint = ما قدرت أطلّع تلميح الحين. جرّب مرة ثانية.
may-not-stop = ما يوقف الطاولة إلا صاحب التاج 👑 أو الأدمن أو أغلب اللاعبين.
rematch-players-only = اللعبة الثانية لأهل هذي الطاولة. افتح طاولتك: ⁦/play⁩
check-after-game = افحص التوزيع بعد ما تخلص اللعبة.
check-just-sent = توّي أرسلت التوزيع هنا.
cut-too-long = القصّة طويلة. حدّ حروفها { $most }.
anonymous = ما أعرفك واسمك مخفي. استخدم الأزرار.
too-many-tables = طاولاتك واجد. خلّص وحدة أو وقّفها أول.
majlis-full = كل الطاولات مشغولة. جرّب بعد كم دقيقة.
too-fast = على هونك! لحظة بس.
too-long = كلامك طويل. حدّ حروفه { $most }.
not-saved = ما قدرت أحفظ، فما تغيّر شي. { $reason }
database-locked = برنامج ثاني قافل بيانات البوت. جرّب بعد شوي.
database-full = قرص البوت ممتلئ. بلّغ اللي يشغّله.
database-read-only = بيانات البوت للقراءة فقط. بلّغ اللي يشغّله.
database-disk = قرص البوت فيه عطل. بلّغ اللي يشغّله.
database-damaged = بيانات البوت تالفة، والبوت بيوقف. بلّغ اللي يشغّله.
database-other = قاعدة بيانات البوت رفضت الطلب. جرّب مرة ثانية.
went-wrong = صار خطأ عندي. جرّب مرة ثانية.
link-in-group = اكتب هذا الأمر في المجموعة أو القناة اللي بتشارككم الطاولة.
link-needs-code = اكتب الرمز بعد الأمر. تلقاه عند صاحب الطاولة.
link-has-table = عندكم طاولة هنا. خلّصوها أو وقّفوها أول: ⁦/stop⁩
link-wrong = الرمز غلط أو مستعمل أو انتهى. اطلب رمز جديد.
link-too-many = جرّبت رموز غلط واجد. انتظر كم دقيقة.
link-full = الطاولة ما تشيل أكثر من { $most } محادثات.
