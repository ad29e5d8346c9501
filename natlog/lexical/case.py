"""An edit with everything that the resources say of it, ready for the classifier."""

from enum import StrEnum
from typing import NamedTuple

from natlog.lexical.judgement import Judgement
from natlog.lexical.links import Weighed
from natlog.lexical.taxonomy import Profile
from natlog.proof import EditKind

NO_PROFILE = Profile((), frozenset(), frozenset(), frozenset(), ())


class Source(StrEnum):
    """Where a cue comes from. All but WORDNET are the names of features."""

    LISTED = "MiscSub"
    QUANTIFIER = "Quantifier"
    NUMBER = "Number"
    SPELLING = "Spelling"
    NAME = "Name"
    AFFIX = "NegAffix"
    WORDNET = "WordNet"
    SUBSEQUENCE = "LemSubSeq"
    DELETION = "MiscDel"
    LIGHT = "Light"
    MODIFIER = "Modifier"


class Cue(NamedTuple):
    """A relation that some resource proposes. The classifier decides whether it stands."""

    source: Source
    judgement: Judgement


class Case(NamedTuple):
    kind: EditKind
    old: str
    new: str
    pos: str
    cues: tuple[Cue, ...]
    old_profile: Profile = NO_PROFILE
    new_profile: Profile = NO_PROFILE
    link: Weighed | None = None
