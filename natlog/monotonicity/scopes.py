"""The operators above each position of a tree."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from natlog.grammar import Embedding, Predicate
from natlog.lexical import Lexicon
from natlog.logic.algebra import AND, DOWNWARD, IDENTITY, NOT, OPAQUE, UPWARD, polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.clauses import clausal_layout, exerts, is_adjunct
from natlog.monotonicity.context import (
    LIGHT,
    Knowledge,
    Layout,
    Setting,
    first_conjunct,
    is_clause,
    is_nominal,
)
from natlog.monotonicity.determiners import meaning
from natlog.monotonicity.nominals import body_effects, compared_noun, nominal_layout
from natlog.monotonicity.operators import PLAIN_ROWS, Effect, Effects, Operators, combined
from natlog.monotonicity.quantifiers import Force
from natlog.syntax.tree import Category, Feature, Phrase, Role

REJECTION = "what is not wanted or attempted is not wanted or attempted in any form"


@lru_cache(maxsize=8)
def knowledge(lexicon: Lexicon, same_scene: bool = False) -> Knowledge:
    return Knowledge(lexicon.grammar, Operators(lexicon), same_scene)


def descend(root: Phrase, path: Sequence[int], known: Knowledge) -> tuple[Effects, Phrase, Setting]:
    """The effects above the phrase that these child positions lead to, with it and its setting."""
    effects: Effects = ()
    phrase, setting = root, Setting()
    for index in path:
        found, setting = layout(phrase, setting, known)
        effects += found.children[index]
        phrase = phrase.children[index]
    return effects, phrase, setting


def positions(root: Phrase, known: Knowledge) -> Iterator[tuple[Phrase, Effects, Effects]]:
    """Each phrase, before its children, with the effects above it and those above its head."""
    stack: list[tuple[Phrase, Effects, Setting]] = [(root, (), Setting())]
    while stack:
        phrase, effects, setting = stack.pop()
        if phrase.role in LIGHT and not phrase.children:
            yield phrase, effects, effects
            continue
        found, below = layout(phrase, setting, known)
        yield phrase, effects, effects + found.head
        pairs = zip(phrase.children, found.children, strict=True)
        stack.extend((child, effects + own, below) for child, own in reversed(list(pairs)))


def layout(phrase: Phrase, setting: Setting, known: Knowledge) -> tuple[Layout, Setting]:
    """The effects of a phrase's own operators, and the setting of its children."""
    children = phrase.children
    if _is_unanalysed(phrase):
        doubt = (Effect(phrase.head, "part", OPAQUE, "unanalysed phrase", quiet=True),)
        return Layout(doubt, [doubt] * len(children)), Setting()
    if is_clause(phrase):
        below = Setting(phrase, known.grammar.embedding(phrase))
        found = clausal_layout(phrase, below, known)
    elif is_nominal(phrase):
        found = nominal_layout(phrase, setting, known)
        below = setting if phrase.category is Category.COORD else Setting(None, setting.embedding)
        if compared_noun(phrase):
            more = meaning(phrase, None).force is Force.MORE
            below = below._replace(compared=DOWNWARD if more else UPWARD)
    else:
        found = _other_layout(phrase, setting, known)
        below = Setting(None, setting.embedding)
    own = setting if phrase.role is Role.THAN else below
    for index, child in enumerate(children):
        if child.role not in LIGHT:
            found.children[index] += _governs(phrase, child, own, known)
    return found, below


def _is_unanalysed(phrase: Phrase) -> bool:
    """A quantified fragment with a relative clause is likelier a sentence whose verb was missed."""
    if Feature.FRAGMENT in phrase.features and phrase.child(Role.REL):
        determiner = phrase.child(Role.DET)
        if determiner and determiner.lemma not in ("a", "the"):
            return True
    return Feature.DOUBTFUL in phrase.features or phrase.child(Role.DEP) is not None


def _other_layout(phrase: Phrase, setting: Setting, known: Knowledge) -> Layout:
    """An adjective, an adverb or a preposition is under the words that grade or negate it."""
    above: Effects = ()
    effects = []
    for child in phrase.left:
        effects.append(above)
        operator = known.operators.heading(child) if child.role is not Role.CONJ else None
        if operator and operator.outer:
            row = OPAQUE if child.role is Role.FOCUS else operator.outer
            above += (Effect(child.head, "degree", row, source=operator.source),)
        elif child.role in (Role.DEG, Role.MEASURE):
            above += (Effect(child.head, "degree", OPAQUE),)
        elif child.role not in LIGHT and child.role is not Role.CONJ:
            above += (Effect(child.head, "head", AND, "modifier", quiet=True),)
    # The degree word's effect on a complement is its inner row, which `_governs` adds.
    negation = tuple(effect for effect in above if effect.row == NOT)
    effects += [negation if c.role in (Role.COMP, Role.THAN) else above for c in phrase.right]
    graded = Feature.COMPARATIVE in phrase.features or Feature.SUPERLATIVE in phrase.features
    if graded or any(child.role in (Role.DEG, Role.THAN, Role.COMP) for child in phrase.right):
        above += (Effect(phrase.head, "degree", OPAQUE, "comparison", quiet=True),)
    elif phrase.category is Category.PP and (inner := phrase.child(Role.OBJ)):
        above += body_effects(inner, None, known) if is_nominal(inner) else ()
    elif phrase.right and phrase.category is not Category.COORD:
        above += (Effect(phrase.head, "head", UPWARD, "modifier", quiet=True),)
    return Layout(above, effects)


