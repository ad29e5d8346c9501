"""What a noun and its modifiers say of one term."""

from natlog.logic.formulas import TRUE, Atom, Box, conjoin, holding, negate, same
from natlog.logic.relations import Relation
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import (
    amounts,
    clauses,
    exclusives,
    naming,
    qualities,
    quantifying,
    superlatives,
    times,
)
from natlog.semantics.opaque import keyed_by, opaque
from natlog.semantics.phrases import (
    adding,
    content,
    coordinate,
    denied,
    is_clause,
    is_term,
    placeholder,
    signature,
    with_subject,
)
from natlog.semantics.setting import Setting, stem
from natlog.semantics.words import not_upward, words
from natlog.syntax.tree import Category, Feature, Phrase, Role

QUANTIFYING = (Role.DET, Role.DOMAIN, Role.NUM, Role.FOCUS, Role.FLOAT, Role.APPOS)
NONINTERSECTIVE = ("privative", "former", "modal")


def number(phrase: Phrase, term: str) -> Box:
    """What marks a term as standing for several things, or for so many."""
    marks = ["several"] if Feature.PLURAL in phrase.features else []
    if numeral := phrase.child(Role.NUM):
        marks.append(signature(numeral))
    return holding(*(Atom(mark, "number", (term,)) for mark in marks))


def is_transparent(marks: frozenset[str], s: Setting) -> bool:
    """Whether a noun with these modifiers can go by the noun alone."""
    return all(_kind(mark, s) not in NONINTERSECTIVE for mark in marks)


def _kind(lemma: str, s: Setting) -> str:
    entry = s.text.grammar.modifier(lemma, "a")
    return entry.kind if entry else ""


def kind_of(modifier: Phrase, s: Setting) -> str:
    return _kind(modifier.head.text.lower(), s) or _kind(modifier.lemma, s)


def describe(phrase: Phrase, term: str, s: Setting, tense: str = "") -> Box:
    """The noun phrase as a predicate of the term, leaving its determiner aside."""
    tense = tense or s.modifier_tense
    modifiers = [child for child in content(phrase) if child.role not in QUANTIFYING]
    if phrase.category is Category.COORD and _may_hide_a_verb(phrase, s):
        return opaque(phrase, s, term)
    if phrase.category is Category.COORD:
        shared = [child for child in modifiers if child.role is not Role.CONJ]
        return coordinate(
            phrase._replace(head=phrase.head._replace(lemma="or"))
            if phrase.lemma == "and" and phrase.role is not Role.PRED
            else phrase,
            s,
            lambda conjunct, inner: describe(share(phrase, conjunct, shared), term, inner, tense),
        )
    if is_unreadable(phrase):
        return opaque(phrase, s, term)
    if is_term(phrase):
        return holding(same(term, phrase.lemma))
    if (
        Feature.NAME in phrase.features
        and Feature.PLURAL not in phrase.features
        and phrase.child(Role.DET) is None
    ):
        return holding(same(term, naming.name(phrase, s)))
    if Feature.PRONOUN in phrase.features:
        return quantifying.among(naming.pronoun(phrase, s), term)
    boxes = []
    if any(superlatives.is_superlative(child) for child in modifiers):
        return superlatives.superlative(phrase, term, s, tense)
    noun, modifiers = _compound(phrase, modifiers, s)
    before = [child for child in modifiers if any(child is c for c in phrase.left)]
    after = modifiers[len(before) :]
    for position, modifier in enumerate(before):
        kind = kind_of(modifier, s) if modifier.role is not Role.POSS else ""
        if kind == "redundant" and content(modifier):
            kind = "modal"  # a supposedly genuine diamond may be none
        if modifier.lemma in words("statistic"):
            kind = "modal"  # the average salary of nurses is no salary, nor the average salary
        if kind in NONINTERSECTIVE:
            # A former mayor of Paris may be mayor of somewhere else.
            inner = phrase._replace(
                head=phrase.head._replace(lemma=noun),
                left=(*phrase.every(Role.POSS), *before[position + 1 :]),
                right=tuple(c for c in after if c.category is Category.PP),
            )
            after = [c for c in after if c.category is not Category.PP]
            boxes.append(_nonintersective(modifier, kind, inner, term, s, tense))
            break
        if kind == "ordinal":
            boxes.append(_ordinal(modifier, phrase, term, s, tense))
        else:
            boxes.append(modify(term, modifier, s, tense, noun))
    else:
        if noun not in words("empty noun") or phrase.head.text:
            boxes.insert(0, holding(s.atom(noun, "n", term, tense=tense)))
    boxes += [modify(term, modifier, s, tense, noun) for modifier in after]
    return conjoin(*boxes)


