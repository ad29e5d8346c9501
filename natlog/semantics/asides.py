"""What a sentence says on the side: appositives, titles and non-restrictive clauses."""

from natlog.lexical.names import PEOPLE
from natlog.logic.formulas import Box, conjoin
from natlog.semantics import clauses, descriptions, predication
from natlog.semantics.background import countries, kind
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import content, is_clause
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role


def project(phrase: Phrase, term: str, s: Setting) -> Box:
    """An appositive is asserted on the side, whatever the operators above it."""
    local = []
    s.text.stated.add(("aside", phrase))
    asides = phrase.every(Role.APPOS)
    if Feature.NAME in phrase.features:
        asides += [child for child in content(phrase) if child.role not in descriptions.QUANTIFYING]
    for aside in asides:
        box = _aside(aside, phrase, term, s.outside())
        if aside.role not in (Role.APPOS, Role.COMPOUND) and s.polarity < 1:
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
    if aside.role is Role.APPOS and Feature.NAME in aside.features:
        names = [c for c in host.every(Role.APPOS) if Feature.NAME in c.features]
        if Feature.NAME in host.features:
            return _name_beside_name(aside, host, term, s)
        if len(names) > 1 and aside is not names[0] or Feature.PLURAL in host.features:
            return _unsure(aside, term, s)  # a list of names, each of them one among several
    if aside.category is Category.NP and (
        aside.role is Role.APPOS or not aside.features & {Feature.NAME}
    ):
        return predication.nominal(aside, term, s, "then")
    if aside.category is Category.COORD and aside.role is Role.APPOS:
        return predication.nominal(aside._replace(role=Role.PRED), term, s, "then")
    if descriptions.kind_of(aside, s) in descriptions.NONINTERSECTIVE:
        return opaque(host, s, term)
    return descriptions.modify(term, aside, s, "then")


def _name_beside_name(aside: Phrase, host: Phrase, term: str, s: Setting) -> Box:
    """ "Varnley, Peru" is a town in Peru; "Harbour Board (HB)" is one body with two names."""
    lexicon = s.text.lexicon
    where = lexicon.name_kind(aside.lemma) == "place" or aside.lemma in kind("region")
    bracketed = any(word.text == "(" for word in host.words())
    if not where or (
        bracketed and lexicon.name_kind(host.lemma) == "place" and aside.lemma not in countries()
    ):
        alone = len(host.every(Role.APPOS)) == 1 and not content(aside)
        renamed = alone and (
            bracketed or lexicon.name_kind(aside.lemma) == lexicon.name_kind(host.lemma) is not None
        )
        if renamed or aside.lemma == host.lemma or not s.informs:
            return predication.nominal(aside, term, s, "then")
        return _unsure(aside, term, s)
    person = lexicon.name_kind(host.lemma) in PEOPLE and " " in host.lemma
    return descriptions.related(
        term, "of" if person else "in", aside._replace(role=Role.OBJ), s, "then"
    )


def _unsure(aside: Phrase, term: str, s: Setting) -> Box:
    """A name set beside a phrase is often the next of a list, so no identity is drawn."""
    return opaque(aside, s, term)


def unread(clause: Phrase, s: Setting) -> Box:
    """A clause that has no reading of its own."""
    return opaque(clause, s)
