list-comma = ،{" "}
list-and = { $first } و{ $last }

picture-you = أنت
picture-your-turn = دورك

command-play = افتح طاولة ورق
command-hand = شوف ورقك، وما يشوفه غيرك
command-invite = اعزم أي أحد برابط
command-table = نزّل الطاولة آخر المحادثة
command-leave = اطلع، والكمبيوتر يمسك مقعدك
command-stop = وقّف هذي الطاولة
command-rules = تعلّم لعبة في دقيقة
command-stats = سجلّك وترتيبكم هنا
command-settings = لغتك ومكان ورقك والتنبيهات
command-help = شلون تلعب في المجلس
command-cut = قص الورق بكلمات من عندك
command-link = ادخل طاولة برمزها
command-forget = امسح اسمك وسجلّك
argument-game = أي لعبة
argument-words = أي كلمات
argument-code = الرمز اللي وصلك

label-my-hand = ورقي
label-open-private = كلّمني في الخاص
