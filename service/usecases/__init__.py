"""Use cases, by the thing that they act on. Each owns its transactions, and knows no HTTP."""
