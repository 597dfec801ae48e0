"""Fair hints. Everything here starts from tables, which have no room for an unseen card."""
