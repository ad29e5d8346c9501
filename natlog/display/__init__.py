"""Results and marked sentences for people to read: `text` for terminals, `html` for browsers."""
