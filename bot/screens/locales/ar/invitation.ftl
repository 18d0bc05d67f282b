label-friends = 💌 اعزم ربعك
label-share = 📤 أرسل الدعوة
label-withdraw = 🚫 سكّر الرابط
label-new-link = 💌 رابط جديد
label-remove = ✗ طلّع { $name }
label-show-table = ورّني الطاولة
lobby-guest = مقعدك محجوز، والبداية عند { $host }.

invitation-title = دعوة لك
invitation-link = 💌 أرسل هذا الرابط لربعك. يشتغل لين تبدأ اللعبة، وحدّه 7 أيام:
invitation-code = 💌 ربعك في ديسكورد يرسلون لي { $command } في الخاص، ولازم يجمعنا سيرفر.
invitation-none = ما فيه رابط الحين. تلقى رابط جديد في «المقاعد».
invitation-joined = 🙋 وصلك ضيف على طاولة { $game }.
guest-removed = ما عاد لك مقعد على طاولة { $game }: صاحبها طلّعك.
invitation-in-chat = 💌 طاولتك ورابطها عندك في الخاص.
link-withdrawn = سكّرت الرابط.

invitation-in-private = هذا رمز لعبة في الخاص: أرسله لي هناك.
invitation-mangled = الدعوة ناقصة. اطلبها مرة ثانية، أو افتح لعبة لك.
invitation-lapsed = الدعوة انتهت أو انسحبت. اطلب غيرها، أو افتح لعبة لك.
invitation-started = اللعبة بدأت قبلك. نفتح لك لعبة؟
invitation-full = الطاولة مليانة. نفتح لك لعبة؟
invitation-removed = ما عاد لك مقعد على هذي الطاولة. نفتح لك لعبة؟
too-many-extra-tables = فتحت طاولات واجد. جرّب بعد كم دقيقة.

## Side tables

label-side = افتح طاولة جانبية
side-title = طاولة جانبية
side-offer = فيه طاولة مفتوحة هنا. نفتح طاولة جانبية؟ تدخلونها من هنا وتلعبون معي في الخاص، والنتيجة ترجع هنا.
side-offer-threads = أو اكتب ⁦/play⁩ في موضوع أو ثريد، ولكل واحد طاولته.
side-how = 💬 اللعب في الخاص.
side-playing = 💬 يلعبون في الخاص، والنتيجة بتوصلكم هنا.
too-many-side-tables = حدّ المحادثة { $most } طاولات جانبية. انتظر لين تخلص وحدة.
