"""Card art, colours and the rule card of each game."""
