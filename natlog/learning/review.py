"""Candidates as a lexicon file, in which each has no effect until someone accepts it."""

from collections.abc import Iterable

from natlog.learning.attribution import Candidate
from natlog.lexical.user_rows import FRAME

_HEADER = """\
# Candidate downward-entailing operators, from `natlog learn-operators`.
# Many are wrong, and a wrong one gives false proofs. Set `accepted = true` only where the general
# statement entails the specific one: "refused to dance" entails "refused to tango".
# pos is v or a. frame is that, whether, to, obj-to, ing, obj-ing, np, or has a preposition, as in
# from-ing, obj-from-ing, of-np and obj-of-np. Then load this file with --lexicon.
"""


def is_loadable(candidate: Candidate) -> bool:
    """Whether the engine can apply it: a verb or adjective with a frame that it matches."""
    return candidate.pos in ("v", "a") and FRAME.fullmatch(candidate.frame) is not None


def review_file(candidates: Iterable[Candidate]) -> str:
    """TOML for `--lexicon`. The paper's scorers leave `pos` and `frame` for the reviewer."""
    import tomli_w

    entries = [
        "\n[[learned_operators]]\n"
        + tomli_w.dumps(
            {
                "accepted": False,
                "lemma": candidate.lemma,
                "pos": candidate.pos,
                "frame": candidate.frame,
                "corpus": candidate.corpus,
                "score": f"{candidate.score:.3g}",
                "example": candidate.example,
            }
        )
        for candidate in candidates
        if is_loadable(candidate) or not candidate.frame
    ]
    return "".join([_HEADER, "version = 1\n", *entries])
