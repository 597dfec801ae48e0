"""The Sleeping Jacks solver."""
