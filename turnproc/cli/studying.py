"""The commands that explain things: odds, explain, verify."""
