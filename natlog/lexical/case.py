"""An edit with everything that the resources say of it, ready for the classifier."""

from enum import Enum, auto
from typing import NamedTuple

from natlog.lexical.judgement import Judgement
from natlog.lexical.links import Link, Weighed
from natlog.lexical.taxonomy import Profile
from natlog.proof import EditKind

NO_PROFILE = Profile((), frozenset(), frozenset(), frozenset(), ())


class Source(Enum):
    """Where a cue comes from."""

    LISTED = auto()
    QUANTIFIER = auto()
    NUMBER = auto()
    SPELLING = auto()
    NAME = auto()
    AFFIX = auto()
    WORDNET = auto()
    HEAD = auto()
    DELETION = auto()
    LIGHT = auto()
    MODIFIER = auto()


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
    links: tuple[Link, ...] = ()
    link: Weighed | None = None  # the likeliest of them
