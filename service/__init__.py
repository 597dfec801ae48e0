"""A REST service for solitaire games."""

__version__ = "1.2.0"
