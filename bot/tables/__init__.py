"""Tables: who sits where, whose request counts, and when the clock acts."""
