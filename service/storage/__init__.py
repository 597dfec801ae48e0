"""Tables, connections and queries. Nothing here knows the rules."""
