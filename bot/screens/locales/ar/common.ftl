list-comma = ،{" "}
list-and = { $first } و{ $last }

picture-you = أنت
picture-your-turn = دورك

command-play = فتح طاولة ورق
command-hand = عرض ورقك لك فقط
command-table = إنزال الطاولة إلى آخر المحادثة
command-leave = مغادرة الطاولة، ويحفظ الكمبيوتر مقعدك
command-stop = إيقاف هذه الطاولة
command-rules = شرح اللعبة في دقيقة
command-stats = سجلّك وترتيب هذه المحادثة
command-settings = لغتك ومكان ورقك والتنبيهات
command-help = طريقة استخدام المجلس
command-cut = قطع الورق بكلمات من عندك
command-link = الانضمام إلى طاولة محادثة أخرى برمزها
command-forget = حذف اسمك وإحصاءاتك
argument-game = أي لعبة
argument-words = أي كلمات
argument-code = رمز الدعوة من المحادثة الأخرى

label-my-hand = ورقي
label-open-private = فتح المحادثة الخاصة
