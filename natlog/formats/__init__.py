"""Files of problems: JSON Lines, CSV, TSV, FraCaS XML and RTE XML, told apart by content."""

from natlog.formats.files import Dataset, load, read
from natlog.formats.labels import Gold
from natlog.formats.records import LabelledProblem

__all__ = ["Dataset", "Gold", "LabelledProblem", "load", "read"]
