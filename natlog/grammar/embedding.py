"""Recognise a listed predicate and its complement in a clause."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from natlog.grammar.entries import Predicate
from natlog.syntax.tree import Category, Feature, Phrase, Role

Predicates = Mapping[tuple[str, str], tuple[Predicate, ...]]

_FORMS = (
    (Feature.QUESTION, "whether"),
    (Feature.INFINITIVE, "to"),
    (Feature.GERUND, "ing"),
    (Feature.BARE, "bare"),
    (Feature.PARTICIPLE, "participle"),
)
_EMPTY = (Role.MARK, Role.PUNCT)
_ARTICLES = ("a", "an", "the", "any")
_GRADED = (Feature.COMPARATIVE, Feature.SUPERLATIVE, Feature.DOUBTFUL)


class Embedding(NamedTuple):
    predicate: Predicate
    complement: Phrase  # a clause or a coordination of clauses; a noun phrase in the np frames
    controller: Phrase | None  # the complement's understood subject, where the clause names it
    holder: Phrase  # the parent of the complement, or of its prepositional phrase
    parts: tuple[Phrase, ...]  # the clause's children that are the predicate's own wording


class _Wording(NamedTuple):
    """A way to read a clause's words as one predicate."""

    key: tuple[str, str]
    parts: tuple[Phrase, ...] = ()
    inner: tuple[Phrase, ...] = ()  # the phrases of its own inside the parts, outermost first
    subject: Role = Role.SUBJ


def find_embedding(clause: Phrase, predicates: Predicates) -> Embedding | None:
    if clause.category is not Category.S or Feature.DOUBTFUL in clause.features:
        return None
    for wording in _wordings(clause):
        entries = predicates.get(wording.key)
        if entries and (found := _match(clause, wording, entries)):
            return found
    return None


def _match(clause: Phrase, wording: _Wording, entries: tuple[Predicate, ...]) -> Embedding | None:
    own = wording.parts + wording.inner
    subject = clause.child(wording.subject)
    objects = clause.every(Role.IOBJ) + clause.every(Role.OBJ)
    # A parser may hang a noun's or an adjective's complement on the verb.
    for holder in (*own[-1:], clause):
        for form, child, complement in _complements(holder):
            used = (*own, child)
            if _among(child, own) or not all(_is_plain(part, used) for part in own):
                continue
            target = next((o for o in objects if o is not subject and not _among(o, used)), None)
            frame = f"obj-{form}" if target else form
            finite = form.endswith(("that", "whether"))
            # In "the lock is impossible to pick" the lock picks nothing, and nor does "it".
            impersonal = subject is None or (finite and subject.lemma == "it")
            for entry in entries:
                if entry.frame != frame or not entry.only <= clause.features:
                    continue
                if entry.control == "none" and not impersonal:
                    continue
                if entry.purposive and target and target.head.tag not in ("NNP", "NNPS", "PRP"):
                    continue  # "got a ladder to fix it" gives a purpose, not a result
                controller = target if entry.control == "object" else subject
                if finite or form.endswith("np") or complement.child(Role.SUBJ):
                    controller = None
                return Embedding(entry, complement, controller, holder, wording.parts)
    return None


def _wordings(clause: Phrase) -> Iterator[_Wording]:
    """The predicates that could head the clause, the more specific first."""
    verb = clause.lemma
    for child in clause.children:
        if child.role is Role.PRED and verb == "be":
            pos = "a" if child.category is Category.AP else "n"
            for name in _names(child):
                yield _Wording((name, pos), (child,))
        elif child.role in (Role.OBJ, Role.PRED):
            for phrase, noun in (*_governed(child), *_governed(clause)):
                key = f"{verb} {child.lemma} {phrase.lemma} {noun.lemma}", "v"
                if child.child(Role.DET):  # "took no advantage of the chance" is no such phrase
                    break
                if _among(phrase, child.right):
                    yield _Wording(key, (child,), (phrase, noun))
                else:
                    yield _Wording(key, (child, phrase), (noun,))
            for name in _names(child):
                yield _Wording((f"{verb} {name}", "v"), (child,))
        elif child.category is Category.ADVP and child.role is Role.MOD:  # has yet to
            yield _Wording((f"{verb} {child.lemma}", "v"), (child,))
    for phrase, noun in _governed(clause):  # jumped at the chance
        yield _Wording((f"{verb} {phrase.lemma} {noun.lemma}", "v"), (phrase,), (noun,))
    yield _Wording((verb, "v"))
    if Feature.PASSIVE in clause.features and not clause.child(Role.SUBJ):  # was shocked that
        yield _Wording((clause.head.text.lower(), "a"), subject=Role.OBJ)


