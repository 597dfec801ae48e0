"""The Klondike solver."""
