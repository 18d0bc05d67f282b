terminal-you = ضيف
terminal-prompt = اكتب رقم الخيار أو ورقة مثل 7H واضغط Enter. تشوف الطاولة بـ Enter بروحه، والشرح بـ ⁦/rules⁩، وتطلع بـ q.
terminal-unknown = هذا مو من الخيارات الحين. في دورك اكتب الرقم اللي بين القوسين.
terminal-alone = ما أحد يقدر يدخل معاك هنا. عشان تلعب مع ربعك شوف ⁦docs/hosting.md⁩
terminal-playing-out = خلص الإدخال، والكمبيوتر بيكمّل عنك.
