"""Nouns that name events, read as the clauses they come from."""

from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import clauses, descriptions, times
from natlog.semantics.phrases import ARGUMENTS, adding, content, is_clause, surface_subject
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
        elif target and (child.lemma in entry.prepositions or _is_fixed(child)):
            parts.append(child)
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


def presuppose(phrase: Phrase, s: Setting) -> None:
    """ "After Ana's purchase of the firm, ..." takes for granted that Ana purchased the firm."""
    if not (s.informs and s.asserted and s.tense == "past"):
        return
    deed = as_clause(phrase, s) if quantifier(phrase).force is Force.DEFINITE else None
    if deed and any(child.role in ARGUMENTS for child in deed.children):
        box = clauses.read_clause(
            deed._replace(features=deed.features | {Feature.PAST}), s.outside()
        )
        if s.text.is_ground(box):
            s.text.projected.append(box)


def extraposed(clause: Phrase, s: Setting) -> Phrase | None:
    """ "Booking is necessary for guests" as "it is necessary for guests to book"."""
    subject = surface_subject(clause)
    if subject is None or Feature.GERUND not in subject.features or not is_clause(subject):
        return None
    predicate = clause.child(Role.PRED)
    word, pos = (predicate.lemma, "a") if predicate else (clause.lemma, "v")
    entries = [e for e in s.text.grammar.predicates(word, pos) if e.modal == "deontic"]
    if not entries or (predicate is None and Feature.PASSIVE not in clause.features):
        return None
    holder = predicate if predicate and any(c.lemma == "for" for c in predicate.right) else clause
    whom = next((c for c in holder.right if c.lemma == "for"), None)
    agent = (whom.child(Role.OBJ) if whom else None) or _YOU
    rest = content(clause.without(subject, predicate, whom, clause.child(Role.NEG)))
    if predicate and content(predicate.without(whom)) or any(c.role is not Role.MOD for c in rest):
        return None
    force = entries[0].force
    negated = (clause.child(Role.NEG) is not None) != (force == "impossibility")
    modal = Word("", "need" if force == "necessity" else "may", "MD")
    left = [agent._replace(role=Role.SUBJ), Phrase(Category.X, Role.MODAL, modal)]
    left += [Phrase(Category.X, Role.NEG, Word("", "not", "RB"))] if negated else []
    deed = subject._replace(features=subject.features - {Feature.GERUND} | {Feature.PRESENT})
    return (
        adding(deed, left, rest) if surface_subject(deed) is None and s.tense == "present" else None
    )


_YOU = Phrase(Category.NP, Role.SUBJ, Word("", "you", "PRP"), features=frozenset({Feature.PRONOUN}))