def _may_hide_a_verb(both: Phrase, s: Setting) -> bool:
    """In "greets three guests and smiles", the last word is likelier a verb than a fellow noun."""
    conjuncts, lexicon = both.every(Role.CONJ), s.text.lexicon
    if both.role is not Role.OBJ or len(conjuncts) != 2 or conjuncts[1].children:
        return False
    first, last = (conjunct.lemma for conjunct in conjuncts)
    unlike = lexicon.is_a(first, "person") and not lexicon.is_a(last, "person")
    return unlike and lexicon.knows(last, "v")


def is_unreadable(phrase: Phrase) -> bool:
    if Feature.DOUBTFUL in phrase.features or Feature.ELIDED in phrase.features:
        return True
    return any(child.role is Role.DEP for child in phrase.children)


def share(coordination: Phrase, conjunct: Phrase, shared: list[Phrase]) -> Phrase:
    """A conjunct with the dependents that hang on its coordination."""
    left = [child for child in coordination.left if any(child is c for c in shared)]
    right = [child for child in shared if not any(child is c for c in left)]
    return adding(conjunct, left, right)


def _compound(phrase: Phrase, modifiers: list[Phrase], s: Setting) -> tuple[str, list[Phrase]]:
    """The noun, with the word before it if the two are no kind of it: a hot dog is no dog."""
    last = phrase.left[-1] if phrase.left else None
    if last is None or last.children or last.role not in (Role.MOD, Role.COMPOUND):
        return phrase.lemma, modifiers
    whole, lexicon = f"{last.head.text.lower()} {phrase.lemma}", s.text.lexicon
    if kind_of(last, s) in NONINTERSECTIVE or not lexicon.knows(whole, "n"):
        return phrase.lemma, modifiers
    if lexicon.relate(whole, phrase.lemma, "n").relation in (
        Relation.FORWARD,
        Relation.EQUIVALENCE,
    ):
        s.text.compounds[whole] = (qualities.predicate_of(last), phrase.lemma)
        return phrase.lemma, modifiers
    return whole, [child for child in modifiers if child is not last]


def _nonintersective(
    modifier: Phrase, kind: str, noun: Phrase, term: str, s: Setting, tense: str
) -> Box:
    if kind == "former" and not modifier.children:
        own = modify(term, modifier, s, tense) if modifier.lemma not in words("former") else TRUE
        over = negate(describe(noun, term, s.under(-1), "present")) if tense == "present" else TRUE
        return conjoin(describe(noun, term, s, "former"), over, own)
    whole = holding(s.atom(signature(adding(noun, [modifier])), "opaque", term, tense=tense))
    if kind == "privative" and not modifier.children:
        fake = modify(term, modifier, s, tense)
        return conjoin(whole, fake, negate(describe(noun, term, s.under(-1), tense)))
    return whole


