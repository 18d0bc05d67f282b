"""What people are shown, as data that names no platform."""
