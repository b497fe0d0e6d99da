"""What every ruleset shares. Nothing here reads a file or a clock, or holds wording."""
