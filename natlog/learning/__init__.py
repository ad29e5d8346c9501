"""Learning downward-entailing operators from the polarity items in a corpus (Morales).

corpora -> items -> contexts  -> scorers, vectors     the paper's nine methods
                 -> governors -> attribution          ours, which also learns the frame
`survey` makes the one pass over the text, `discovery` ranks, and `review` writes a lexicon file.
"""

from natlog.learning.attribution import Candidate
from natlog.learning.contexts import ContextKind
from natlog.learning.discovery import Scorer, learn_operators
from natlog.learning.review import review_file

__all__ = ["Candidate", "ContextKind", "Scorer", "learn_operators", "review_file"]
