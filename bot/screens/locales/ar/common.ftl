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
command-link = ادخل طاولة برمزها
command-forget = حذف اسمك وإحصاءاتك
argument-game = أي لعبة
argument-words = أي كلمات
argument-code = الرمز اللي وصلك

label-my-hand = ورقي
label-open-private = فتح المحادثة الخاصة
command-invite = اعزم أي أحد برابط
