"""Project one change through the sentence as it stands."""

from collections import Counter
from itertools import combinations

from natlog.alignment.building import Builder
from natlog.alignment.changes import Change, Node, Reach, Site
from natlog.lexical import Judgement
from natlog.logic.algebra import AND, IDENTITY, OPAQUE, OR, polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.clauses import exerts, scope_order
from natlog.monotonicity.context import Knowledge, is_clause
from natlog.monotonicity.determiners import meaning
from natlog.monotonicity.operators import Effect, Effects, combined
from natlog.monotonicity.quantifiers import Force
from natlog.monotonicity.scopes import descend, layout
from natlog.proof import EditKind
from natlog.syntax.tree import Category, Feature, Phrase, Role

# Two of one kind may change places: every boy fed every dog, some boy fed some dog.
_COMMUTING = (Force.SOME, Force.EVERY)


def situate(root: Node, change: Change, state: int, known: Knowledge) -> tuple[Judgement, Effects]:
    """The change's lexical relation and the operators above it, when made in this state."""
    judgement, reach, _ = change.verdict
    site, inserted = change.site, change.kind is EditKind.INS
    # A modifier or wrapper is projected from the sentence that has it, an argument from the other.
    has_it = site in (Site.CHILD, Site.BODY) or change.bits == change.node.wrapped
    after = inserted if has_it else site is Site.ARGUMENT and not inserted
    builder = Builder(state | change.bits if after else state, change, site is Site.CHILD)
    tree = builder.build(root)
    effects, phrase, setting = descend(tree, _path(tree, builder.focus) or [], known)
    if site is Site.CHILD and phrase.role is Role.COMP:
        effects = effects[:-1]  # a noun's hold on what its clause says, not on having one
    if site is Site.ORDER:
        moved = Builder(state | change.bits, change)
        moved.build(root)
        assert moved.focus
        judgement = _reordering(phrase, moved.focus, known)
    if site not in (Site.PHRASE, Site.CHILD):
        own = layout(phrase, setting, known)[0].head
        # An operator that is part of the edit, as in "toy gun", has no scope over it.
        own = tuple(e for e in own if e.argument != "noun" or e.quiet or e.word not in change.old)
        effects += tuple(e for e in own if e.argument != "verb") if site is Site.BODY else own

    start = max((i for i, effect in enumerate(effects) if effect.escapes), default=0)
    effects = effects[start:]
    context = polarity(combined(effects))
    if context is Polarity.DOWN and reach is Reach.NUMBER:
        judgement = Judgement(Relation.EQUIVALENCE, "number is neutral in a downward context")
    elif context is Polarity.DOWN and reach is Reach.PRESUPPOSED:
        effects = ()
    elif reach is Reach.UPWARD and any(polarity(e.row) is not Polarity.UP for e in effects):
        effects += (Effect(phrase.head, "presupposed", OPAQUE, "presupposition"),)
    elif reach is Reach.DOWNWARD and context is not Polarity.DOWN:
        effects += (Effect(phrase.head, "condition", OPAQUE, "standing fact"),)
    elif judgement.relation in (Relation.FORWARD, Relation.REVERSE):
        effects += _free_choice(change, effects)
    return judgement, effects


def _free_choice(change: Change, effects: Effects) -> Effects:
    """Who may have tea need not be free to have tea or coffee."""
    upward = all(polarity(effect.row) is Polarity.UP for effect in effects)
    outer = change.node.wrapper.outer if change.node.wrapper else change.node.new
    adds_option = change.kind is EditKind.INS and outer.lemma == "or" and upward
    if adds_option and (change.bits == change.node.wrapped or change.node.new is outer):
        for effect in effects:
            if effect.word.tag == "MD" or effect.argument in ("command", "complement"):
                return (Effect(outer.head, "choice", OPAQUE, "free choice"),)
    return ()


def _path(tree: Phrase, target: Phrase | None) -> list[int] | None:
    if tree is target:
        return []
    for index, child in enumerate(tree.left + tree.right):
        if (rest := _path(child, target)) is not None:
            return [index, *rest]
    return None


def _reordering(before: Phrase, after: Phrase, known: Knowledge) -> Judgement:
    conjuncts = before.every(Role.CONJ)
    if (
        any(Feature.PAST in c.features and c.lemma != "be" for c in conjuncts)
        and before.lemma != "or"
    ):
        return Judgement(
            Relation.INDEPENDENCE, "events may be told in the order that they happened"
        )
    one, other = _scope_takers(before, known), _scope_takers(after, known)
    harmless = Counter(one) == Counter(other) and all(
        other.index(first) <= other.index(second)
        or (first[2:] == second[2:] and first[2] in _COMMUTING)
        for first, second in combinations(one, 2)
    )
    if harmless:
        return Judgement(
            Relation.EQUIVALENCE, "voice or word order differs; roles and scopes do not"
        )
    return Judgement(Relation.INDEPENDENCE, "the new word order changes the operators' scopes")


def _scope_takers(phrase: Phrase, known: Knowledge) -> list[tuple[Role, str, Force | None, str]]:
    children = phrase.children
    if not is_clause(phrase):
        operators = ((child, known.operators.heading(child)) for child in children)
        special = any(o and o.outer and o.name != "<subsective>" for _, o in operators)
        return [(c.role, c.lemma, None, OPAQUE) for c in children if special and c.role is Role.MOD]
    takers = []
    for index in scope_order(phrase, known):
        child = children[index]
        effects = exerts(child, phrase, known)
        if (row := combined(effects)) != IDENTITY:
            noun = child.child(Role.OBJ) if child.category is Category.PP else child
            force = meaning(noun, phrase).force if noun and noun.category is Category.NP else None
            takers.append((child.role, child.lemma, force if row in (AND, OR) else None, row))
    return takers