def _names(phrase: Phrase) -> Iterator[str]:
    """How the table may write this word: with its determiner, then without."""
    determiner = phrase.child(Role.DET)
    if determiner:
        yield f"{determiner.lemma} {phrase.lemma}"
    if Feature.PRONOUN in phrase.features and phrase.lemma.endswith(("self", "selves")):
        yield "oneself"
    elif determiner is None or determiner.lemma in _ARTICLES:
        yield phrase.lemma


def _governed(phrase: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    """Each prepositional phrase to the right whose object has at most an article, with it."""
    for child in phrase.right:
        noun = child.child(Role.OBJ) if child.category is Category.PP else None
        if noun and noun.lemma in _names(noun):
            yield child, noun


def _complements(holder: Phrase) -> Iterator[tuple[str, Phrase, Phrase]]:
    """Each possible complement's form, the child that holds it, and the complement itself."""
    for child in holder.children:
        if child.role is Role.COMP or (child.role is Role.OBJ and not _controls(child, holder)):
            if form := complement_form(child):
                yield form, child, child
        elif child.category is Category.PP:
            inner = child.child(Role.OBJ)
            if inner and (form := complement_form(inner)):
                yield f"{child.lemma}-{form}", child, inner


def _controls(target: Phrase, holder: Phrase) -> bool:
    """In "bans members from testing weapons" it is not members that are banned."""
    return target.category is Category.NP and any(
        child.role is Role.COMP or (child.category is Category.PP and child.lemma == "from")
        for child in holder.children + target.right
    )


def complement_form(phrase: Phrase) -> str:
    """The last part of the frame that a complement would fill, or nothing."""
    if Feature.DOUBTFUL in phrase.features:
        return ""
    if phrase.category is Category.COORD:
        forms = {complement_form(conjunct) for conjunct in phrase.every(Role.CONJ)}
        return forms.pop() if len(forms) == 1 else ""
    if phrase.category is Category.S:
        if Feature.BARE in phrase.features and any(
            c.lemma == "that" for c in phrase.every(Role.MARK)
        ):
            return "that"  # the subjunctive
        return next((form for feature, form in _FORMS if feature in phrase.features), "that")
    return _nominal_form(phrase)


def _nominal_form(phrase: Phrase) -> str:
    """Bare nouns and "any" cannot outscope their verb; "a" can, so it has a frame of its own."""
    if phrase.category is not Category.NP or phrase.head.tag not in ("NN", "NNS"):
        return ""
    if phrase.features & {Feature.NAME, Feature.PRONOUN, Feature.GAP}:
        return ""
    determiner = phrase.child(Role.DET) or phrase.child(Role.POSS)
    if determiner is None or determiner.lemma == "any":
        return "np"
    return "indefinite-np" if determiner.lemma in ("a", "an") else ""


def _is_plain(part: Phrase, expected: tuple[Phrase, ...]) -> bool:
    """Whether nothing changes the predicate's meaning, as "too" and "less" do to "glad"."""
    return part.features.isdisjoint(_GRADED) and all(
        _among(child, expected)
        or child.role in _EMPTY
        or (child.role is Role.DET and not child.children)
        or (child.role is Role.POSS and _was_pronoun(child))
        for child in part.children
    )


def _was_pronoun(phrase: Phrase) -> bool:
    """A resolved pronoun has a referent, or is a copy of its antecedent with no offsets."""
    return Feature.PRONOUN in phrase.features or bool(phrase.referent) or phrase.head.start < 0


def _among(phrase: Phrase, phrases: tuple[Phrase, ...]) -> bool:
    return any(phrase is other for other in phrases)