def _governs(phrase: Phrase, child: Phrase, setting: Setting, known: Knowledge) -> Effects:
    """What a head does to one of its own dependents."""
    embedding, role = setting.embedding, child.role
    if embedding and child is embedding.complement:
        return (_complement(embedding, setting.clause, phrase, known),)
    if role is Role.CONJ:
        operator = known.operators.heading(phrase)
        doubled = operator and polarity(operator.inner) is Polarity.DOWN and phrase.child(Role.NEG)
        row = operator.inner if operator and not doubled else OPAQUE
        return (Effect(phrase.head, "conjunct", row),)
    if role is Role.COMP:
        for degree in phrase.every(Role.DEG):
            if (operator := known.operators.heading(degree)) and operator.inner:
                return (Effect(degree.head, "complement", operator.inner, source=operator.source),)
        return (
            Effect(
                phrase.head, "complement", UPWARD if is_adjunct(child, phrase, known) else OPAQUE
            ),
        )
    if role is Role.PRED and Feature.PARTICIPLE in child.features:
        return ()
    if role is Role.MEASURE or (role in (Role.SUBJ, Role.PRED) and is_clause(child)):
        return (Effect(phrase.head, role.value, OPAQUE, quiet=True),)
    if phrase.category is Category.PP:
        if role is Role.OBJ and setting.compared and phrase.role is Role.THAN:
            return (Effect(phrase.head, "object", setting.compared),)
        return _object(phrase, child, known) if role is Role.OBJ else ()
    if role is Role.OBJ and is_clause(child):
        return (Effect(phrase.head, "complement", OPAQUE),)
    if child.category is Category.PP and role is Role.MOD:
        if embedding and child.child(Role.OBJ) is embedding.complement:
            return ()
        inner = child.child(Role.OBJ)
        bare = inner is not None and is_nominal(inner) and bool(body_effects(inner, None, known))
        act = inner is not None and is_clause(inner)
        if act and (child.lemma in ("from", "against") or phrase.category is Category.AP):
            # The unlisted word may be one like "exempt from" or "opposed to".
            return (Effect(phrase.head, "complement", OPAQUE, quiet=True),)
        article = phrase.child(Role.DET)
        if article and article.lemma == "the" and known.operators.lists(phrase.lemma, "NP:total"):
            return (Effect(phrase.head, "total", OPAQUE),) if bare else ()
        some = known.operators.lists(phrase.lemma, "AP:some")
        if phrase.category is Category.AP and bare and not some:
            # Afraid of poodles is not afraid of dogs.
            return (Effect(phrase.head, "kind", OPAQUE, quiet=True),)
        operator = known.operators.heading(phrase) if phrase.category is Category.NP else None
        plural = inner is not None and Feature.PLURAL in inner.features
        if operator and operator.inner != UPWARD and (bare or plural):
            return (Effect(phrase.head, "total", operator.inner, source=operator.source),)
    return ()


def _complement(
    embedding: Embedding, clause: Phrase | None, holder: Phrase, known: Knowledge
) -> Effect:
    predicate = embedding.predicate
    row, assumption = PLAIN_ROWS[predicate.monotone], ""
    if predicate.transparent and predicate.signature in ("+/-", "-/+"):
        row = IDENTITY if predicate.positive == "+" else NOT
    elif row == OPAQUE and clause and _rejects(predicate) and _is_negated(clause, known):
        row, assumption = UPWARD, REJECTION
    word = holder.head if holder.category is not Category.PP else embedding.holder.head
    return Effect(word, "complement", row, predicate.lemma, predicate.source, assumption)


def _rejects(predicate: Predicate) -> bool:
    """Who does not want, like or try to sing does not want, like or try to sing loudly."""
    own_act = predicate.frame in ("to", "ing") and predicate.pos == "v" and not predicate.aspect
    return predicate.neg_raising or (
        own_act and not predicate.factive and predicate.positive != "-"
    )


def _is_negated(clause: Phrase, known: Knowledge) -> bool:
    adverbs = (child for child in clause.left if child.role in (Role.NEG, Role.MOD))
    effects = tuple(effect for child in adverbs for effect in exerts(child, clause, known))
    return polarity(combined(effects)) is Polarity.DOWN


def _object(phrase: Phrase, inner: Phrase, known: Knowledge) -> Effects:
    clausal = is_clause(inner)
    operator = known.operators.heading(phrase)
    if operator and operator.inner:
        row = operator.inner
        if phrase.role is Role.THAN and not any(p.lemma in ("any", "ever") for p in inner.walk()):
            # "Taller than a pianist" may mean one pianist or any.
            row = OPAQUE if clausal or body_effects(inner, None, known) else UPWARD
        elif any(child.role is Role.FOCUS and child.lemma != "even" for child in phrase.left):
            row = OPAQUE
        argument = "antecedent" if operator.outer else "object"
        return (Effect(phrase.head, argument, row, source=operator.source),)
    entry = known.grammar.preposition(phrase.lemma)
    if entry is None or entry.monotone is Polarity.UP:
        gerund = Feature.GERUND in first_conjunct(inner).features
        row = OPAQUE if clausal and entry is None and not gerund else UPWARD
        return (Effect(phrase.head, "object", row, quiet=True),)
    row = PLAIN_ROWS[entry.monotone]
    if not clausal and not body_effects(inner, None, known):
        row = UPWARD  # a definite object names the same thing whatever the preposition
    return (Effect(phrase.head, "object", row),)
