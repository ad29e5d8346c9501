"""Small operations on trees that every rule of reading uses."""

from collections.abc import Callable, Sequence

from natlog.logic.formulas import Box, Either, conjoin, holding, negate
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

TERM = "TERM"  # the tag of a noun phrase that has been read, and now stands for its term
ARGUMENTS = (Role.SUBJ, Role.OBJ, Role.IOBJ)
EMPTY = (Role.MARK, Role.PUNCT, Role.AUX)

_NAME = frozenset({Feature.NAME})
_TENSES = frozenset(
    {Feature.PAST, Feature.PRESENT, Feature.PERFECT, Feature.PROGRESSIVE, Feature.QUESTION}
    | {Feature.COMPARATIVE, Feature.SUPERLATIVE, Feature.PLURAL, Feature.IMPERATIVE}
)


def placeholder(term: str, role: Role) -> Phrase:
    """A noun phrase that behaves as the name of a term."""
    return Phrase(Category.NP, role, Word("", term, TERM), (), (), _NAME)


def is_term(phrase: Phrase) -> bool:
    return phrase.head.tag == TERM


def is_clause(phrase: Phrase) -> bool:
    return first_conjunct(phrase).category is Category.S


def is_finite(clause: Phrase) -> bool:
    tensed = first_conjunct(clause).features & {Feature.PAST, Feature.PRESENT}
    return bool(tensed or clause.child(Role.MODAL))


def first_conjunct(phrase: Phrase) -> Phrase:
    while phrase.category is Category.COORD and (conjunct := phrase.child(Role.CONJ)):
        phrase = conjunct
    return phrase


def swap(parent: Phrase, old: Phrase, new: Phrase) -> Phrase:
    """The parent with one child replaced."""
    return parent._replace(
        left=tuple([new if child is old else child for child in parent.left]),
        right=tuple([new if child is old else child for child in parent.right]),
    )


def adding(parent: Phrase, left: Sequence[Phrase] = (), right: Sequence[Phrase] = ()) -> Phrase:
    return parent._replace(left=(*left, *parent.left), right=(*parent.right, *right))


def surface_subject(clause: Phrase) -> Phrase | None:
    """The argument before the verb: the patient of a passive."""
    if Feature.PASSIVE not in clause.features and (subject := clause.child(Role.SUBJ)):
        return subject
    return next((child for child in reversed(clause.left) if child.role in ARGUMENTS), None)


def with_subject(clause: Phrase, subject: Phrase) -> Phrase:
    """The clause with an understood subject filled in, in the role that its voice gives it."""
    if surface_subject(clause) is not None:
        return clause
    role = Role.SUBJ
    if Feature.PASSIVE in clause.features:
        role = Role.IOBJ if clause.child(Role.OBJ) else Role.OBJ
    return adding(clause, [subject._replace(role=role)])


def content(phrase: Phrase) -> list[Phrase]:
    return [child for child in phrase.left + phrase.right if child.role not in EMPTY]


def signature(phrase: Phrase, term: Callable[[Phrase], str | None] = lambda _: None) -> str:
    """A phrase's words in an order that voice does not change. `term` may stand in for a part."""
    if (stand_in := term(phrase)) is not None:
        return stand_in
    marks = ",".join(sorted(phrase.features & _TENSES))
    head = f"{phrase.lemma}/{marks}" if marks else phrase.lemma
    children = content(phrase)
    if phrase.category is Category.S:
        children.sort(key=lambda child: child.role if child.role in ARGUMENTS else "~")
    inner = " ".join(f"{child.role}:{signature(child, term)}" for child in children)
    return f"{head}({inner})" if inner else head


def wording(phrase: Phrase) -> str:
    """The phrase as written, for an assumption."""
    return " ".join(word.text for word in phrase.words() if any(map(str.isalnum, word.text)))


def coordinate(coordination: Phrase, s: Setting, read: Callable[[Phrase, Setting], Box]) -> Box:
    """Join the readings of the conjuncts by the conjunction's truth table."""
    conjuncts = coordination.every(Role.CONJ)
    marks = {child.lemma for child in coordination.children if child.role is Role.MARK}
    lemma = "nor" if "neither" in marks else coordination.lemma
    if lemma not in ("or", "nor", "and/or") or (lemma == "or" and len(conjuncts) == 1):
        return conjoin(*[read(conjunct, s) for conjunct in conjuncts])
    # Without "neither", "nor" joins clauses that each carry their own negation, or share one.
    if lemma == "nor" and "neither" not in marks and s.polarity > 0:
        first, *rest = conjuncts
        with s.text.scope():
            return conjoin(read(first, s), *[negate(read(c, s.under(-1))) for c in rest])
    options = []
    for conjunct in conjuncts:
        with s.text.scope():
            options.append(read(conjunct, s.under(-1 if "neither" in marks else 1)))
        s = s.given(conjunct) if conjunct.category is Category.S else s
    if "neither" in marks:
        return conjoin(*map(negate, options))
    return holding(Either(tuple(options)))


def denied(s: Setting, read: Callable[[Setting], Box]) -> Box:
    with s.text.scope():
        return negate(read(s.under(-1)))
