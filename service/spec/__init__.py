"""Generates `openapi.yaml` from the routes, their schemas and recorded calls."""
