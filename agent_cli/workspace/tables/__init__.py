"""Files as SQL tables."""
