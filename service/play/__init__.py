"""Use cases. Each opens its own transaction and knows nothing of HTTP."""
