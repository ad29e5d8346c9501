"""Relations, join, projectivity and formulas. Imports nothing else of natlog."""
