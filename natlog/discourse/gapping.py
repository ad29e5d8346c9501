"""Clauses with no verb: gapping ("and Bo by train"), stripping ("but not Bo") and fragments."""

from itertools import takewhile

from natlog.discourse import copying, remnants
from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, TENSES, Draft
from natlog.discourse.mentions import PEOPLE, determiner, is_negative, last_clause, sort
from natlog.discourse.remnants import Pairing, is_agent, is_cue
from natlog.discourse.stranding import unshare_subject
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role

_UNFIT = frozenset({Feature.ELIDED, Feature.DOUBTFUL, Feature.EXISTENTIAL})
_LONGEST_TAIL = 14  # words: anything longer is likelier a misparse than a remnant


def resolve_gaps(context: Context) -> None:
    for node in context.sentence.walk():
        if node.category is Category.COORD and context.sentence.contains(node):
            (_gapped_conjuncts if node.is_clause else _hidden_gap)(node, context)
        elif node.lemma in ("before", "after") and node.role is Role.MOD:
            _reduced_time_clause(node, context)
    root = context.sentence
    if not root.lemma if root.is_clause else root.has(Feature.FRAGMENT):
        _fragment(root, context)


def _cues(tail: list[Draft]) -> set[str]:
    return {
        n.lemma
        for node in tail
        for n in (node, *node.children)
        if is_cue(n) and n.role is not Role.PUNCT
    }


def _restore(tail: list[Draft], source: Draft, context: Context, cued: bool = True) -> Draft | None:
    """The full clause for the remnants. With no cue they must closely echo the source."""
    if source.category is not Category.S or source.features & _UNFIT or not source.own_subject:
        return None
    if not source.features & TENSES or sum(len(node.walk()) for node in tail) > _LONGEST_TAIL:
        return None
    found = remnants.pieces(tail, source, context)
    cues = _cues(tail)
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
    return bool(old and old.role in ARGUMENTS) and any(old for old, _ in way[1:])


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


def _note(tail: list[Draft], made: Draft) -> str:
    return f"“{' '.join(filter(None, (str(node) for node in tail)))}” is short for “{made}”"


def _fragment(root: Draft, context: Context) -> None:
    previous = context.previous
    if not previous or not previous.is_clause or previous.has(Feature.QUESTION):
        return
    if any(n.is_clause and n.features & TENSES and n.role is not Role.REL for n in root.walk()[1:]):
        return
    cued = bool(_cues([root]) - {"of", "'s"})
    if made := _restore([root], last_clause(previous), context, cued):
        with context.rewriting("ellipsis", _note([root], made)):
            root.become(made)


def _gapped_conjuncts(both: Draft, context: Context) -> None:
    """A conjunct that is no clause, after one that is."""
    conjuncts = both.every(Role.CONJ)
    for source, conjunct in zip(conjuncts, conjuncts[1:], strict=False):
        verbless = conjunct.has(Feature.ELIDED) and not conjunct.lemma and conjunct.is_clause
        if (conjunct.is_clause and not verbless) or not source.is_clause:
            continue
        later = both.children[both.children.index(conjunct) + 1 :]
        tail = [conjunct, *takewhile(lambda n: n.role not in (Role.CONJ, Role.PUNCT), later)]
        trial = Draft(both.frozen())
        unshare_subject(trial)
        whole = last_clause(trial.every(Role.CONJ)[conjuncts.index(source)])
        cued = conjunct.category is not Category.ADVP and not _cues(tail).isdisjoint(("too", "not"))
        if not (made := _restore(tail, whole, context, cued)):
            return
        with context.rewriting("ellipsis", _note(tail, made)):
            unshare_subject(both)
            conjunct.become(made)
            for node in tail[1:]:
                node.remove()
            both.features |= made.features & (TENSES | {Feature.QUESTION})


def _hidden_gap(both: Draft, context: Context) -> None:
    """ "Ana plays the flute and Bo the cello", parsed as if Ana played Bo."""
    clause, conjuncts = both.clause, both.every(Role.CONJ)
    if (
        not clause
        or len(conjuncts) != 2
        or both.child(Role.DET)
        or both.lemma not in ("and", "but")
    ):
        return
    subject = clause.own_subject
    holder = next((c for c in clause.right if c.contains(both)), None)
    if not subject or not holder or both not in (holder, holder.child(Role.OBJ)):
        return
    second = conjuncts[1]
    outer = [*both.right[both.right.index(second) + 1 :]] if second in both.right else []
    outer += clause.right[clause.right.index(holder) + 1 :]
    tail = [second, *(node for node in outer if node.role is not Role.PUNCT)]
    if not (second.right or second.child(Role.COMPOUND) or tail[1:]) or not is_agent(
        subject, context
    ):
        return
    source = _without(clause, both, tail)
    found = remnants.pieces(tail, source, context)
    if len(found) < 2 or not found[0].is_nominal or not is_agent(found[0], context):
        return
    if not all(old for way in remnants.pairings(found, source, context) for old, _ in way):
        return
    if found[1].is_nominal and is_agent(found[1], context) and is_agent(conjuncts[0], context):
        return  # "met Eva and Bo the baker"
    if made := _restore(tail, source, context, cued=False):
        made.role = source.role = Role.CONJ
        joined = Draft.word(Category.COORD, clause.role, both.head.text, "CC", both.lemma)
        joined.features = clause.features & TENSES
        with context.rewriting("ellipsis", _note(tail, made)):
            clause.become(joined.arrange([source], [made]))


def _without(clause: Draft, both: Draft, tail: list[Draft]) -> Draft:
    """The clause as it would be if it ended with the first conjunct."""
    made = Draft(clause.frozen())
    twins = dict(zip(clause.walk(), made.walk(), strict=True))
    for node in (*tail, *(c for c in clause.right if c.role is Role.PUNCT)):
        twins[node].remove()
    twins[both].become(twins[both.every(Role.CONJ)[0]])
    return made


def _reduced_time_clause(phrase: Draft, context: Context) -> None:
    """ "Ana arrived before Bo" is "before Bo arrived"."""
    clause, noun = phrase.parent, phrase.child(Role.OBJ)
    if not clause or not noun or noun.category is not Category.NP or not clause.features & TENSES:
        return
    if not clause.own_subject or clause.lemma in words("takes before") or is_negative(clause):
        return
    if sort(noun, context) not in (*PEOPLE, "speaker") or clause.child(Role.MODAL):
        return
    source = Draft(clause.frozen())
    source.children[clause.children.index(phrase)].remove()
    if made := _restore(
        [noun, Draft.word(Category.ADVP, Role.FOCUS, "too", "RB")], source, context
    ):
        with context.rewriting("ellipsis", f"“{phrase}” is short for “{phrase.lemma} {made}”"):
            noun.become(made)
