"""Scope inside a noun phrase, and a noun phrase's scope over its clause."""

from natlog.logic.algebra import AND, DOWNWARD, IDENTITY, NOT, OPAQUE, UPWARD, compose, polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.context import LIGHT, Knowledge, Layout, Setting, first_conjunct
from natlog.monotonicity.determiners import meaning, rows
from natlog.monotonicity.operators import PLAIN_ROWS, Effect, Effects, Operator, combined
from natlog.monotonicity.quantifiers import Force, Quantifier
from natlog.syntax.tree import Category, Feature, Phrase, Role

SAME_REFERENT = "a definite description picks out the same thing in both sentences"
ONE_SCENE = "the sentences describe one scene, so their indefinites may corefer"
NOT_EMPTY = "the things that a quantifier ranges over exist"
NO_EXCEPTIONS = "a generic statement holds without exception"

_PROPER = frozenset({Feature.NAME, Feature.PRONOUN})
_OUTSIDE = frozenset({Role.DET, Role.DOMAIN, Role.POSS, Role.FOCUS, Role.NEG, *LIGHT})


def body_effects(phrase: Phrase, clause: Phrase | None, known: Knowledge) -> Effects:
    """What a noun phrase does to the rest of its clause. A name does nothing."""
    proper = phrase.category is Category.NP and not _PROPER.isdisjoint(phrase.features)
    if proper and not phrase.left and Feature.DOUBTFUL not in phrase.features:
        return ()
    effects = _quantified_body(phrase, clause, known)
    for child in phrase.left:
        if child.role is Role.NEG:
            effects = (Effect(child.head, "body", OPAQUE), *effects)
        elif child.role is Role.FOCUS and (focus := _focus(child, phrase, known, "body")):
            effects = focus
    return effects


def _quantified_body(phrase: Phrase, clause: Phrase | None, known: Knowledge) -> Effects:
    if Feature.DOUBTFUL in phrase.features:
        return (Effect(phrase.head, "body", OPAQUE, "doubtful phrase", quiet=True),)
    determiner = phrase.child(Role.DET)
    if determiner is None:
        if possessor := phrase.child(Role.POSS):
            return body_effects(possessor, None, known)
        if phrase.category is Category.COORD:
            return _coordinated_body(phrase, clause, known)
    found = meaning(phrase, clause)
    if found.force is Force.DEFINITE or Feature.GAP in phrase.features:
        return ()
    if known.same_scene and _is_indefinite(found):
        return (Effect(phrase.head, "body", IDENTITY, "indefinite", "lexicon", ONE_SCENE, True),)
    if phrase.role is Role.PRED and found.force is Force.SOME:
        return ()
    if _counted_exception(phrase, known):
        return (_effect(phrase, found, "body", OPAQUE),)
    listed = known.operators.heading(determiner) if determiner and not determiner.children else None
    return (_effect(phrase, found, "body", listed.outer if listed else rows(found)[1]),)


def _is_indefinite(found: Quantifier) -> bool:
    return not found.negated and (found.bare or found.force in (Force.SOME, Force.GENERIC))


def _coordinated_body(phrase: Phrase, clause: Phrase | None, known: Knowledge) -> Effects:
    bodies = {combined(body_effects(c, clause, known)) for c in phrase.every(Role.CONJ)}
    polarities = set(map(polarity, bodies))
    operator = known.operators.heading(phrase)
    if operator is None or len(polarities) != 1:
        return (Effect(phrase.head, "body", OPAQUE),)
    if operator.inner == AND and bodies == {IDENTITY}:
        return (Effect(phrase.head, "body", AND, quiet=True),)
    row = compose(operator.inner, PLAIN_ROWS[polarities.pop()])
    return (Effect(phrase.head, "body", row, quiet=row == UPWARD),)


