"""Natural deduction over readings, for what an edit chain cannot reach.

The hypothesis is proved by refuting its negation, and disproved by refuting it.
"""

from natlog.inference.deduction.prover import Deduction, deduce

__all__ = ["Deduction", "deduce"]
