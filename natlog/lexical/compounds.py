"""Whether a compound noun is a kind of its head: green tea is tea, but a hot dog is no dog."""

from natlog.grammar import Grammar
from natlog.lexical.judgement import Judgement
from natlog.lexical.senses import readings
from natlog.lexical.taxonomy import Meaning, Profile
from natlog.lexical.wordnet import synset
from natlog.logic.relations import Relation

NOT_THE_HEAD = ("privative", "former", "modal")
LIVING_FIELDS = ("noun.animal", "noun.plant", "noun.person")
# Here a name often goes by likeness: sea lion, poison oak, peanut butter.
LIKENESS_FIELDS = ("noun.animal", "noun.plant", "noun.food")
LIKELY = 0.3


def is_effigy(compound: str, grammar: Grammar) -> bool:
    """Whether it names a likeness of a living thing, such as a stone lion."""
    first, _, head = compound.partition(" ")
    modifier = grammar.modifier(first, "n") if head else None
    if modifier is None or modifier.kind != "material":
        return False
    usual = (synset(reading.sense.synset) for reading in readings(head, "n")[:1])
    return any(meaning.field in LIVING_FIELDS or meaning.taxon for meaning in usual)


def against_head(
    compound: str, profile: Profile, head: str, head_profile: Profile, grammar: Grammar
) -> Judgement | None:
    """The compound's relation to its head. None leaves the question to the hierarchy."""
    modifiers = (grammar.modifier(word, "a") for word in compound.removesuffix(head).split())
    if any(modifier and modifier.kind in NOT_THE_HEAD for modifier in modifiers):
        return Judgement(
            Relation.INDEPENDENCE, f"{compound} has a modifier that is not restrictive"
        )
    inclusion = Judgement(Relation.FORWARD, f"{head} is the head of {compound}")
    if not profile.meanings:
        return None if is_effigy(compound, grammar) else inclusion
    usual = profile.meanings[0]
    literal = [meaning for meaning in head_profile.meanings if not meaning.reading.figurative]
    if usual.concept in head_profile.reach:
        return None
    if any(meaning.concept in usual.above for meaning in literal):
        return inclusion
    fields = {_field(meaning) for meaning in literal if meaning.reading.weight >= LIKELY}
    if not _describes_looks(compound.split()[0], grammar):
        fields.difference_update(LIKENESS_FIELDS)
    elif literal and _field(literal[0]) == "noun.animal":  # word_pairs.tsv vetoes the idioms
        fields.add(_field(usual))
    if _field(usual) in fields:
        return inclusion._replace(assumption=f'"{compound}" is no idiom')
    return None


def _describes_looks(word: str, grammar: Grammar) -> bool:
    """Whether it is a colour or a size: a black cat is a cat, though WordNet's is a marten."""
    scale = grammar.scale(word)
    heads = (head for r in readings(word, "a")[:3] for head in synset(r.sense.synset).similar)
    colour = any(synset(head).words[0] in ("chromatic", "achromatic") for head in heads)
    return colour or word in ("black", "white") or (scale is not None and scale.scale == "size")


def _field(meaning: Meaning) -> str:
    return synset(meaning.concept).field if isinstance(meaning.concept, int) else ""
