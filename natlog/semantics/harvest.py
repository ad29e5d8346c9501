"""What a premise takes for granted about named things, however little of the rest can be read.

Appositives, titles and presuppositions do not depend on the clause around them (Potts 2005), so
they are gathered from anywhere in the tree, including the parts that are opaque.
"""

from collections.abc import Iterator, Sequence

from natlog.logic.formulas import TRUE, Atom, Box, conjoin, holding
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import asides, clauses, descriptions, naming, nominalisations, quantifying
from natlog.semantics.background import countries, kind
from natlog.semantics.phrases import content, is_clause, is_finite, surface_subject
from natlog.semantics.setting import Setting, TooComplex
from natlog.syntax.tree import Category, Feature, Phrase, Role
from natlog.syntax.words import members, readings

Path = tuple[Phrase, ...]  # the phrases above, outermost first


def harvest(tree: Phrase, s: Setting) -> Box:
    """The side assertions of a premise that reading its main clause did not reach."""
    text = s.text
    if text.hypothesis:
        return TRUE
    found: list[Box] = []
    past = any(Feature.PAST in part.features for part in (tree, *tree.every(Role.CONJ)))
    s = Setting(text, tense="past" if past else "present")
    for phrase, path in _walk(tree, ()):
        for rule in _RULES.get(phrase.category, ()):
            start, known = len(text.projected), len(text.referents)
            try:
                box = conjoin(rule(phrase, path, s), *text.projected[start:])
            except quantifying.Unquantifiable:
                box = TRUE
            except TooComplex:
                del text.referents[known:]
                return conjoin(*found)
            if box.conditions and text.is_ground(box):
                found.append(box)
            else:
                del text.referents[known:]
    return conjoin(*found)


def _walk(phrase: Phrase, path: Path) -> Iterator[tuple[Phrase, Path]]:
    yield phrase, path
    for child in phrase.left + phrase.right:
        if child.left or child.right or child.features:
            yield from _walk(child, (*path, phrase))


def _is_name(phrase: Phrase) -> bool:
    return Feature.NAME in phrase.features and phrase.category is Category.NP


def _about_a_name(phrase: Phrase, path: Path, s: Setting) -> Box:
    if not _is_name(phrase) or phrase.child(Role.POSS):
        return TRUE
    title = _title(phrase, s) if " " in phrase.lemma else TRUE
    if (
        not content(phrase)
        or descriptions.is_unreadable(phrase)
        or ("aside", phrase) in s.text.stated
    ):
        return title
    if not any(_is_safe(child) for child in content(phrase)):
        return title
    unsafe = [child for child in content(phrase) if not _is_safe(child)]
    return conjoin(title, asides.project(phrase.without(*unsafe), naming.name(phrase, s), s))


def _is_safe(child: Phrase) -> bool:
    if child.role is Role.MOD and child.category is Category.PP:
        return child.lemma in ("of", "in")
    return child.role in (Role.APPOS, Role.COMPOUND, Role.MOD) or (
        child.role is Role.REL and is_finite(child)
    )


def _title(phrase: Phrase, s: Setting) -> Box:
    """ "Quillon Chairman Omar Reed" is parsed as one name, and says that he chairs Quillon."""
    parts = phrase.lemma.split()
    titles = kind("post") | kind("office")
    at = next((i for i in reversed(range(len(parts) - 1)) if parts[i] in titles), None)
    if at is None or parts[at + 1] in members("closed"):
        return TRUE
    if parts[at + 1] == "general" and parts[at + 2 :]:
        return TRUE
    lexicon = s.text.lexicon
    bearer = lexicon.name_kind(" ".join(parts[at + 1 :]))
    if bearer in ("organization", "place") or (bearer is None and readings(parts[-1])):
        return TRUE  # General Motors, Prince Edward Island
    before, term = parts[:at], naming.name(phrase, s)
    modifiers = [child for child in content(phrase) if any(child is c for c in phrase.left)]
    kinds = {descriptions.kind_of(child, s) for child in modifiers}
    kinds |= {entry.kind for word in before if (entry := s.text.grammar.modifier(word, "a"))}
    if kinds & {"privative", "modal"} or not kind("understudy").isdisjoint(before):
        return TRUE
    tense = "former" if "former" in kinds else "then"
    atoms = [Atom(parts[at], "n", (term,), tense=tense)]
    while before and before[-1] in kind("rank"):
        word = before.pop()
        atoms += [
            Atom(word, "a", (term,), tense=tense),
            Atom(f"{word} {parts[at]}", "n", (term,), tense=tense),
        ]
    owner = " ".join(word for word in before if word != "former")
    if owner:
        atoms.append(Atom(owner, "a", (term,), tense=tense))
    if owner and owner not in countries() or owner and countries()[owner].adjective != owner:
        written = " ".join(phrase.head.text.split()[: len(before)])
        body = Phrase(Category.NP, Role.OBJ, phrase.head._replace(text=written, lemma=owner))
        atoms.append(Atom("of", "p", (term, naming.name(body, s)), tense=tense))
    return holding(*atoms)


