"""Nouns that name events, read as the clauses they come from."""

from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import clauses, descriptions, times
from natlog.semantics.phrases import ARGUMENTS, content
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


def as_clause(phrase: Phrase, s: Setting) -> Phrase | None:
    """ "Ana's purchase of the firm" as "Ana purchase the firm", with no tense."""
    entry = s.text.grammar.nominalisation(phrase.lemma)
    if entry is None or phrase.category is not Category.NP:
        return None
    parts = []
    for child in content(phrase):
        target = child.child(Role.OBJ) if child.category is Category.PP else None
        if child.role is Role.POSS and entry.possessor:
            parts.append(child._replace(role=Role(entry.possessor)))
        elif target and child.lemma in ("of", "by") and (entry.of or child.lemma == "by"):
            # "The removal of a module in May": the time and place may have been hung too low.
            setting = [c for c in target.right if c.lemma in ("in", "on") and _is_fixed(c)]
            role = Role(entry.of if child.lemma == "of" else "subj")
            parts += [target.without(*setting)._replace(role=role), *setting]
        elif target and child.lemma == "at" and entry.verb == "attend":
            parts.append(target._replace(role=Role.OBJ))
        elif target and (child.lemma in entry.prepositions or _is_fixed(child)):
            parts.append(child)
        elif Feature.DATE in child.features and child.role in (Role.COMPOUND, Role.MOD):
            parts.append(child._replace(role=Role.MOD))  # the 1968 sale
        elif child.role is not Role.DET and descriptions.kind_of(child, s) in (
            "modal",
            "privative",
        ):
            return None
    roles = [part.role for part in parts if part.role in ARGUMENTS]
    if len(set(roles)) < len(roles):
        return None
    features = frozenset({Feature.PASSIVE} if roles and Role.SUBJ not in roles else ())
    return Phrase(Category.S, Role.ROOT, Word("", entry.verb, "VB"), (), tuple(parts), features)


def _is_fixed(phrase: Phrase) -> bool:
    target = phrase.child(Role.OBJ)
    return target is not None and (times.is_time(target) or Feature.NAME in target.features)


def is_dated(phrase: Phrase) -> bool:
    """Whether the event is given a year: "the 1968 sale", "his death in 1962"."""
    near = (part for child in content(phrase) for part in (child, *child.every(Role.OBJ)))
    return any(Feature.DATE in part.features and part.lemma[-4:].isdigit() for part in near)


def presuppose(phrase: Phrase, s: Setting) -> None:
    """ "After Ana's purchase of the firm, ..." takes for granted that Ana purchased the firm."""
    if not (s.informs and s.asserted and s.tense == "past"):
        return
    deed = as_clause(phrase, s) if quantifier(phrase).force is Force.DEFINITE else None
    if ("event", phrase) in s.text.stated:
        return
    s.text.stated.add(("event", phrase))
    if deed and any(child.role in ARGUMENTS for child in deed.children):
        box = clauses.read_clause(
            deed._replace(features=deed.features | {Feature.PAST}), s.outside()
        )
        if s.text.is_ground(box):
            s.text.projected.append(box)
