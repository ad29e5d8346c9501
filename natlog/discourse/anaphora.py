"""Resolve pronouns: copy a definite antecedent, or share a referent with an indefinite one."""

from natlog.discourse import antecedents
from natlog.discourse.context import Context
from natlog.discourse.draft import Draft
from natlog.discourse.mentions import (
    best_known,
    entity,
    is_definite,
    is_pleonastic,
    is_plural,
    is_singular,
    note_predications,
    sort,
)
from natlog.discourse.words import pronouns, words
from natlog.syntax.tree import Category, Feature, Role, Word

_NOT_OF_THE_REFERENT = (Role.APPOS, Role.FOCUS, Role.FLOAT, Role.PUNCT, Role.NEG, Role.MARK)
_PLACE_FEATURES = frozenset({Feature.CLEFT, Feature.DOUBTFUL, Feature.FRAGMENT})


def resolve_pronouns(context: Context) -> None:
    for sentence in context.earlier():
        note_predications(sentence, context)
    for node in context.phrases():
        if (
            node.has(Feature.PRONOUN)
            and node.lemma in pronouns()
            and not (node.pronoun or node.referent)
        ):
            if pronouns()[node.lemma].reflexive:
                _reflexive(node, context)
            elif pronouns()[node.lemma].sort != "speaker" and not is_pleonastic(node):
                _personal(node, context)
            _drop_own(node, context)


def note_precedents(context: Context) -> None:
    """Let the hypothesis match the pronouns that an earlier pass left in this sentence."""
    for node in context.sentence.walk():
        if node.has(Feature.PRONOUN):
            context.precedents.update(dict.fromkeys(surroundings(node, context), node))


def surroundings(node: Draft, context: Context) -> list[tuple[str, ...]]:
    """Keys under which a word "stands in the same words": its governors, and what precedes it."""
    lemma = node.pronoun.lemma if node.pronoun else node.lemma
    governors = [lemma, node.role.value]
    for above in node.ancestors():
        if above.category is not Category.COORD:
            subject = above.own_subject if above.is_clause else None
            governors += [above.lemma, subject.lemma if subject and subject is not node else ""]
    order = context.sentence.in_order()
    before = [n.lemma for n in order[: order.index(node)]]
    return [tuple(governors)] + [("after", lemma, *before)] * (len(before) > 2)


def _personal(pronoun: Draft, context: Context) -> None:
    keys = surroundings(pronoun, context)
    local = antecedents.within_sentence(pronoun, context)
    found = antecedents.leaders(local)
    known = [context.precedents[key] for key in keys if key in context.precedents]
    if context.in_hypothesis and known and not (len(found) == 1 and _prevails(found[0], known[0])):
        _follow(pronoun, known[0], context)
        return
    if not (context.in_hypothesis and local):
        candidates = local + antecedents.across_sentences(pronoun, context)
        found = antecedents.leaders(candidates)
        live = {entity(candidate.phrase) for candidate in candidates if candidate.live}
        if len(found) == 1 and entity(found[0]) not in live:
            found = []
    if not found and not is_singular(pronoun):
        found = _together(antecedents.split_antecedent(pronoun, context), context)
    if len(found) == 1:
        _resolve(pronoun, found[0], context)
    elif found or _repeats_an_argument(pronoun):
        pronoun.referent = next(context.referents)
    if not context.in_hypothesis:
        context.precedents.update(dict.fromkeys(keys, pronoun))


def _prevails(local: Draft, precedent: Draft) -> bool:
    """A sentence's own antecedent gives way only where the same words were read otherwise."""
    return not is_definite(local) or (bool(precedent.pronoun) and not is_definite(precedent))


def _follow(pronoun: Draft, precedent: Draft, context: Context) -> None:
    if precedent.pronoun and not precedent.has(Feature.PRONOUN):
        _resolve(pronoun, precedent, context)
    else:
        pronoun.referent = precedent.referent


