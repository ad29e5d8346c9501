"""Make a full clause of remnants, by putting them in their correlates' places."""

from natlog.discourse import copying, remnants
from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, TENSES, Draft
from natlog.discourse.mentions import determiner, is_negative
from natlog.discourse.remnants import Pairing, is_cue
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role

_UNFIT = frozenset({Feature.ELIDED, Feature.DOUBTFUL, Feature.EXISTENTIAL})
_LONGEST_TAIL = 14  # words: anything longer is likelier a misparse than a remnant


def cues_in(tail: list[Draft]) -> set[str]:
    return {
        n.lemma
        for node in tail
        for n in (node, *remnants.cues_of(node))
        if is_cue(n) and n.role is not Role.PUNCT
    }


def restore(tail: list[Draft], source: Draft, context: Context, cued: bool = True) -> Draft | None:
    """The full clause for the remnants. With no cue they must closely echo the source."""
    if source.category is not Category.S or source.features & _UNFIT or not source.own_subject:
        return None
    if not source.features & TENSES or sum(len(node.walk()) for node in tail) > _LONGEST_TAIL:
        return None
    found = remnants.pieces(tail, source, context)
    cues = cues_in(tail)
    ways = remnants.pairings(found, source, context) if found else []
    if not cued:
        ways = [way for way in ways if _echoes(way, tail[0] is context.sentence)]
    if len(found) == 1 and "too" not in cues:
        ways.reverse()  # "Ana met Eva. And Bo": the nearer correlate is likelier
    negated = bool(cues & {"not", "nor", "neither"})
    if (
        is_negative(source)
        and not (negated or cues & {"either"})
        and any(o is None for w in ways for o, _ in w)
    ):
        return None
    way = context.choose(ways)
    made = _substituted(way, source, context) if way else None
    if made and negated and not is_negative(source):
        copying.negate(made)
    return made


def _echoes(way: Pairing, adjunct: bool) -> bool:
    """Whether the remnants have correlates. `adjunct` allows a lone new one: "On Friday"."""
    old, new = way[0]
    if len(way) == 1:
        return bool(old or adjunct) and (new.category is Category.PP or new.lemma == "which")
    referring = (
        new.has(Feature.NAME) or new.left or new.lemma == "other" or new.has(Feature.PRONOUN)
    )
    return bool(referring and old and old.role in ARGUMENTS) and any(old for old, _ in way[1:])


def _substituted(way: Pairing, source: Draft, context: Context) -> Draft | None:
    made, twins = copying.copied(source, context)
    for child in made.children:
        if child.role is Role.PUNCT or (child in made.left and child.lemma in ("and", "but")):
            child.remove()
    replaced = [twins[old] for old, _ in way if old]
    for old, new in way:
        if old is None:
            new.role = Role.MOD
            made.arrange(made.left, [*made.right, new])
            continue
        bound = [
            n
            for n in copying.bound_to(old, made.children)
            if not any(r.contains(n) for r in replaced)
        ]
        sloppy = copying.sloppy_reading(bound, old, context)
        if sloppy is None:
            return None
        twin = twins[old]
        twin.become(_in_place_of(twin, new))
        copying.rebind(sloppy, twin, context)
    copying.agree(made)
    return made


def _in_place_of(old: Draft, new: Draft) -> Draft:
    """ "How many men ... And women" keeps the wh-word; "... and which" keeps the noun."""
    asking = old.child(Role.DET)
    if asking and not any(word.lemma in words("wh-word") for word in asking.walk()):
        asking = None
    if asking and new.lemma == "which":
        asking.become(Draft.word(Category.QP, Role.DET, "which", "WDT"))
        return old
    marks = [c for c in old.left if c.role is Role.MARK and c.lemma == "by"]
    kept = [asking] if asking and not determiner(new) and not new.has(Feature.NAME) else []
    return new.arrange(marks + kept + new.left, new.right)


def note(tail: list[Draft], made: Draft) -> str:
    return f"“{' '.join(filter(None, (str(node) for node in tail)))}” is short for “{made}”"
