"""Constructions that are read as a plainer one with the same meaning."""

from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import occasions, qualities
from natlog.semantics.phrases import adding, content, surface_subject, swap
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

NOT = Phrase(Category.X, Role.NEG, Word("", "not", "RB"))


def plainer(clause: Phrase, s: Setting) -> Phrase:
    clause = occasions.time_taken(clause, s) or clause
    clause = _raised_proviso(clause, s) or clause
    if clause.lemma == "be":
        clause = (
            _able(clause, s) or _stipulated(_uninverted(clause)) or qualities.with_class(clause, s)
        )
    elif clause.lemma == "have":
        clause = _yet_to(clause) or clause
    if clause.left and clause.left[0].role is Role.MOD:
        clause = _otherwise(clause, s) or _fronted_domain(clause) or _uninverted(clause)
    return clause


def _uninverted(clause: Phrase) -> Phrase:
    """ "Never shall the tenant sublet" is "the tenant shall never sublet"."""
    roles = [child.role for child in clause.left[:2]]
    subject = surface_subject(clause)
    if roles != [Role.MOD, Role.MODAL] or subject is None or clause.left[0].lemma != "never":
        return clause
    if quantifier(subject).force not in (Force.DEFINITE, Force.SOME):
        return clause
    never, modal, *rest = clause.without(subject).left
    return clause._replace(left=(subject, modal, never, *rest))


def _stipulated(clause: Phrase) -> Phrase | None:
    """In a contract, who "shall be liable" is liable."""
    modal, predicate = clause.child(Role.MODAL), clause.child(Role.PRED)
    if modal and modal.lemma == "shall" and predicate and predicate.lemma in words("legal status"):
        return clause.without(modal)
    return None


def _able(clause: Phrase, s: Setting) -> Phrase | None:
    """ "Is refundable" is "can be refunded", where the problem has the verb."""
    adjective, subject = clause.child(Role.PRED), clause.child(Role.SUBJ)
    if not (adjective and subject and adjective.lemma.endswith(("able", "ible"))) or content(
        adjective
    ):
        return None
    if (
        clause.child(Role.MODAL)
        or Feature.PRESENT not in clause.features
        or Feature.PERFECT in clause.features
    ):
        return None
    word = adjective.lemma
    for prefix in ("", "un", "non-", "non", "in", "ir", "im"):
        root = word.removeprefix(prefix)[:-4]
        forms = (root, f"{root}e", root[:-1] if root[-2:-1] == root[-1:] else root)
        verb = next((form for form in forms if form in s.text.survey.vocabulary["v"]), None)
        if verb and word.startswith(prefix) and not (prefix and clause.child(Role.NEG)):
            rest = swap(clause, subject, subject._replace(role=Role.OBJ)).without(
                adjective, clause.child(Role.NEG)
            )
            can = Phrase(Category.X, Role.MODAL, Word("", "can", "MD"))
            negation = (NOT,) if prefix or clause.child(Role.NEG) else ()
            return rest._replace(
                head=Word("", verb, "VBN"),
                left=(*rest.left, can, *negation),
                features=clause.features | {Feature.PASSIVE},
            )
    return None


def _yet_to(clause: Phrase) -> Phrase | None:
    """ "Has yet to reply" is "has not replied"."""
    deed, subject = clause.child(Role.COMP), clause.child(Role.SUBJ)
    yet = next((child for child in clause.children if child.lemma == "yet"), None)
    if (
        not (deed and subject and yet)
        or len(content(clause)) > 3
        or deed.category is not Category.S
    ):
        return None
    features = deed.features - {Feature.INFINITIVE} | clause.features | {Feature.PERFECT}
    role = Role.OBJ if Feature.PASSIVE in deed.features else Role.SUBJ
    return adding(deed, [subject._replace(role=role), NOT])._replace(
        role=clause.role, features=features
    )


def _otherwise(clause: Phrase, s: Setting) -> Phrase | None:
    """After "if A", "otherwise" is "unless A"."""
    first, condition = clause.left[0], s.text.last_condition
    if first.lemma != "otherwise" or condition is None or first.children or not s.informs:
        return None
    return swap(
        clause, first, Phrase(Category.PP, Role.MOD, Word("", "unless", "IN"), (), (condition,))
    )


def _fronted_domain(clause: Phrase) -> Phrase | None:
    """ "Of the 240 guests, 60 left" is "60 of the 240 guests left"."""
    first, subject = clause.left[0], surface_subject(clause)
    domain = first.child(Role.OBJ) if first.lemma in ("of", "out of") else None
    article = domain.child(Role.DET) if domain else None
    count = subject.child(Role.DET) if subject else None
    if (
        not (domain and article and subject and count)
        or article.lemma != "the"
        or domain.lemma != subject.lemma
    ):
        return None
    if len(content(subject)) > 1:
        return None
    whole = adding(swap(domain, article, article._replace(role=Role.DOMAIN)), [count])
    whole = whole._replace(
        role=subject.role, features=domain.features | {Feature.PARTITIVE}, referent=subject.referent
    )
    return swap(clause, subject, whole).without(first)


def _raised_proviso(clause: Phrase, s: Setting) -> Phrase | None:
    """In "may keep a dog with written consent" the consent is for the keeping."""
    last = clause.right[-1] if clause.right else None
    if last is not None and last.role is Role.PUNCT and len(clause.right) > 1:
        last = clause.right[-2]
    if (
        last is None
        or last.role is not Role.OBJ
        or not last.right
        or last.right[-1].category is not Category.PP
    ):
        return None
    proviso = last.right[-1]
    usual, here = s.text.grammar.preposition(proviso.lemma), s.text.grammar.adjunct(proviso, clause)
    if not (usual and here and usual.main) or here.main:
        return None
    return adding(swap(clause, last, last.without(proviso)), right=[proviso])