def _repeats_an_argument(pronoun: Draft) -> bool:
    """ "He thanked him" speaks of two people."""
    return any(
        n.lemma == pronoun.lemma and n.role is Role.SUBJ for n in antecedents.coarguments(pronoun)
    )


def _together(parts: list[Draft], context: Context) -> list[Draft]:
    if not parts:
        return []
    first, second = (stand_in(part, Role.CONJ, context) for part in parts)
    return [Draft.word(Category.COORD, Role.ROOT, "and", "CC").arrange([first], [second])]


def _reflexive(pronoun: Draft, context: Context) -> None:
    holder = pronoun.parent
    if not holder or pronoun.role not in (Role.OBJ, Role.IOBJ, Role.CONJ, Role.PRED, Role.SUBJ):
        return
    # "By herself" and "behave oneself" name no second participant.
    if holder.lemma in words("inherently reflexive"):
        return
    if context.lexicon.grammar.predicates(f"{holder.lemma} oneself") and holder.child(Role.COMP):
        return
    found = antecedents.binder(pronoun, context)
    if len(found) == 1:
        _resolve(pronoun, found[0], context)


def _resolve(pronoun: Draft, antecedent: Draft, context: Context) -> None:
    antecedent = best_known(antecedent)
    if entity(antecedent) == entity(pronoun):
        return
    if antecedent.has(Feature.PRONOUN) and is_definite(antecedent):
        bind(pronoun, antecedent, context)  # "I hurt myself" needs no comment
        return
    if antecedent.has(Feature.PRONOUN) and antecedent.referent and not antecedent.pronoun:
        pronoun.referent = antecedent.referent  # whoever that was
        return
    gender = pronouns()[pronoun.lemma].sort
    if antecedent.has(Feature.NAME) and gender in ("male", "female") and not context.in_hypothesis:
        if sort(antecedent, context) != "animal":
            context.sorts[antecedent.lemma] = gender
        context.genders[antecedent.lemma] = gender
    note = f"“{pronoun.head.text.lower()}” refers to {_described(antecedent, context)}"
    with context.rewriting("pronoun", note):
        bind(pronoun, antecedent, context)


def _described(antecedent: Draft, context: Context) -> str:
    if antecedent.has(Feature.PRONOUN) and antecedent.referent in context.antecedents:
        antecedent = context.antecedents[antecedent.referent]
    return f"“{_bare(antecedent)}”"


def _bare(node: Draft) -> Draft:
    """A copy with only the words that identify the referent."""
    made = node.copy()
    for child in made.every(*_NOT_OF_THE_REFERENT):
        if not (child.lemma in ("of", "out of") and made.has(Feature.PARTITIVE)):
            child.remove()
    made.features -= _PLACE_FEATURES
    if made.has(Feature.NAME):
        made.right = [child for child in made.right if child.lemma == "of"]
    if node.role is Role.CONJ and node.parent and not made.child(Role.DET, Role.POSS):
        shared = [] if made.has(Feature.NAME) else node.parent.every(Role.DET, Role.POSS)
        made.arrange([*(word.copy() for word in shared), *made.left], made.right)
    return made


def _number(antecedent: Draft, context: Context) -> int:
    if not antecedent.referent:
        antecedent.referent = next(context.referents)
        context.antecedents[antecedent.referent] = antecedent
    return antecedent.referent


def pronoun_for(antecedent: Draft, role: Role, context: Context) -> Draft:
    """A pronoun that agrees with a phrase."""
    found = "plural" if is_plural(antecedent) else sort(antecedent, context)
    lemma = {"male": "he", "female": "she", "person": "they", "plural": "they"}.get(found, "it")
    if antecedent.has(Feature.PRONOUN) and antecedent.lemma in pronouns():
        lemma = pronouns()[antecedent.lemma].personal
    forms = pronouns()[lemma]
    text = {Role.POSS: forms.possessive, Role.SUBJ: lemma}.get(role, forms.object)
    made = Draft.word(Category.NP, role, "I" if text == "i" else text, "PRP", lemma)
    made.features = frozenset([Feature.PRONOUN] + [Feature.PLURAL] * (found == "plural"))
    return made


