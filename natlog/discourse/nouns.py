"""Missing nouns: "ordered two", "a blue one", "renewed hers"."""

from operator import itemgetter

from natlog.discourse.anaphora import surroundings
from natlog.discourse.antecedents import MARGIN
from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.mentions import PEOPLE, determiner, is_plural, sort, whole
from natlog.discourse.words import pronouns, standalone_possessives, words
from natlog.quantities.numbers import read, value
from natlog.syntax.tree import Category, Feature, Role, Word

_RESTRICTING = (Role.MOD, Role.COMPOUND, Role.REL)


def resolve_nouns(context: Context) -> None:
    for node in context.phrases():
        if node.category not in (Category.NP, Category.AP) or node.has(Feature.DOUBTFUL):
            continue
        if (
            node.has(Feature.ELIDED)
            and determiner(node) in words("of them")
            and len(node.children) == 1
        ):
            _supply_pronoun(node, context)
            continue
        target = _unfolded(node)
        if target and _leans_on_a_noun(target, node):
            _resolve(node, target, context)


def _unfolded(node: Draft) -> Draft | None:
    """The phrase with its noun missing: "hers" is "her" with none."""
    if node.has(Feature.ELIDED):
        return node
    if _is_selector(node):
        word = Draft.word(
            Category.AP,
            Role.MOD,
            "other" if node.lemma == "other" else node.head.text,
            "JJ",
            node.lemma,
        )
        word.features = node.features & {Feature.SUPERLATIVE}
        made = Draft.word(Category.NP, node.role, "", "NN", "one")
        made.features = node.features & {Feature.PLURAL} | {Feature.ELIDED}
        plain = Draft(node.frozen())
        return made.arrange([*plain.left, word], plain.right)
    if node.role not in (Role.POSS, Role.CONJ) and node.right and node.right[-1].head.tag == "POS":
        return _possessed(Draft(node.frozen()._replace(role=Role.POSS)), node.role)
    lemma = standalone_possessives().get(node.head.text.lower())
    if not lemma or node.role is Role.POSS or node.child(Role.DET, Role.POSS, *_RESTRICTING):
        return None
    owner = Draft.word(Category.NP, Role.POSS, pronouns()[lemma].possessive, "PRP$", lemma)
    owner.features = frozenset([Feature.PRONOUN] + [Feature.PLURAL] * (lemma in ("we", "they")))
    return _possessed(owner, node.role)


def _is_selector(node: Draft) -> bool:
    """ "The second", "the cheapest", "the other" and "others" stand for "the second one"."""
    if (
        whole(node).role not in ARGUMENTS
        or node.child(Role.COMPOUND)
        or any(c.lemma == "of" for c in node.right)
    ):
        return False
    if node.parent and node.parent.category is Category.PP and node.lemma != "other":
        return False  # "on the first", "at the latest"
    selecting = node.lemma in words("selector") or node.has(Feature.SUPERLATIVE)
    return selecting and (determiner(node) == "the" or node.head.text.lower() == "others")


def _possessed(owner: Draft, role: Role) -> Draft:
    made = Draft.word(Category.NP, role, "", "NN").arrange([owner], [])
    made.features = frozenset({Feature.ELIDED})
    return made


def _leans_on_a_noun(target: Draft, node: Draft) -> bool:
    """Not so "Bo is 40", "those who wait", "much remains" or "one must eat"."""
    if target.lemma == "one" or target.child(Role.POSS):
        return not (node.parent and node.parent.lemma == "of")
    quantifier = determiner(target)
    if not node.parent or node.parent.lemma == "of":
        return False  # "a family of four"
    if quantifier in words("not anaphoric") or target.child(Role.APPOS):
        return False
    # "Nine injured" counts people.
    if any(
        c.lemma == "of" or c.head.tag in ("JJ", "VBN", "VBD") and not c.left for c in target.right
    ):
        return False
    if quantifier == "1":
        return not (node.role is Role.SUBJ and node.parent and node.parent.child(Role.MODAL))
    return node.role is not Role.PRED or node.has(Feature.QUESTION)


def _resolve(node: Draft, target: Draft, context: Context) -> None:
    keys = [(determiner(target), *key) for key in surroundings(node, context)]
    earlier = [] if context.in_hypothesis else context.earlier()[:2]
    source = _best(node, target, [context.sentence, *earlier], context)
    if not source and context.in_hypothesis:
        source = next((context.precedents[key] for key in keys if key in context.precedents), None)
    modifiers = context.choose(_inherited(target, source, context)) if source else None
    if not source or modifiers is None:
        return
    if not context.in_hypothesis:
        context.precedents.update(dict.fromkeys(keys, source))
    said = str(node)
    made = _filled(target, source, modifiers)
    with context.rewriting("ellipsis", f"“{said}” is “{made}”"):
        node.become(made)


def _best(node: Draft, target: Draft, sentences: list[Draft], context: Context) -> Draft | None:
    """The one noun that stands out. The sentences come nearest first."""
    weights: dict[str, tuple[int, Draft]] = {}
    for distance, sentence in enumerate(sentences):
        order = sentence.in_order()
        for other in reversed(order if distance else order[: order.index(node)]):
            weight = _weight(other, node, target, context)
            if weight is not None:
                found = weight - MARGIN * distance, other
                weights[other.lemma] = max(
                    weights.get(other.lemma, found), found, key=itemgetter(0)
                )
    ranked = sorted(weights.values(), key=itemgetter(0), reverse=True)
    clear = len(ranked) == 1 or (ranked and ranked[0][0] - ranked[1][0] >= MARGIN)
    return ranked[0][1] if clear else None


def _position(node: Draft) -> str:
    node = whole(node)
    holder = node.parent
    if holder and holder.category is Category.PP:
        return holder.lemma
    return "subject" if not holder or node is holder.own_subject else node.role.value


