"""A REST service for Klondike and Sleeping Jacks."""

__version__ = "1.1.0"
