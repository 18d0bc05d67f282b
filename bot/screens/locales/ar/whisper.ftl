whisper-done = 👌 تم.
whisper-in-dm = 📬 أوراقك في الرسائل الخاصة.
whisper-no-dm = تعذّر الإرسال على الخاص، لذلك أوراقك هنا.
whisper-permission = لا يمكن فتح طاولة هنا. على المشرف منحي صلاحية: { $names }
