"""A REST service for solitaire games."""

__version__ = "2.0.0"