def _described_name(phrase: Phrase, path: Path, s: Setting) -> Box:
    """ "The liner Aurelia", "a chemist, Ana Reed", "poets such as Omar Reed"."""
    if _is_name(phrase) or phrase.features & {Feature.PRONOUN, Feature.DATE} or not phrase.right:
        return TRUE
    plural = Feature.PLURAL in phrase.features
    for at, child in enumerate(phrase.right):
        listing = plural and child.lemma in kind("exemplifying")
        named = child.child(Role.OBJ) if listing else child if child.role is Role.APPOS else None
        bearers = (named.every(Role.CONJ) or [named]) if named else []
        if not any(map(_is_name, bearers)) or (len(bearers) == 1 and plural and not listing):
            continue
        if not plural and quantifier(phrase).force not in (Force.DEFINITE, Force.SOME):
            continue
        # "A mill in Varnley, Peru" does not call the mill Peru.
        after_name = at and any(map(_is_name, phrase.right[at - 1].walk()))
        if not listing and after_name and s.text.lexicon.name_kind(bearers[0].lemma) == "place":
            continue
        return _all_are(bearers, phrase._replace(right=phrase.right[:at]), s)
    return TRUE


def _and_others(coordination: Phrase, path: Path, s: Setting) -> Box:
    """ "Ana Reed and other chemists"."""
    *bearers, last = coordination.every(Role.CONJ) or [coordination]
    other = next((child for child in last.left if child.lemma == "other"), None)
    if other is None or Feature.PLURAL not in last.features or coordination.lemma != "and":
        return TRUE
    return _all_are(bearers, last.without(other), s)


def _all_are(bearers: Sequence[Phrase], noun: Phrase, s: Setting) -> Box:
    noun = noun.without(
        *(c for c in noun.children if c.role in descriptions.QUANTIFYING or c.lemma == "other")
    )
    noun = noun._replace(features=noun.features - {Feature.PARTITIVE, Feature.DOUBTFUL})
    names = [naming.name(bearer, s) for bearer in bearers if _is_name(bearer)]
    return conjoin(*(descriptions.describe(noun, term, s, "then") for term in names))


def _is_factual(path: Path, s: Setting) -> bool:
    """Whether no plan, report, condition or negation stands above."""
    for above in path:
        if above.features & {Feature.QUESTION, Feature.IMPERATIVE, Feature.INFINITIVE}:
            return False
        if (
            above.role is Role.COMP
            or above.lemma == "or"
            or above.lemma in kind("not yet so")
            and above.category is Category.PP
            and is_clause(above.child(Role.OBJ) or above)
        ):
            return False
        if any(
            c.role in (Role.MODAL, Role.NEG) or c.lemma in ("if", "unless", "according to")
            for c in above.children
        ):
            return False
    return True


def _background_clause(phrase: Phrase, path: Path, s: Setting) -> Box:
    """ "Although Bo owns a tiger, ..." says that he does."""
    clause = phrase.child(Role.OBJ)
    if clause is None or not is_clause(clause) or not is_finite(clause) or len(content(phrase)) > 1:
        return TRUE
    past = Feature.PAST in clause.features
    given = phrase.lemma in kind("backgrounding") or (phrase.lemma == "when" and past)
    if not given or not path or phrase.role is not Role.MOD or not _is_factual(path, s):
        return TRUE
    # "Bo reads while he waits" is about his habits, and "after it rains" about the future.
    habitual = not past and not clause.features & {Feature.PERFECT, Feature.PROGRESSIVE}
    if habitual and phrase.lemma in ("while", "whilst", "as", "after"):
        return TRUE
    subject = surface_subject(path[-1])
    if subject and quantifier(subject, path[-1]).force not in (
        Force.DEFINITE,
        Force.SOME,
        Force.COUNT,
    ):
        return TRUE
    read = (
        past
        and phrase.lemma != "as"
        and len(path) == 1
        and s.tense == "past"
        and not descriptions.is_unreadable(path[0])
    )
    return TRUE if read or ("aside", clause) in s.text.stated else clauses.read_clause(clause, s)


def _event_noun(phrase: Phrase, path: Path, s: Setting) -> Box:
    """ "Bo mourned the death of Ana Reed" takes it that she died."""
    if not phrase.children or not s.text.grammar.nominalisation(phrase.lemma) or not path:
        return TRUE
    if quantifier(phrase).force is not Force.DEFINITE or not any(map(_is_name, phrase.walk())):
        return TRUE
    dated = nominalisations.is_dated(phrase)
    above = [part for part in path if part.category is not Category.COORD]
    if not above or any(part.lemma in kind("prospect") for part in above[-2:]):
        return TRUE
    governor = above[-1]
    if governor.category is Category.PP:
        holder = above[-2] if len(above) > 1 else governor
        given = holder.lemma in kind("takes as given") or governor.lemma in kind("looking back")
        if governor.lemma in kind("not yet so") and not (given or dated):
            return TRUE
    else:
        given = governor.lemma in kind("takes as given")
    earlier = any(part.features & {Feature.PAST, Feature.PERFECT} for part in path)
    if (given and earlier and _is_factual(path, s)) or (dated and (earlier or given)):
        nominalisations.presuppose(phrase, s._replace(tense="past"))
    return TRUE


_RULES = {
    Category.NP: (_about_a_name, _described_name, _event_noun),
    Category.COORD: (_and_others,),
    Category.PP: (_background_clause,),
}
