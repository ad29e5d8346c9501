"""Numbers, units and dates as exact values."""