def _weight(other: Draft, node: Draft, target: Draft, context: Context) -> int | None:
    unfit = {Feature.NAME, Feature.PRONOUN, Feature.DATE, Feature.GAP, Feature.ELIDED}
    if other.category is not Category.NP or other.features & unfit or not other.head.text:
        return None
    if other.role in (Role.COMPOUND, Role.POSS, Role.MOD) or other.contains(node):
        return None
    parallel = _position(other) == _position(node)
    if (
        node.lemma == "other"
        and node.has(Feature.PLURAL)
        and not (parallel and other.has(Feature.PLURAL))
    ):
        return None  # "others" alone are people
    counted = bool(other.child(Role.NUM)) or determiner(other) not in ("", *words("definite"))
    if not target.lemma and not target.child(Role.POSS):
        # A bare numeral may be an age, a score or a time: it needs something countable to echo.
        if not (other.has(Feature.PLURAL) or (parallel and (counted or not other.left))):
            return None
        if (
            _position(node) == "subject"
            and determiner(target) == "1"
            and not other.has(Feature.PLURAL)
        ):
            return None  # "if one asks"
        figures = any(n.head.text[:1].isdigit() for n in target.walk())
        if figures and not (counted and (parallel or _position(node) == "subject")):
            return None
        if not parallel and (
            _position(node) not in ("subject", "obj", "pred") or sort(other, context) == "measure"
        ):
            return None
    sisters = other.parent is node.parent and other.role is not Role.CONJ
    if sisters and not (target.lemma or target.child(Role.POSS)):
        return None
    owner = target.child(Role.POSS)
    alike = bool(owner and other.child(Role.POSS))
    if owner and not ((alike and parallel) or owner.has(Feature.PRONOUN)):
        return None  # "at the baker's"
    alike = alike or bool(
        target.child(Role.MOD, Role.COMPOUND) and other.child(Role.MOD, Role.COMPOUND)
    )
    if sisters and not alike and sort(other, context) in PEOPLE:
        return None  # "Her aunt wore a straw one"
    core = whole(other).parent is other.clause
    return 2 * parallel + 2 * alike + 2 * (counted and not target.child(Role.POSS)) + core


def _inherited(target: Draft, source: Draft, context: Context) -> list[list[Draft]]:
    """The source's modifiers that the target may share: one list for each reading."""
    theirs = [c for c in source.every(*_RESTRICTING) if not c.contains(target)]
    own = [c for c in target.every(*_RESTRICTING) if c.lemma not in words("unrestricting")]
    theirs = [c for c in theirs if c.lemma not in words("unrestricting")]
    kind = [c for c in theirs if c.role is Role.COMPOUND or c.lemma == "of"]
    if target.child(Role.POSS) or any(c.role is Role.COMPOUND for c in own):
        return [[] if own else kind]
    if not own:
        return [[c for c in theirs if not c.has(Feature.SUPERLATIVE)]]
    kind = [c for c in kind if c.lemma == "of" or not context.lexicon.is_a(c.lemma, "substance")]
    scale = context.lexicon.grammar.scale
    contrasted = {found.scale for c in own if (found := scale(c.lemma))}
    rest = [
        c for c in theirs if c not in kind and not ((s := scale(c.lemma)) and s.scale in contrasted)
    ]
    # After "a fast red car", "a slow one" may or may not be red.
    if rest and contrasted and len(rest) < len(theirs) - len(kind):
        return [kind, [c for c in theirs if c in kind or c in rest]]
    return [kind]


def _filled(target: Draft, source: Draft, modifiers: list[Draft]) -> Draft:
    made = Draft(target.frozen())
    quantifier = made.child(Role.NUM) or made.child(Role.DET)
    if target.lemma == "one":
        plural = target.has(Feature.PLURAL)
    elif quantifier and quantifier.lemma not in words("either number"):
        plural = quantifier.lemma not in words("singular determiner")
    else:
        plural = is_plural(source)
    if not is_plural(source) and not source.child(Role.DET) and quantifier:
        plural = plural and value(quantifier.lemma) is not None  # a mass noun
    if quantifier and quantifier.lemma == "none":
        quantifier.head = Word("no", "no", "DT")
    elif (
        quantifier
        and quantifier.lemma == "1"
        and not quantifier.children
        and determiner(source) == "a"
    ):
        quantifier.head = Word("a", "a", "DT")
    made.head = Word(source.head.text, source.lemma, source.head.tag)
    if plural != source.has(Feature.PLURAL) or source.head.start == 0:
        made.inflect("NNS" if plural else "NN")
    made.features = made.features - {Feature.ELIDED, Feature.PLURAL} | (
        {Feature.PLURAL} if plural else set()
    )
    left = [c.copy() for c in modifiers if c in source.left]
    if quantifier and (share := value(read(quantifier.lemma) or "")) and 0 < share < 1:
        of = Draft.word(Category.X, Role.MARK, "of", "IN")
        left = [of, Draft.word(Category.QP, Role.DOMAIN, "the", "DT"), *left]
        made.features |= {Feature.PARTITIVE}
    return made.arrange(
        made.left + left, [c.copy() for c in modifiers if c in source.right] + made.right
    )


def _supply_pronoun(node: Draft, context: Context) -> None:
    """Bare "both" is "both of them", and is then resolved as a pronoun."""
    with context.rewriting("ellipsis", f"“{node}” is “{node} of them”"):
        node.head = Word("them", "they", "PRP")
        node.features = frozenset({Feature.PRONOUN, Feature.PARTITIVE, Feature.PLURAL})
        node.arrange([*node.left, Draft.word(Category.X, Role.MARK, "of", "IN")], [])