def _effect(phrase: Phrase, found: Quantifier, argument: str, row: str) -> Effect:
    determiner = phrase.child(Role.DET) or phrase.child(Role.NUM)
    if found.force is Force.GENERIC:
        assumption = NO_EXCEPTIONS if argument == "restrictor" else NOT_EMPTY
        return Effect((determiner or phrase).head, argument, row, "generic", "lexicon", assumption)
    if determiner is None:
        return Effect(phrase.head, argument, row, "bare noun", assumption=NOT_EMPTY, quiet=True)
    name = " ".join(word.lemma for word in determiner.words()) if determiner.children else ""
    return Effect(determiner.head, argument, row, name, "lexicon", NOT_EMPTY)


def _focus(particle: Phrase, phrase: Phrase, known: Knowledge, argument: str) -> Effects:
    operator = known.operators.heading(particle)
    if operator is None or not operator.outer:
        return ()
    # "Only Bo swims" and "only two swim" also say that someone does; "only members" does not.
    general = phrase.category is Category.NP and not any(
        child.role in (Role.DET, Role.POSS, Role.NUM) for child in phrase.left
    )
    general = general and not phrase.features & {Feature.NAME, Feature.PRONOUN}
    row = operator.outer if argument == "body" else operator.inner
    row = row if general and operator.inner and phrase.role is Role.SUBJ else OPAQUE
    return (Effect(particle.head, argument, row, source=operator.source),)


def nominal_layout(phrase: Phrase, setting: Setting, known: Knowledge) -> Layout:
    children = phrase.children
    found = meaning(phrase, setting.clause)
    outside: Effects = ()
    restrictor = _restrictor(phrase, found, setting, known)
    for child in phrase.left:
        if child.role is Role.NEG:
            outside += (Effect(child.head, "body", NOT),)
        elif child.role is Role.FOCUS and (focus := _focus(child, phrase, known, "focus")):
            outside, restrictor = outside + focus, ()
        elif child.role is Role.POSS:
            restrictor = body_effects(child, None, known) + restrictor
        elif child.role is Role.NUM and phrase.child(Role.DET) and found.force != Force.DEFINITE:
            restrictor += (Effect(child.head, "restrictor", OPAQUE),)

    inside = noun = outside + restrictor
    if exception := _counted_exception(phrase, known):
        inside = noun = (*inside, Effect(exception.head, "restrictor", OPAQUE))
    effects = []
    for index, child in enumerate(children):
        if child.role is Role.DOMAIN or child is exception:
            effects.append(outside + restrictor)
        elif child.role in _OUTSIDE:
            effects.append(() if child.role in (Role.FOCUS, Role.NEG) else outside)
        elif child.role is Role.THAN and child is compared_noun(phrase):
            effects.append(outside)
        elif child.role is Role.APPOS:
            escapes = found.force is Force.DEFINITE
            aside = Effect(child.head, "aside", UPWARD, "apposition", quiet=True, escapes=escapes)
            effects.append((*outside, aside))
        else:
            effects.append((noun if child.role is Role.COMPOUND else inside) + _restricts(child))
            if index < len(phrase.left) and child.child(Role.NEG) and child.lemma.endswith("ing"):
                # "Not dropping fruit" is likelier a negated verb and its object.
                noun += (Effect(child.head, "noun", OPAQUE, "uncertain scope of not", quiet=True),)
            elif index < len(phrase.left) and (operator := _adjective(child, known)):
                comparison_class = operator.name == "<subsective>"
                if operator.outer and not (comparison_class and known.same_scene):
                    row, source = operator.outer, operator.source
                    effect = Effect(
                        child.head, "noun", row, first_conjunct(child).head.text.lower(), source
                    )
                    # A small grey elephant is a small elephant: only the noun sets the standard.
                    noun += (effect,)
                    inside += () if comparison_class else (effect,)
    if any(child.role not in _OUTSIDE for child in children):
        noun += (Effect(phrase.head, "noun", AND, "modified noun", quiet=True),)
    return Layout(noun, effects)


def _adjective(child: Phrase, known: Knowledge) -> Operator | None:
    """The operator of a modifier, or the first that one of its conjuncts has."""
    if child.category is not Category.COORD:
        return known.operators.heading(child)
    return next(filter(None, (_adjective(c, known) for c in child.every(Role.CONJ))), None)


