"""Numerals, proportions, many and few, as constraints on counts."""

from fractions import Fraction

from natlog.logic.formulas import (
    TRUE,
    Atom,
    Box,
    Compare,
    Count,
    Measure,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier
from natlog.semantics import (
    amounts,
    asides,
    descriptions,
    exclusives,
    naming,
    quantifying,
    references,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    signature,
    wording,
)
from natlog.semantics.setting import Body, Setting
from natlog.syntax.tree import Phrase, Role


def presuppose_size(
    members: Count, size: Quantifier, phrase: Phrase, s: Setting, exact: bool = False
) -> None:
    if size.force is Force.COUNT and not s.text.hypothesis:
        s.text.numerals.add(size.bounds[0].value)
        bounds = [Bound("=", size.bounds[0].value)] if exact and size.bare else size.bounds
        limits = [c for bound in bounds for c in amounts.bounded([(1, members)], bound, s)]
        s.text.presuppose(holding(*limits), f"“{wording(phrase)}” gives their number")


def counted(phrase: Phrase, meaning: Quantifier, s: Setting, body: Body) -> Box:
    text, force = s.text, meaning.force
    if meaning.bounds == (Bound(">=", Fraction(1)),) and force is Force.COUNT:
        if meaning.bare and s.asserted and not meaning.nonempty:
            text.numerals.add(Fraction(1))
        return quantifying.existential(phrase, meaning, s, body)
    if meaning.bare and force is Force.COUNT and s.informs and text.survey.compared_counts:
        text.assume("a number that is compared with another is exact")
        meaning = meaning._replace(bounds=(Bound("=", meaning.bounds[0].value),))
    signs = {bound.comparison[0] for bound in meaning.bounds}
    upward = force is Force.MANY or (force is not Force.FEW and signs == {">"})
    downward = force is Force.FEW or signs == {"<"}
    polarity = 1 if upward else -1 if downward else 0
    variable = text.fresh(phrase.lemma)
    start = len(text.referents)
    inner = s.under(polarity if force in (Force.COUNT, Force.FEW) else 0)
    restrictor = quantifying.restrictor_of(phrase, meaning, inner, variable)
    own = references.introduce(phrase, variable, s)
    both = Count(variable, conjoin(restrictor, body(variable, s.under(polarity))))
    box = holding(*_limits(phrase, meaning, both, Count(variable, restrictor), s))
    inside, text.referents[start:] = text.referents[start:], []
    text.referents += [r for r in inside if r.term in text.constants]
    text.closed[phrase.referent] = both
    if force is Force.COUNT and s.asserted and (meaning.bare or not text.hypothesis):
        text.numerals.add(meaning.bounds[0].value)
    positive = force is Force.MANY or any(
        b.comparison[0] != "<" and b.value for b in meaning.bounds
    )
    if not (positive and s.asserted and s.informs):
        return conjoin(
            box, *(opaque(part, s) for part in phrase.every(Role.APPOS) if not s.informs)
        )
    # One of those counted stands for them all in the discourse.
    one, names = naming.rename(Box((variable, *both.box.variables), both.box.conditions), s)
    own.members, own.partial = both, meaning.nonempty or not meaning.bare
    for referent in inside:
        if referent.term in names:
            referent.term = names[referent.term]
            text.referents.append(referent)
    text.labels[own.term] = f"one {phrase.lemma}"
    determiner = phrase.child(Role.DET)
    size = holding(Atom(signature(determiner), "number", (own.term,))) if determiner else TRUE
    several = descriptions.number(phrase.without(phrase.child(Role.NUM)), own.term)
    aside = conjoin(asides.project(phrase, own.term, s), exclusives.included(phrase, s, body))
    return conjoin(box, one, size, several, aside)


def _limits(
    phrase: Phrase, meaning: Quantifier, both: Count, domain: Count, s: Setting
) -> list[Compare]:
    if meaning.force is Force.COUNT:
        return [c for bound in meaning.bounds for c in amounts.bounded([(1, both)], bound, s)]
    if meaning.force is Force.SHARE:
        return [c for bound in meaning.bounds for c in amounts.proportion(both, domain, bound, s)]
    few = Measure("few")
    if meaning.force is Force.FEW:
        s.text.presuppose(holding(compare([(1, few)], ">=", 1)), "one is few")
        limits = [compare([(1, both), (-1, few)], "<=")]
        if s.informs:
            limits.append(compare([(2, both), (-1, domain)], "<="))
    else:
        # How many is many depends on the noun.
        noun = phrase.without(phrase.child(Role.DET), phrase.child(Role.DOMAIN))
        many = Measure("many" if s.text.same_scene else f"many {signature(noun)}")
        order = holding(compare([(1, many), (-1, few)], ">"), compare([(1, few)], ">=", 1))
        s.text.presuppose(order, "many is more than few")
        limits = [compare([(1, both), (-1, many)], ">=")]
    for bound in meaning.bounds:
        if bound.comparison != "~":
            limits += amounts.bounded([(1, both)], bound, s)
        elif not s.informs:
            raise quantifying.Unquantifiable  # "very few" says more than this
    return limits
