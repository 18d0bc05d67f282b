"""Each game's own screens, in a package that exports PRESENTER."""
