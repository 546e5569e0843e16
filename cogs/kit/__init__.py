"""The plumbing between discord.py and the rest: screens out, clicks in."""
