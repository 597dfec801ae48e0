"""Sleeping Jacks."""
