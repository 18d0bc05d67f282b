terminal-you = ضيف
terminal-prompt = رقم الخيار أو ورقة مثل 7H ثم Enter. زر Enter وحده يعرض الطاولة، و ⁦/rules⁩ للشرح، و q للخروج.
terminal-unknown = ليس هذا من الخيارات الآن. المطلوب في دورك الرقم الذي بين القوسين.
terminal-playing-out = انتهى الإدخال، فيكمل الكمبيوتر اللعب في مقعدك.
