"""Two trees as one set of edits that can be applied in any order."""

from natlog.alignment.aligner import align
from natlog.alignment.changes import Alignment, Change

__all__ = ["Alignment", "Change", "align"]