def _ordinal(modifier: Phrase, phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """ "First" and "only" pick from the whole description, so no part of it may change."""
    rest = phrase.without(*(child for child in phrase.children if child.role in QUANTIFYING))
    box = opaque(rest, s, term)
    box = conjoin(box, achievement(phrase, term, s))
    if modifier.lemma in words("unique") and s.informs:
        other = s.text.fresh(phrase.lemma)
        with s.text.scope():
            rival = describe(phrase.without(modifier), other, s.under(-1), tense)
        box = conjoin(box, quantifying.for_all(other, rival, holding(same(other, term))))
    return box


def achievement(phrase: Phrase, term: str, s: Setting) -> Box:
    """The first or the youngest woman to cross the glacier did cross it."""
    deed = phrase.child(Role.COMP) or phrase.child(Role.REL)
    if (
        deed is None
        or Feature.INFINITIVE not in deed.features
        or not s.informs
        or s.tense == "future"
    ):
        return TRUE
    whole = with_subject(deed, placeholder(term, Role.SUBJ))
    return clauses.read_clause(whole, s._replace(gap=term, tense="past", modal=True))


def modify(term: str, modifier: Phrase, s: Setting, tense: str, noun: str = "") -> Box:
    """What one modifier says of a thing."""
    if (
        modifier.category is Category.COORD
        and not is_clause(modifier)
        and modifier.role is not Role.POSS
        and len(content(modifier)) == len(modifier.every(Role.CONJ))
    ):
        return coordinate(
            modifier,
            s,
            lambda c, inner: modify(term, c._replace(role=modifier.role), inner, tense, noun),
        )
    if "-" in modifier.lemma and not modifier.children:
        modifier = amounts.hyphenated(modifier) or modifier
    if modifier.role is Role.POSS:
        s.text.possessed.add(stem(term))
        return related(term, "of", modifier, s, tense)
    if modifier.role is Role.REL:
        if Feature.INFINITIVE in modifier.features:
            return opaque(modifier, s._replace(gap=term), term)
        return clauses.read_clause(modifier, s._replace(gap=term, part_of=""))
    if modifier.category is Category.PP and modifier.role is not Role.THAN:
        return _prepositional(term, modifier, s, tense, noun)
    if modifier.category is Category.AP:
        return qualities.quality(modifier, term, s, tense, noun)
    if modifier.category is Category.NP:
        if box := amounts.attribute(modifier, term, s):
            return box
        if Feature.DATE in modifier.features:
            return times.located(term, "in", modifier, s, durative=False) or opaque(
                modifier, s, term
            )
        if not content(modifier) and not is_term(modifier):
            among = qualities.comparison_class(modifier, noun, s)
            box = holding(
                s.atom(qualities.predicate_of(modifier), "a", term, tense=tense, among=among)
            )
            if Feature.NAME in modifier.features and s.informs:
                return conjoin(box, related(term, "of", modifier, s, tense))
            return box
    key, terms = keyed_by(modifier, s)
    return holding(s.atom(key, "opaque", term, *terms, tense=""))


def _prepositional(term: str, phrase: Phrase, s: Setting, tense: str, noun: str) -> Box:
    target = phrase.child(Role.OBJ)
    entry = s.text.grammar.preposition(phrase.lemma)
    kind = entry.kind if entry else ""
    if target is None or is_clause(target) or len(content(phrase)) > 1:
        return opaque(phrase, s, term)
    if box := amounts.bounded_by(phrase, term, s, tense):
        return box
    if (
        noun in not_upward("NP")
        and not amounts.is_amount(target)
        and quantifier(target).force is not Force.DEFINITE
    ):
        return opaque(phrase, s, term)  # a lack of red apples is no lack of apples
    if phrase.lemma == "between" and target.category is Category.COORD:
        return opaque(phrase, s, term)
    if kind == "exception":
        return denied(s, lambda inner: exclusives.is_one_of(target, term, inner))
    if kind == "inclusion":
        return TRUE if s.informs or s.polarity < 0 else opaque(phrase, s, term)
    if kind == "absence":
        return denied(s, lambda inner: related(term, "with", target, inner, tense))
    if entry and not entry.main:
        return opaque(phrase, s, term)
    if Feature.DATE in target.features and (
        box := times.located(term, phrase.lemma, target, s, False)
    ):
        return box
    if phrase.lemma == "of" and (
        box := amounts.attribute(target, term, s) or amounts.share(target, term, s)
    ):
        return box
    return related(term, phrase.lemma, target, s, tense)


def related(term: str, preposition: str, target: Phrase, s: Setting, tense: str) -> Box:
    return quantifying.quantify(
        target,
        s,
        lambda other, inner: holding(inner.atom(preposition, "p", term, other, tense=tense)),
        preposition=preposition,
    )
