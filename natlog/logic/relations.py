"""MacCartney's seven relations between sets, and the three polarities."""

from enum import StrEnum


class Relation(StrEnum):
    EQUIVALENCE = "≡"  # sofa, couch
    FORWARD = "⊏"  # owl, bird
    REVERSE = "⊐"  # bird, owl
    NEGATION = "^"  # human, nonhuman: disjoint and exhaustive
    ALTERNATION = "|"  # cat, dog: disjoint, not exhaustive
    COVER = "⌣"  # animal, nonhuman: overlapping and exhaustive
    INDEPENDENCE = "#"  # hungry, hippo


class Polarity(StrEnum):
    UP = "↑"
    DOWN = "↓"
    NON = "="
