"""The baselines: bots with no game and no storage, written the usual way for their libraries.

Each makes as many calls for a press as Majlis did in the same run, with messages of the same
size. They read their server's address from the environment, and have no default for it.
"""
