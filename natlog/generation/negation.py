"""The denial of a sentence, in good English."""

from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_NOT = Phrase(Category.X, Role.NEG, Word("not", "not", "RB"))
_DO = {"VBD": "did", "VBZ": "does", "VBP": "do"}
# Words that need a negation above them, and words that shun one.
_SENSITIVE = frozenset(
    {"any", "ever", "yet", "either", "at all", "anymore", "even", "much", "need", "long", "nor"}
    | {"some", "several", "already", "still", "also", "too", "only", "never", "no", "rather"}
)


def denial(clause: Phrase) -> Phrase | None:
    """The clause with "not" added or taken away, or with its subject's "no" or "some" turned."""
    if clause.category is not Category.S or Feature.EXISTENTIAL in clause.features:
        return None
    arguments = [child for child in clause.left if child.role in (Role.SUBJ, Role.OBJ, Role.IOBJ)]
    if len(arguments) != 1:
        return None
    subject = arguments[0]
    if any(part.lemma in _SENSITIVE for part in clause.without(subject).walk()):
        return None
    if any(
        child.role in (Role.MOD, Role.FLOAT) for child in clause.left[clause.left.index(subject) :]
    ):
        return None  # an adverb would have to be placed, and may not want to be negated
    if any(child.lemma in ("if", "unless", "when") for child in clause.every(Role.MOD)):
        return None  # two conditionals do not contradict each other
    if quantifier(subject, clause).force is not Force.DEFINITE:
        return _turned(clause, subject)
    negation = clause.child(Role.NEG)
    return _affirmed(clause, negation) if negation else _negated(clause, subject)


def _turned(clause: Phrase, subject: Phrase) -> Phrase | None:
    determiner = subject.child(Role.DET)
    if determiner is None or determiner.children or clause.child(Role.NEG):
        return None
    if not subject.head.text or subject.left[0] is not determiner or subject.child(Role.NUM):
        return None
    if any(child.lemma == "of" or child.role is Role.APPOS for child in subject.right):
        return None
    plural = Feature.PLURAL in subject.features
    turned = {"no": "some" if plural else "a", "none": "some" if plural else ""}.get(
        determiner.lemma
    )
    if determiner.lemma in ("a", "some", "several", "many", "most", "every", "all"):
        turned = "" if Feature.PARTITIVE in subject.features else "no"
    if not turned:
        return None
    word = determiner.head._replace(text=turned, lemma=turned, tag="DT")
    return clause.replacing(determiner, determiner._replace(head=word))


def _negated(clause: Phrase, subject: Phrase) -> Phrase | None:
    left = list(clause.left)
    for index, child in enumerate(left):
        if child.role in (Role.AUX, Role.MODAL):
            if child.lemma in ("may", "might", "could", "get"):
                return None
            return clause._replace(left=(*left[: index + 1], _NOT, *left[index + 1 :]))
    if clause.lemma == "be":
        if any(word.text == "," for child in clause.right[:1] for word in child.words()[:1]):
            return None
        return clause._replace(right=(_NOT, *clause.right))
    if clause.head.tag not in _DO or left[-1] is not subject or clause.child(Role.COMP) in left:
        return None
    support = Phrase(Category.X, Role.AUX, Word(_DO[clause.head.tag], "do", clause.head.tag))
    bare = clause.lemma if " " in clause.head.text else clause.lemma.split()[0]
    return clause._replace(
        left=(*left, support, _NOT), head=clause.head._replace(text=bare, tag="VB")
    )


def _affirmed(clause: Phrase, negation: Phrase) -> Phrase | None:
    """Emphatic "did" stays: "Bo did not sing" is denied by "Bo did sing"."""
    return clause.without(negation) if negation.lemma == "not" else None
