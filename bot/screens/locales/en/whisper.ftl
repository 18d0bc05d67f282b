whisper-done = 👌 Done.
whisper-in-dm = 📬 Your panel is in our direct messages.
whisper-no-dm = I could not send you a direct message, so your panel is here.
whisper-permission = I cannot keep a table here. Ask an admin to allow me: { $names }
