"""Cards, ranking, betting, pots and the runner that plays a game's script. No I/O, no clock."""
