"""The screens that the trick games share. Their words are in locales/*/tricks.ftl."""
