"""What a sentence says on the side: appositives, titles and non-restrictive clauses."""

from natlog.logic.formulas import Box, conjoin
from natlog.semantics import clauses, descriptions, predication
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import content, is_clause
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role


def project(phrase: Phrase, term: str, s: Setting) -> Box:
    """An appositive is asserted on the side, whatever the operators above it."""
    local = []
    asides = phrase.every(Role.APPOS)
    if Feature.NAME in phrase.features:
        asides += [child for child in content(phrase) if child.role not in descriptions.QUANTIFYING]
    for aside in asides:
        box = _aside(aside, phrase, term, s.outside())
        if (
            aside.role is not Role.APPOS
            and s.polarity < 1
            and not s.text.lexicon.name_kind(phrase.lemma)
        ):
            local.append(box)  # "speaks no fluent Greek": this modifier restricts
        elif s.text.is_ground(box):
            s.text.projected.append(box)
        else:
            local.append(box if s.informs or s.asserted else opaque(aside, s, term))
    return conjoin(*local)


def _aside(aside: Phrase, host: Phrase, term: str, s: Setting) -> Box:
    if is_clause(aside):
        if any(Feature.GAP in part.features for part in aside.walk()):
            return clauses.read_clause(aside, s._replace(gap=term))
        return opaque(aside, s, term)
    if aside.category is Category.NP and (
        aside.role is Role.APPOS or not aside.features & {Feature.NAME}
    ):
        return predication.nominal(aside, term, s, "then")
    if aside.category is Category.COORD and aside.role is Role.APPOS:
        return predication.nominal(aside._replace(role=Role.PRED), term, s, "then")
    if descriptions.kind_of(aside, s) in descriptions.NONINTERSECTIVE:
        return opaque(host, s, term)
    return descriptions.modify(term, aside, s, "then")


def unread(clause: Phrase, s: Setting) -> Box:
    """A clause that has no reading of its own."""
    return opaque(clause, s)
