"""One package for each place where Majlis is played."""
