whisper-done = 👌 تم.
whisper-in-dm = 📬 ورقك في الرسائل الخاصة.
whisper-no-dm = تعذّر الإرسال على الخاص، لذلك ورقك هنا.
whisper-permission = لا يمكن فتح طاولة هنا حتى تمنحني إدارة الخادم صلاحية: { $names }
