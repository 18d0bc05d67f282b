"""Keeps every message up to date, within what its chat allows."""
