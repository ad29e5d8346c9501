"""Superlatives: more so than every other."""

from __future__ import annotations

from natlog.logic.formulas import (
    Box,
    Either,
    compare,
    conjoin,
    holding,
    same,
)
from natlog.semantics import amounts, descriptions, quantifying
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    adding,
    content,
)
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role


def is_superlative(phrase: Phrase) -> bool:
    return phrase.category is Category.AP and Feature.SUPERLATIVE in phrase.features


def superlative(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """ "The tallest boy": a boy taller than every other."""
    adjective = next(child for child in phrase.children if is_superlative(child))
    noun = phrase.without(adjective)
    marks = {child.lemma for child in content(adjective)}
    ranked = any(descriptions.kind_of(child, s) == "ordinal" for child in noun.left)
    if marks - {"most", "least"} or ranked or Feature.PLURAL in phrase.features:
        return conjoin(descriptions.describe(noun, term, s, tense), opaque(phrase, s, term))
    scale = s.text.survey.scale(adjective.lemma)
    sign = -scale.sign if "least" in marks else scale.sign
    other = s.text.fresh(phrase.lemma)
    with s.text.scope():
        rival = descriptions.describe(noun, other, s.under(-1), tense)
    own, theirs = (amounts.size(scale.scale, t, s, tense) for t in (term, other))
    ahead = Either(
        (holding(same(other, term)), holding(compare([(sign, own), (-sign, theirs)], ">")))
    )
    own_kind = conjoin(
        descriptions.describe(noun, term, s, tense), descriptions.achievement(noun, term, s)
    )
    return conjoin(own_kind, quantifying.for_all(other, rival, holding(ahead)))


def superlative_noun(adjective: Phrase) -> Phrase | None:
    """ "The oldest of the sisters" is "the oldest sister"."""
    among = next((c.child(Role.OBJ) for c in adjective.right if c.lemma in ("of", "among")), None)
    if (
        not is_superlative(adjective)
        or among is None
        or among.category is not Category.NP
        or len(adjective.right) > 1
    ):
        return None
    if Feature.PLURAL not in among.features or Feature.PRONOUN in among.features:
        return None
    plain = adjective._replace(role=Role.MOD, left=tuple(adjective.every(Role.DEG)), right=())
    noun = among.without(among.child(Role.NUM), among.child(Role.DOMAIN))
    return adding(noun, [plain])._replace(
        role=adjective.role, features=among.features - {Feature.PLURAL, Feature.PARTITIVE}
    )