def stand_in(antecedent: Draft, role: Role, context: Context) -> Draft:
    """A phrase that refers to what the antecedent does."""
    made = pronoun_for(antecedent, role, context)
    bind(made, antecedent, context)
    return made


def bind(node: Draft, antecedent: Draft, context: Context) -> None:
    """Make a pronoun, or the phrase that replaced one, refer to the antecedent."""
    said = node.pronoun or node.frozen()
    if node.pronoun:
        node.become(Draft(said))
    # "Ana and Bo washed themselves" does not say that Ana washed Bo.
    distributive = pronouns()[said.lemma].reflexive and is_plural(antecedent)
    if antecedent.has(Feature.PRONOUN) and is_definite(antecedent):
        node.head = node.head._replace(lemma=pronouns()[antecedent.lemma].personal)
    elif distributive or _binds(antecedent, node) or not _replace(node, antecedent):
        node.referent = _number(antecedent, context)
    node.pronoun = said


def _binds(antecedent: Draft, pronoun: Draft) -> bool:
    """A copy will not do inside the antecedent itself, nor in "only Bo voted for himself"."""
    if any(word.lemma == "only" for word in antecedent.every(Role.FOCUS)) and antecedent.parent:
        return antecedent.parent.contains(pronoun)
    return antecedent.contains(pronoun)


def _replace(pronoun: Draft, antecedent: Draft) -> bool:
    made = _bare(antecedent)
    split = antecedent.role is Role.ROOT and antecedent.category is Category.COORD
    if not (split or is_definite(antecedent)) or _depends_on_a_quantifier(antecedent):
        return False
    left, right = pronoun.left, pronoun.right
    if quantifier := pronoun.child(Role.DET):
        if made.category is Category.COORD:
            if quantifier.children or not _spread(quantifier.lemma, made):
                return False
            left = [c for c in left if c.role is not Role.DET and c.lemma != "of"]
        else:
            made.features |= {Feature.PARTITIVE}
            for article in made.every(Role.DET):
                article.role = Role.DOMAIN
    if pronoun.role is Role.POSS:
        mark = Draft.word(Category.X, Role.MARK, "'" if _ends_in_s(made) else "'s", "POS", "'s")
        right = [mark, *right]
    made.features |= pronoun.features & _PLACE_FEATURES
    pronoun.become(made.arrange(left + made.left, made.right + right))
    return True


def _ends_in_s(node: Draft) -> bool:
    return node.has(Feature.PLURAL) and node.head.text.endswith("s") and not node.right


def _depends_on_a_quantifier(node: Draft) -> bool:
    """A copy of "the owner of a shop" would bring in a second shop."""
    parts = [
        part for child in node.children if child.role is not Role.APPOS for part in child.walk()
    ]
    return (
        node.category is not Category.COORD
        and not node.has(Feature.NAME)
        and any(
            part.category is Category.NP and part.child(Role.DET) and not is_definite(part)
            for part in parts
        )
    )


def _drop_own(pronoun: Draft, context: Context) -> None:
    owner = pronoun.parent
    if pronoun.role is not Role.POSS or not owner:
        return
    for word in owner.left:
        if word.lemma == "own" and not word.children:
            with context.rewriting("pronoun", "“own” only stresses whose it is"):
                word.remove()
            pronoun.stressed = True


def _spread(quantifier: str, both: Draft) -> bool:
    """Turn "neither of them" into "neither Ana nor Bo", if a conjunction can say it."""
    conjunction = dict(pair.split("=") for pair in words("conjoining")).get(quantifier)
    if conjunction:
        both.head = Word(conjunction, conjunction, "CC")
    if conjunction == "nor":
        both.arrange([Draft.word(Category.X, Role.MARK, "neither", "CC"), *both.left], both.right)
    return bool(conjunction)
