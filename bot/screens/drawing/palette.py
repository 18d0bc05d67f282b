"""The table's colours."""

INK = "#1b1d26"
RED = "#cc1626"
NAVY = "#1f3a73"
MAROON = "#7d1733"
PURPLE = "#7430b8"
SKY = "#1673d6"
GOLD = "#f2c14e"
OLD_GOLD = "#cf9a48"
BRONZE = "#a8741a"
SILVER = "#cfd8dc"
WHITE = "#ffffff"
PAPER = "#fffdf7"
DIMMED = "#a3a79f"
SAND = "#f6e2b3"

FELT_LIGHT = "#1c7d57"
FELT_DARK = "#0c4a34"
TRAY = "#0d4832"
TRAY_EDGE = "#3b8a68"
PLATE = "#07301f"
SHELF = "#3a2417"
SHELF_EDGE = "#6b4526"
CHALK = "#7fb79c"

# In the order of bot.screens.presenter.SEAT_COLOURS.
SEATS = ("#e5393b", "#2f86eb", "#5cbf3f", "#fdd23a", "#a45bdc", "#f78c1f")
