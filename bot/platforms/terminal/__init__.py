"""A table in the terminal, against computers."""
