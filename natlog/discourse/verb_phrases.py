"""Verb phrase ellipsis: find the clause that "Bo did too" leans on."""

from natlog.discourse.context import Context
from natlog.discourse.draft import TENSES, Draft
from natlog.discourse.filling import auxiliaries, fill, fits
from natlog.discourse.mentions import entity, last_clause
from natlog.discourse.stranding import is_additive, lacks_verb_phrase
from natlog.syntax.tree import Category, Feature, Role


def resolve_verb_phrases(context: Context) -> None:
    for node in context.phrases():
        if lacks_verb_phrase(node, context):
            _resolve(node, context)


def _resolve(target: Draft, context: Context) -> None:
    options: list[tuple[Draft, bool]] = []
    if matrix := _matrix(target):
        inner = _sources(target, context)
        if _aligned(target, matrix):
            options = [(matrix, True)] + [(s, False) for s in inner if _aligned(target, s)]
    options = options or [(source, False) for source in _sources(target, context)]
    if any(child.lemma == "it" for child in target.right):
        # "Did it" repeats a deed that was only spoken of: "promised to, and did it".
        options = [option for option in options if option[0].has(Feature.INFINITIVE)]
    if chosen := context.choose(options):
        source, hoisted = chosen
        if hoisted:
            source = _hoist(target, source)
        fill(target, source, context)


def _matrix(target: Draft) -> Draft | None:
    """In "Ana said Bo left, and Cy did too" the last clause may be outside the report."""
    both = target.parent
    if target.role is not Role.CONJ or not both or both.role is not Role.COMP:
        return None
    if any(mark.lemma == "that" for mark in target.every(Role.MARK)) or not target.own_subject:
        return None
    matrix = both.parent
    last = len(both.every(Role.CONJ)) == 2 and target in both.right
    return matrix if last and matrix and matrix.own_subject and matrix.features & TENSES else None


def _hoist(target: Draft, matrix: Draft) -> Draft:
    """Make the target a conjunct of the matrix clause, which is returned."""
    both = target.parent
    assert both
    conjunction = Draft.word(Category.COORD, Role.ROOT, both.head.text, "CC", both.lemma)
    first = both.every(Role.CONJ)[0]
    both.become(first.arrange(both.every(Role.MARK) + first.left, first.right))
    moved = Draft.word(Category.S, Role.CONJ, "", "")
    moved.become(matrix)
    stops = [child for child in moved.right[-1:] if child.role is Role.PUNCT]
    moved.right = [child for child in moved.right if child not in stops]
    matrix.become(conjunction.arrange([moved], [target, *stops]))
    return moved


def _sources(target: Draft, context: Context) -> list[Draft]:
    """The clauses that the target may repeat, likeliest first."""
    for clause in _neighbours(target, context):
        if found := _levels(target, clause):
            return found
    return []


def _neighbours(target: Draft, context: Context) -> list[Draft]:
    """The clauses next to the target, nearest first."""
    found: list[Draft] = []
    later: list[Draft] = []
    node, reported = target, False
    for fronted in reversed(target.left):
        found += [c for c in fronted.every(Role.OBJ, Role.REL) if c.is_clause]
    for above in target.ancestors():
        if node.role is Role.CONJ:
            conjuncts = above.every(Role.CONJ)
            found += reversed([c for c in conjuncts[: conjuncts.index(node)] if c.is_clause])
        elif above.is_clause and node.role is not Role.COMP and above is not target.parent:
            if node in above.right:
                found.append(above)
            elif above.features & TENSES:
                later.append(above)
        if above.is_clause:
            before = above.left[: above.left.index(node)] if node in above.left else above.left
            found += [c for part in before for c in part.every(Role.OBJ, Role.REL) if c.is_clause]
        reported = reported or node.role is Role.COMP
        node = above
    previous = [context.previous] if context.previous and context.previous.is_clause else []
    return [last_clause(clause) for clause in (*found, *previous, *later)]


def _levels(target: Draft, clause: Draft) -> list[Draft]:
    """The clause or its complement: "Ana promised to swim, and she did" repeats "swim"."""
    predicate = clause.child(Role.PRED)
    complement = clause.child(Role.COMP) or (predicate.child(Role.COMP) if predicate else None)
    outer = [clause] if fits(target, clause) else []
    if not complement or not complement.is_clause or complement.contains(target):
        return outer
    inner = _levels(target, last_clause(complement) if complement.features & TENSES else complement)
    subject = target.subject
    if subject and any(
        (other := c.subject) and entity(other) == entity(subject) for c in (complement, clause)
    ):
        return inner or outer
    if complement.features & TENSES or not outer:
        return outer or inner
    if target.has(Feature.INFINITIVE) or (clause.lemma == "go" and target.lemma != "be"):
        return inner or outer
    if not _aligned(target, clause):
        return inner + outer
    # "Too", "so" and "neither" say that the two clauses are alike.
    return outer if is_additive(target) or target.clause is clause else outer + inner


def _aligned(target: Draft, source: Draft) -> bool:
    """Whether the target has the auxiliary that the source would strand."""
    own = [aux.lemma for aux in auxiliaries(source)] or ["be" if source.lemma == "be" else "do"]
    first = next(iter(auxiliaries(target)), target)
    return first.lemma == own[0] and target.features & TENSES == source.features & TENSES