def _restricts(child: Phrase) -> Effects:
    # A dog kennel may be a cat kennel too, but a live fish is not a dead one.
    row = UPWARD if child.role is Role.COMPOUND else AND
    return (Effect(child.head, "modifier", row, "modifier", quiet=True),)


def compared_noun(phrase: Phrase) -> Phrase | None:
    """The "than cats" of "more dogs than cats", which counts cats rather than what cats have."""
    determiner, than = phrase.child(Role.DET), phrase.child(Role.THAN)
    if than is None or determiner is None or phrase.role is not Role.SUBJ:
        return None
    other = than.child(Role.OBJ)
    if determiner.lemma not in ("more", "fewer") or determiner.children or other is None:
        return None
    bare = Feature.PLURAL in other.features and meaning(other, None).force is Force.SOME
    return than if bare and not other.child(Role.DET) and not phrase.child(Role.MEASURE) else None


def _counted_exception(phrase: Phrase, known: Knowledge) -> Phrase | None:
    """The "but two" of "all dogs but two", which says exactly how many are left out."""
    for child in phrase.right:
        entry = known.grammar.preposition(child.lemma) if child.category is Category.PP else None
        if entry and entry.kind == "exception" and (other := child.child(Role.OBJ)):
            return child if meaning(other, None).force is Force.COUNT else None
    return None


def _acts_together(phrase: Phrase, setting: Setting, known: Knowledge) -> bool:
    """If all the guests gathered, the old ones need not have gathered among themselves."""
    clause = setting.clause
    if clause is None or phrase.role is not Role.SUBJ or Feature.PLURAL not in phrase.features:
        return False
    verb = known.grammar.verb(clause.lemma)
    adverbs = (known.grammar.modifier(child.lemma, "r") for child in clause.every(Role.MOD))
    together = any(adverb and adverb.kind == "collective" for adverb in adverbs)
    return together or bool(verb and verb.collective and not clause.child(Role.OBJ))


def _is_a_rule(phrase: Phrase, clause: Phrase | None) -> bool:
    """Whether a generic covers every case. Birds fly, but penguins do not; tenants must pay."""
    modal = clause.child(Role.MODAL) if clause else None
    if modal and modal.lemma in ("must", "shall", "may", "should"):
        return True
    return any(Feature.PRESENT in child.features for child in phrase.every(Role.REL))


def _is_cardinal(phrase: Phrase, clause: Phrase | None) -> bool:
    """Whether "many" is a large number, as in "there are many", rather than a large share."""
    existential = clause is not None and Feature.EXISTENTIAL in clause.features
    return Feature.PARTITIVE not in phrase.features and (existential or phrase.role is Role.OBJ)


def _restrictor(phrase: Phrase, found: Quantifier, setting: Setting, known: Knowledge) -> Effects:
    determiner = phrase.child(Role.DET)
    bare = determiner is None
    if bare and phrase.category is Category.COORD:
        return ()
    if phrase.role is Role.PRED and found.force is Force.SOME:
        return ()
    if bare and (phrase.role is Role.COMPOUND or Feature.GAP in phrase.features):
        return ()
    if found.force is Force.DEFINITE:
        word, name = (determiner.head, "") if determiner else (phrase.head, "definite")
        return (Effect(word, "restrictor", UPWARD, name, "lexicon", SAME_REFERENT, True),)
    row = rows(found)[0]
    if determiner and not determiner.children and (listed := known.operators.heading(determiner)):
        row = listed.inner
    elif (
        polarity(row) is Polarity.DOWN
        and found.force is not Force.NO
        and _acts_together(phrase, setting, known)
    ):
        row = OPAQUE
    elif compared_noun(phrase):
        row = UPWARD if found.force is Force.MORE else DOWNWARD
    elif found.force is Force.GENERIC and not _is_a_rule(phrase, setting.clause):
        row = OPAQUE
    elif found.force is Force.MANY and not found.negated and _is_cardinal(phrase, setting.clause):
        row = UPWARD
    if Feature.FRAGMENT in phrase.features and polarity(row) is Polarity.UP:
        row = UPWARD
    return (_effect(phrase, found, "restrictor", row),)
