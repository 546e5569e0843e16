"""Slash commands, buttons and messages. No rules of any game, and no SQL."""
