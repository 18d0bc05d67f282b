"""`make demo`: an evening of each game on the stand-in platforms, as one offline page."""
