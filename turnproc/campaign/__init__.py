"""What the commands and the desk do to a game: the same functions serve both."""
