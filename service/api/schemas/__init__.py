"""Marshmallow schemas: they validate requests, and describe replies in the spec."""
