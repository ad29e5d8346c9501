"""Recognise a listed predicate and its complement in a clause."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from natlog.grammar.entries import Predicate
from natlog.syntax.tree import Category, Feature, Phrase, Role

Predicates = Mapping[tuple[str, str], tuple[Predicate, ...]]

_FORMS = (
    (Feature.QUESTION, "whether"),
    (Feature.INFINITIVE, "to"),
    (Feature.GERUND, "ing"),
    (Feature.BARE, "bare"),
    (Feature.PARTICIPLE, "participle"),
)
_EMPTY = (Role.MARK, Role.PUNCT)


class Embedding(NamedTuple):
    predicate: Predicate
    complement: Phrase  # a clause or a coordination of clauses; a noun phrase in the np frames
    controller: Phrase | None  # the complement's understood subject, where the clause names it
    holder: Phrase  # the parent of the complement, or of its prepositional phrase
    parts: tuple[Phrase, ...]  # the clause's children that are the predicate's own wording


def find_embedding(clause: Phrase, predicates: Predicates) -> Embedding | None:
    if clause.category is not Category.S or Feature.DOUBTFUL in clause.features:
        return None
    for entries, part in _wordings(clause, predicates):
        objects = [c for c in clause.children if c.role in (Role.OBJ, Role.IOBJ) and c is not part]
        # A parser may hang a noun's or an adjective's complement on the verb.
        for holder in (part, clause) if part else (clause,):
            for form, child, complement in _complements(holder):
                if child is part or (part and not _is_plain(part, child)):
                    continue
                target = next((found for found in objects if found is not child), None)
                frame = f"obj-{form}" if target else form
                for entry in entries:
                    if entry.frame == frame and entry.only <= clause.features:
                        subject = clause.child(Role.SUBJ)
                        if entry.control == "none" and subject and entry.pos != "v":
                            continue  # in "the lock is impossible to pick" the lock picks nothing
                        controller = {"subject": subject, "object": target}.get(entry.control)
                        if form in ("that", "whether") or form.endswith("np"):
                            controller = None
                        if complement.child(Role.SUBJ):
                            controller = None
                        parts = (part,) if part else ()
                        return Embedding(entry, complement, controller, holder, parts)
    return None


def _wordings(
    clause: Phrase, predicates: Predicates
) -> Iterator[tuple[tuple[Predicate, ...], Phrase | None]]:
    """The entries that could head the clause, longest first, with the child that they use up."""
    verb = clause.lemma
    for child in clause.children:
        if child.role is Role.PRED and verb == "be":
            key = child.lemma, "a" if child.category is Category.AP else "n"
        elif child.role in (Role.OBJ, Role.PRED):
            determiner = child.child(Role.DET)
            negative = " no" if determiner and determiner.lemma == "no" else ""
            key = f"{verb}{negative} {child.lemma}", "v"
        else:
            continue
        if key in predicates:
            yield predicates[key], child
    if (verb, "v") in predicates:
        yield predicates[verb, "v"], None


def _complements(holder: Phrase) -> Iterator[tuple[str, Phrase, Phrase]]:
    """Each possible complement's form, the child that holds it, and the complement itself."""
    for child in holder.children:
        if child.role is Role.COMP:
            if form := _form(child):
                yield form, child, child
        elif child.role is Role.OBJ:
            if form := _form(child):
                yield form, child, child
        elif child.category is Category.PP:
            inner = child.child(Role.OBJ)
            if inner and (form := _form(inner)):
                yield f"{child.lemma}-{form}", child, inner


def _form(phrase: Phrase) -> str:
    if Feature.DOUBTFUL in phrase.features:
        return ""
    if phrase.category is Category.COORD:
        forms = {_form(conjunct) for conjunct in phrase.every(Role.CONJ)}
        return forms.pop() if len(forms) == 1 else ""
    if phrase.category is Category.S:
        return next((form for feature, form in _FORMS if feature in phrase.features), "that")
    return "np" if _is_narrow(phrase) else ""


def _is_narrow(phrase: Phrase) -> bool:
    """Whether a noun phrase cannot outscope its verb: "lacks vitamins", "avoids any risk"."""
    if phrase.category is not Category.NP or phrase.features & {Feature.NAME, Feature.PRONOUN}:
        return False
    determiner = phrase.child(Role.DET) or phrase.child(Role.POSS)
    return determiner is None or determiner.lemma == "any"


def _is_plain(part: Phrase, complement: Phrase) -> bool:
    """Whether nothing changes the predicate's meaning, as "too" and "less" do to "glad"."""
    return all(
        child is complement
        or child.role in _EMPTY
        or (
            child.role is Role.DET
            and child.lemma in ("a", "an", "the", "any")
            and not child.children
        )
        or (child.role is Role.DET and child.lemma == "no" and part.role is Role.OBJ)
        or (child.role is Role.POSS and Feature.PRONOUN in child.features)
        for child in part.children
    ) and not part.features & {Feature.COMPARATIVE, Feature.SUPERLATIVE, Feature.DOUBTFUL}
