"""Clauses with no verb: gapping ("and Bo by train"), stripping ("but not Bo") and fragments."""

from itertools import takewhile

from natlog.discourse import remnants
from natlog.discourse.context import Context
from natlog.discourse.draft import TENSES, Draft
from natlog.discourse.mentions import PEOPLE, is_negative, last_clause, sort
from natlog.discourse.remnants import is_agent
from natlog.discourse.restoring import cues_in, note, restore
from natlog.discourse.stranding import unshare_subject
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role


def resolve_gaps(context: Context) -> None:
    for node in filter(context.sentence.contains, context.sentence.walk()):
        if node.category is Category.COORD:
            (_gapped_conjuncts if node.is_clause else _hidden_gap)(node, context)
        elif node.lemma == "but" and node.role in (Role.MARK, Role.DEP):
            _stripped_adjunct(node, context)
        elif node.lemma in ("before", "after") and node.role is Role.MOD:
            _reduced_time_clause(node, context)
    root = context.sentence
    if not root.lemma if root.is_clause else root.has(Feature.FRAGMENT):
        _fragment(root, context)


def _fragment(root: Draft, context: Context) -> None:
    previous = context.previous
    if not previous or not previous.is_clause or previous.has(Feature.QUESTION):
        return
    if any(n.is_clause and n.features & TENSES and n.role is not Role.REL for n in root.walk()[1:]):
        return
    cued = bool(cues_in([root]))
    if made := restore([root], last_clause(previous), context, cued):
        with context.rewriting("ellipsis", note([root], made)):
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
        cued = conjunct.category is not Category.ADVP and not cues_in(tail).isdisjoint(
            ("too", "not")
        )
        if not (made := restore(tail, whole, context, cued)):
            return
        with context.rewriting("ellipsis", note(tail, made)):
            unshare_subject(both)
            conjunct.become(made)
            for node in tail[1:]:
                node.remove()
            both.features |= made.features & (TENSES | {Feature.QUESTION})


def _hidden_gap(both: Draft, context: Context) -> None:
    """ "Ana plays the flute and Bo the cello", parsed as if Ana played Bo."""
    clause, conjuncts = both.clause, both.every(Role.CONJ)
    if not clause or len(conjuncts) != 2 or both.child(Role.DET) or both.lemma == "or":
        return
    holder = next((c for c in clause.right if c.contains(both)), None)
    first, second = conjuncts
    if not holder or both not in (holder, holder.child(Role.OBJ)) or second not in both.right:
        return
    after = (
        both.right[both.right.index(second) + 1 :] + clause.right[clause.right.index(holder) + 1 :]
    )
    tail = [second, *(node for node in after if node.role is not Role.PUNCT)]
    if not (second.right or second.child(Role.COMPOUND) or tail[1:]):
        return
    source, twins = _without(clause, tail)
    twins[both].become(twins[first])
    found = remnants.pieces(tail, source, context)
    if len(found) < 2 or not found[0].is_nominal or not _starts_anew(found, first, source, context):
        return
    if all(old for way in remnants.pairings(found, source, context) for old, _ in way):
        _conjoin(clause, source, both, tail, restore(tail, source, context, cued=False), context)


def _starts_anew(found: list[Draft], first: Draft, source: Draft, context: Context) -> bool:
    """Whether the second conjunct starts a new clause, and is no fellow of the first."""
    if not is_agent(found[0], context):
        # "Put the milk in the fridge and the bread in the bin".
        return (
            source.lemma in words("placing")
            and first.parent is not source
            and not found[1].is_nominal
        )
    if not source.own_subject or not is_agent(source.own_subject, context):
        return False
    # Not so "met Eva and Bo the baker".
    return not (found[1].is_nominal and is_agent(found[1], context) and is_agent(first, context))


def _stripped_adjunct(conjunction: Draft, context: Context) -> None:
    """ "Went on Tuesday, but not on Friday", parsed as one clause with two dates."""
    clause = conjunction.parent
    if not clause or conjunction not in clause.right:
        return
    after = clause.right[clause.right.index(conjunction) + 1 :]
    tail = [node for node in after if node.role is not Role.PUNCT]
    if "not" in cues_in(tail):
        source, _ = _without(clause, [conjunction, *tail])
        source.features -= {Feature.DOUBTFUL} if not source.child(Role.DEP) else set()
        _conjoin(clause, source, conjunction, tail, restore(tail, source, context), context)


def _without(clause: Draft, tail: list[Draft]) -> tuple[Draft, dict[Draft, Draft]]:
    """The clause as it would be if it ended before the tail, and its parts by their originals."""
    made = Draft(clause.frozen())
    twins = dict(zip(clause.walk(), made.walk(), strict=True))
    for node in (*tail, *(c for c in clause.right if c.role is Role.PUNCT)):
        twins[node].remove()
    return made, twins


def _conjoin(
    clause: Draft,
    first: Draft,
    word: Draft,
    tail: list[Draft],
    second: Draft | None,
    context: Context,
) -> None:
    if second:
        first.role = second.role = Role.CONJ
        joined = Draft.word(Category.COORD, clause.role, word.head.text, "CC", word.lemma)
        joined.features = clause.features & TENSES
        with context.rewriting("ellipsis", note(tail, second)):
            clause.become(joined.arrange([first], [second]))


def _reduced_time_clause(phrase: Draft, context: Context) -> None:
    """ "Ana arrived before Bo" is "before Bo arrived"."""
    clause, noun = phrase.parent, phrase.child(Role.OBJ)
    if not clause or not noun or noun.category is not Category.NP or not clause.features & TENSES:
        return
    if not clause.own_subject or clause.lemma in words("takes before") or is_negative(clause):
        return
    if sort(noun, context) not in (*PEOPLE, "speaker") or clause.child(Role.MODAL):
        return
    source, _ = _without(clause, [phrase])
    if made := restore([noun, Draft.word(Category.ADVP, Role.FOCUS, "too", "RB")], source, context):
        with context.rewriting("ellipsis", f"“{phrase}” is short for “{phrase.lemma} {made}”"):
            noun.become(made)
