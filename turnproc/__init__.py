"""A turn processor for play-by-post forum games."""

__version__ = "0.1.0"
