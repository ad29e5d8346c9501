"""What a premise takes for granted about named things, however little of the rest can be read.

Appositives, titles and presuppositions do not depend on the clause around them (Potts 2005), so
they are gathered from anywhere in the tree, including the parts that are opaque.
"""

from collections.abc import Callable, Iterator
from functools import partial

from natlog.logic.formulas import TRUE, Box, conjoin
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import (
    clauses,
    descriptions,
    epithets,
    nominalisations,
    quantifying,
)
from natlog.semantics.background import kind
from natlog.semantics.phrases import content, is_clause, is_finite, surface_subject
from natlog.semantics.setting import Setting, TooComplex
from natlog.syntax.tree import Category, Feature, Phrase, Role

Path = tuple[Phrase, ...]  # the phrases above, outermost first


def harvest(tree: Phrase, s: Setting) -> Box:
    """The side assertions of a premise that reading its main clause did not reach."""
    text = s.text
    if text.hypothesis:
        return TRUE
    found: list[Box] = []
    past = any(Feature.PAST in part.features for part in (tree, *tree.every(Role.CONJ)))
    s = Setting(text, tense="past" if past else "present")
    for phrase, path in _walk(tree, ()):
        for rule in _side_assertions(phrase, path, s):
            start, known = len(text.projected), len(text.referents)
            try:
                box = conjoin(rule(), *text.projected[start:])
            except quantifying.Unquantifiable:
                box = TRUE
            except TooComplex:
                del text.referents[known:]
                return conjoin(*found)
            if box.conditions and text.is_ground(box):
                found.append(box)
            else:
                del text.referents[known:]
    return conjoin(*found)


def _walk(phrase: Phrase, path: Path) -> Iterator[tuple[Phrase, Path]]:
    yield phrase, path
    for child in phrase.left + phrase.right:
        if child.left or child.right or child.features:
            yield from _walk(child, (*path, phrase))


def _is_factual(path: Path, s: Setting) -> bool:
    """Whether no plan, report, condition or negation stands above."""
    for above in path:
        if above.features & {Feature.QUESTION, Feature.IMPERATIVE, Feature.INFINITIVE}:
            return False
        if (
            above.role is Role.COMP
            or above.lemma == "or"
            or above.lemma in kind("not yet so")
            and above.category is Category.PP
            and is_clause(above.child(Role.OBJ) or above)
        ):
            return False
        if any(
            c.role in (Role.MODAL, Role.NEG) or c.lemma in ("if", "unless", "according to")
            for c in above.children
        ):
            return False
    return True


def _background_clause(phrase: Phrase, path: Path, s: Setting) -> Box:
    """ "Although Bo owns a tiger, ..." says that he does."""
    clause = phrase.child(Role.OBJ)
    if clause is None or not is_clause(clause) or not is_finite(clause) or len(content(phrase)) > 1:
        return TRUE
    past = Feature.PAST in clause.features
    given = phrase.lemma in kind("backgrounding") or (phrase.lemma == "when" and past)
    if not given or not path or phrase.role is not Role.MOD or not _is_factual(path, s):
        return TRUE
    # "Bo reads while he waits" is about his habits, and "after it rains" about the future.
    habitual = not past and not clause.features & {Feature.PERFECT, Feature.PROGRESSIVE}
    if habitual and phrase.lemma in ("while", "whilst", "as", "after"):
        return TRUE
    subject = surface_subject(path[-1])
    if subject and quantifier(subject, path[-1]).force not in (
        Force.DEFINITE,
        Force.SOME,
        Force.COUNT,
    ):
        return TRUE
    read = (
        past
        and phrase.lemma != "as"
        and len(path) == 1
        and s.tense == "past"
        and not descriptions.is_unreadable(path[0])
    )
    return TRUE if read or ("aside", clause) in s.text.stated else clauses.read_clause(clause, s)


def _event_noun(phrase: Phrase, path: Path, s: Setting) -> Box:
    """ "Bo mourned the death of Ana Reed" takes it that she died."""
    if not phrase.children or not s.text.grammar.nominalisation(phrase.lemma) or not path:
        return TRUE
    if quantifier(phrase).force is not Force.DEFINITE or not any(
        map(epithets.is_name, phrase.walk())
    ):
        return TRUE
    dated = nominalisations.is_dated(phrase)
    above = [part for part in path if part.category is not Category.COORD]
    if not above or any(part.lemma in kind("prospect") for part in above[-2:]):
        return TRUE
    governor = above[-1]
    if governor.category is Category.PP:
        holder = above[-2] if len(above) > 1 else governor
        given = holder.lemma in kind("takes as given") or governor.lemma in kind("looking back")
        if governor.lemma in kind("not yet so") and not (given or dated):
            return TRUE
    else:
        given = governor.lemma in kind("takes as given")
    earlier = any(part.features & {Feature.PAST, Feature.PERFECT} for part in path)
    if (given and earlier and _is_factual(path, s)) or (dated and (earlier or given)):
        nominalisations.presuppose(phrase, s._replace(tense="past"))
    return TRUE


_EPITHETS = (
    epithets.about_a_name,
    epithets.described_name,
    epithets.name_before_post,
    epithets.misattached,
)


def _side_assertions(phrase: Phrase, path: Path, s: Setting) -> Iterator[Callable[[], Box]]:
    if phrase.category is Category.NP:
        yield from (partial(rule, phrase, s) for rule in _EPITHETS)
        yield partial(_event_noun, phrase, path, s)
    elif phrase.category is Category.COORD:
        yield partial(epithets.and_others, phrase, s)
    elif phrase.category is Category.PP:
        yield partial(_background_clause, phrase, path, s)
