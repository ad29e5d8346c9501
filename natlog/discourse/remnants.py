"""The phrases left in a clause with no verb, and their correlates in the clause before."""

from natlog.discourse.context import Context
from natlog.discourse.copying import adjunct_kind
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.mentions import PEOPLE, determiner, is_plural, sort
from natlog.discourse.words import words
from natlog.quantities.numbers import value
from natlog.syntax.tree import Category, Feature, Role

Pairing = list[tuple[Draft | None, Draft]]  # each remnant after its correlate, if it has one


def is_cue(node: Draft) -> bool:
    """A word that says how the remnants go with the clause before: and, too, not."""
    return node.role in (Role.MARK, Role.PUNCT, Role.NEG) or (
        node.lemma in words("additive") and node.category is not Category.NP
    )


def cues_of(node: Draft) -> list[Draft]:
    """The cues that a parser hung on a remnant, or on its article: "not the vicar"."""
    articles = [c for c in node.every(Role.DET) if c.lemma in words("definite")]
    held = [*node.children, *(c for article in articles for c in article.children)]
    return [c for c in held if is_cue(c) and c.lemma not in ("of", "'s")]


def pieces(tail: list[Draft], source: Draft, context: Context) -> list[Draft]:
    """Copies of the remnants. Parsers run them together, as appositives and modifiers."""
    kinds = {adjunct_kind(c, context) for c in _adjuncts(source)}
    found: list[Draft] = []
    for node in tail:
        found += _apart(node.copy(), kinds, context)
    return found


def _adjuncts(clause: Draft) -> list[Draft]:
    """Those of the verb, and of a predicative adjective: "fond of opera"."""
    own = clause.every(Role.MOD, Role.PRED)
    return own + [
        m for c in own if c.category is Category.AP for m in c.right if m.role is Role.MOD
    ]


def _apart(node: Draft, kinds: set[str], context: Context) -> list[Draft]:
    noun = node.child(Role.OBJ) if node.category is Category.PP else node
    if is_cue(node) or (node.category is Category.S and not node.lemma):
        return [part for child in node.children for part in _apart(child, kinds, context)]
    if node.head.tag == "NNP" and not node.left and "of" in kinds:
        node.features |= {Feature.NAME}  # "and Bo of jam" was read as a title
    before = [
        child
        for child in node.left[:1]
        if child.role in (Role.COMPOUND, Role.MOD)
        and child.has(Feature.NAME)
        and is_agent(child, context)
    ]
    after = []
    for child in noun.right if noun else ():
        rigid = bool(noun and (noun.has(Feature.NAME) or (noun is not node and not noun.left)))
        adjunct = child.role is Role.MOD and (child.lemma != "of" or (rigid and "of" in kinds))
        if child.role is Role.APPOS or (
            adjunct and (rigid or adjunct_kind(child, context) in kinds)
        ):
            after.append(child)
    if node.lemma in words("language"):
        node.category, node.features = Category.NP, frozenset({Feature.NAME})
    for child in (*before, *after, *cues_of(node)):
        child.remove()
    # A parser doubts a verbless conjunct as such; what it doubts inside one stays doubtful.
    node.features -= (
        {Feature.FRAGMENT} if node.child(Role.DEP) else {Feature.FRAGMENT, Feature.DOUBTFUL}
    )
    return [*before, node, *(part for child in after for part in _apart(child, kinds, context))]


def is_agent(node: Draft, context: Context) -> bool:
    found = sort(node, context)
    if found == "name":
        return node.has(Feature.NAME) and context.lexicon.name_kind(node.lemma) != "place"
    return found in (*PEOPLE, "organization", "speaker")


def _likeness(one: Draft, other: Draft, context: Context) -> int:
    """0 if the two could not fill one place."""
    if one.has(Feature.ELIDED) or one.lemma in ("which", "other"):
        return 1 + 2 * (determiner(other) not in ("", *words("definite")))
    if is_agent(one, context) != is_agent(other, context):
        return 0
    counted = [value(determiner(n)) is not None for n in (one, other)]
    return (
        1
        + (one.has(Feature.NAME) == other.has(Feature.NAME))
        + (counted[0] == counted[1])
        + (is_plural(one) == is_plural(other) or all(counted))
    )


def pairings(remnants: list[Draft], source: Draft, context: Context) -> list[Pairing]:
    """The ways to set the remnants against the source, likeliest first."""
    nouns = [r for r in remnants if r.is_nominal and adjunct_kind(r, context) != "time"]
    adjuncts: Pairing = []
    for remnant in remnants:
        if remnant.category is Category.X or any(
            n.is_clause and n.role is not Role.REL for n in remnant.walk()
        ):
            return []
        if remnant not in nouns:
            adjuncts.append((_parallel_adjunct(remnant, source, context), remnant))
    if not nouns:
        return [adjuncts]
    taken = [correlate for correlate, _ in adjuncts]
    places = [c for c in _noun_places(source, len(remnants) == 1) if c.parent not in taken]
    if len(nouns) > 2:
        return []
    ways = [[a] for a in places]
    if len(nouns) == 2:
        ways = [[a, b] for at, a in enumerate(places) for b in places[at + 1 :]]
    scored = []
    for way in ways:
        likeness = [_likeness(new, old, context) for old, new in zip(way, nouns, strict=True)]
        if all(likeness):
            scored.append((sum(likeness), [*zip(way, nouns, strict=True), *adjuncts]))
    best = max((score for score, _ in scored), default=0)
    found = [pairing for score, pairing in scored if score == best]
    # "Gave Bo a pen and Cy a book" is read as two gifts by one giver.
    return found[-1:] if len(nouns) == 2 and source.child(Role.IOBJ) else found


def _parallel_adjunct(remnant: Draft, source: Draft, context: Context) -> Draft | None:
    if remnant.category is Category.AP:
        return source.child(Role.PRED)
    # A parser may have hung the correlate on a noun: "sent a letter to Bo".
    held = [m for c in source.right if c.category is Category.NP for m in c.every(Role.MOD)]
    held += [m for c in source.right for o in c.every(Role.OBJ) for m in o.every(Role.MOD)]
    slot = adjunct_kind(remnant, context)
    return next((c for c in (*_adjuncts(source), *held) if adjunct_kind(c, context) == slot), None)


def _noun_places(clause: Draft, deep: bool) -> list[Draft]:
    found = []
    for child in clause.children:
        if child.is_nominal and child.role in (*ARGUMENTS, Role.PRED):
            found.append(child)
        elif deep and child.category is Category.PP:
            found += [noun for noun in child.every(Role.OBJ) if noun.is_nominal]
        elif deep and child.role is Role.COMP:
            found += _noun_places(child, deep)
    return found
