"""Plays a turn by any ruleset, and works out who knows what. Pure: no file, clock or wording."""
