"""The screens, and the parts of screens, that every game shares."""
