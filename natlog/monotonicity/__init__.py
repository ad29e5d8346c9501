"""Operators, their scopes and projectivity."""
