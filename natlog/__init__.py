"""Natural-logic inference for English."""
