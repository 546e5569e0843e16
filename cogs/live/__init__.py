"""Keeping each table's messages equal to its latest state, whatever Discord does."""
