"""The screens that the games which lay melds on the table share."""
