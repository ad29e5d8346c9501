"""What dropping a dependent does to its phrase. Inserting it does the converse."""

from natlog.alignment.changes import Reach, Verdict
from natlog.alignment.restrictions import is_essential, limits_a_rule
from natlog.lexical import Judgement, Lexicon
from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.clauses import ARGUMENTS, exerts
from natlog.monotonicity.context import LIGHT, Knowledge, first_conjunct, is_clause, is_nominal
from natlog.monotonicity.determiners import meaning, rows
from natlog.monotonicity.operators import Operator, combined
from natlog.monotonicity.quantifiers import Force
from natlog.proof import EditKind
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Phrase, Role

_PROPER = frozenset({Feature.NAME, Feature.PRONOUN})
_NEVER_DROPPED = {
    Role.DEP: "the phrase has no analysis",
    Role.MODAL: "a modal changes what is asserted",
    Role.PRED: "the predicate is essential",
    Role.THAN: "a comparison needs its standard",
}


def independent(reason: str, firm: bool = False) -> Verdict:
    return Verdict(Judgement(Relation.INDEPENDENCE, reason), firm=firm)


def _restrictive(reason: str, reach: Reach = Reach.ANY) -> Verdict:
    return Verdict(Judgement(Relation.FORWARD, reason), reach)


def dropping(
    child: Phrase, phrase: Phrase, parent: Phrase | None, known: Knowledge, lexicon: Lexicon
) -> Verdict:
    """The relation between `phrase`, a child of `parent`, with `child` and without it."""
    role = child.role
    if role in _NEVER_DROPPED:
        return independent(_NEVER_DROPPED[role])
    if Feature.DOUBTFUL in child.features:
        return independent("the phrase's analysis is doubtful")
    if role is Role.CONJ:
        return dropping_conjunct(phrase, parent, known)
    if role is Role.APPOS:
        reach = Reach.ANY if _is_definite(phrase) else Reach.UPWARD
        return _restrictive("an aside adds a fact", reach)
    if role in ARGUMENTS:
        return _argument(child, phrase, known)
    used = known.grammar.adjunct(child, phrase) if child.category is Category.PP else None
    if used and not used.main and used != known.grammar.preposition(child.lemma):
        return independent(f"what {child.lemma} modifies is not asserted")
    phrasal = f"{phrase.lemma} {child.lemma}"
    measure = phrase.child(Role.OBJ) and unit((child.child(Role.OBJ) or child).lemma)
    prepositional = known.operators.lists(phrasal, "S:prepositional") and not measure
    if phrase.category is Category.S and prepositional:
        return independent(f"{phrase.lemma} needs its complement", firm=True)
    if role is Role.MOD and is_essential(child, phrase, known, lexicon):
        return independent(f"{child.lemma} limits what is claimed", firm=True)
    operator = known.operators.heading(child)
    if operator and child.category is Category.AP and _is_hedged(child, known):
        return independent(f"{child.lemma} is itself in doubt")
    if operator and child.category not in (Category.NP, Category.S, Category.COORD):
        if not operator.outer and is_clause(phrase) and not _is_upward(child, phrase, known):
            return independent("the modifier has scope over what it modifies")
        return _operator(operator, child, phrase)
    if operator and role is Role.COMPOUND and operator.name.startswith("<"):
        return _operator(operator, child, phrase)
    if role in (Role.MOD, Role.COMPOUND, Role.REL):
        return _modifier(child, phrase, known, lexicon)
    if role is Role.COMP and is_nominal(phrase) and phrase.role is not Role.PRED:
        return _restrictive("the clause says which")
    if role is Role.NUM and _is_definite(phrase):
        return _restrictive("the number is extra detail", Reach.UPWARD)
    if role is Role.FLOAT and child.lemma in ("all", "both", "each"):
        return _restrictive("what holds of each holds of the group", Reach.UPWARD)
    if role is Role.MEASURE and Feature.COMPARATIVE in phrase.features and is_nominal(child):
        return _restrictive("the size of the difference is extra detail", Reach.UPWARD)
    return independent(f"{child.lemma} cannot be left out")


def _is_hedged(adjective: Phrase, known: Knowledge) -> bool:
    adverbs = map(known.operators.heading, adjective.left)
    return any(adverb and adverb.name in ("<modal>", "<privative>") for adverb in adverbs)


def _is_definite(phrase: Phrase) -> bool:
    return is_nominal(phrase) and meaning(phrase, None).force is Force.DEFINITE


def _operator(operator: Operator, child: Phrase, phrase: Phrase) -> Verdict:
    relation, name = operator.deleted, operator.name
    if relation is Relation.INDEPENDENCE:
        listed = not name.startswith("<") and child.role is Role.MOD and not operator.inner
        return independent(f"what {child.lemma} modifies is not asserted", listed)
    roles = {part.role for part in child.children} - LIGHT
    if roles & {Role.NEG, Role.FOCUS} or (roles and relation is not Relation.FORWARD):
        return independent(f"{child.lemma} is itself modified")
    reach = Reach.PRESUPPOSED if operator.presupposes else Reach.ANY
    if name in ("<superlative>", "<ordinal>") and _is_definite(phrase):
        # The tallest pianist is a pianist, but to be the tallest pianist is not to be the pianist.
        reach = Reach.UPWARD
    if child.role is Role.NEG:
        evidence = "negation"
    elif name.startswith("<"):
        evidence = f"modifiers.tsv: {child.head.text.lower()} ({name[1:-1]})"
    else:
        evidence = f"{'user' if operator.source == 'user' else 'operators.tsv'}: {name}"
    return Verdict(Judgement(relation, evidence), reach)


def _argument(child: Phrase, phrase: Phrase, known: Knowledge) -> Verdict:
    if phrase.category is not Category.S or not is_nominal(child):
        return independent(f"{phrase.lemma} needs this argument")
    if Feature.GAP in child.features or not _is_upward(child, phrase, known):
        return independent(f"{child.lemma} is not a plain participant")
    verb = known.grammar.verb(phrase.lemma)
    if child.role is Role.SUBJ and phrase.child(Role.OBJ):
        return _restrictive("a passive leaves the agent unnamed")
    if child.role is Role.OBJ and verb and verb.object_drop and not phrase.child(Role.PRED):
        return _restrictive(f"{phrase.lemma} keeps its sense without an object")
    if child.role is Role.IOBJ and verb and verb.dative and phrase.child(Role.OBJ):
        return _restrictive("the recipient is extra detail")
    return independent(f"{phrase.lemma} may mean something else without this argument")


def _is_upward(child: Phrase, phrase: Phrase, known: Knowledge) -> bool:
    return polarity(combined(exerts(child, phrase, known))) is Polarity.UP


def _modifier(child: Phrase, phrase: Phrase, known: Knowledge, lexicon: Lexicon) -> Verdict:
    nominal = is_nominal(phrase)
    if child.category is Category.COORD:
        verdicts = [
            dropping(conjunct._replace(role=child.role), phrase, None, known, lexicon)
            for conjunct in child.every(Role.CONJ)
        ]
        plain = all(verdict.judgement.relation is Relation.FORWARD for verdict in verdicts)
        return verdicts[0] if verdicts and plain else independent("a conjunct cannot be left out")
    if not nominal and not _is_upward(child, phrase, known):
        return independent("the modifier has scope over what it modifies")
    if child.category is Category.PP and (refusal := _prepositional(child, phrase, known)):
        return refusal
    if limits_a_rule(child, phrase, known):
        return _restrictive("what never holds does not hold in this case", Reach.DOWNWARD)
    if nominal and phrase.features & _PROPER and not _is_language(phrase, lexicon):
        if child in phrase.left and not lexicon.is_a(child.lemma, "person"):
            return independent(f"{child.lemma} may be part of the name")
        return _restrictive("a name's modifier adds a fact", Reach.UPWARD)
    if child.category in (Category.PP, Category.S) or child.features & _PROPER:
        return _restrictive("a restrictive modifier")
    if child.category in (Category.AP, Category.ADVP, Category.NP):
        if Feature.DATE in child.features:
            return _restrictive("the time is extra detail")
        return Verdict(lexicon.classify(EditKind.DEL, child, None))
    return independent(f"{child.lemma} cannot be left out")


def _is_language(name: Phrase, lexicon: Lexicon) -> bool:
    """The name of a language is modified like a mass noun: "fluent Catalan"."""
    if name.role is not Role.OBJ or Feature.PLURAL in name.features or name.child(Role.DET):
        return False
    return lexicon.relate(name.lemma, "language", "n").relation is Relation.FORWARD


def _prepositional(child: Phrase, phrase: Phrase, known: Knowledge) -> Verdict | None:
    entry, inner = known.grammar.adjunct(child, phrase), child.child(Role.OBJ)
    if (entry and not entry.main) or (entry is None and inner and is_clause(inner)):
        return independent(f"what {child.lemma} modifies is not asserted")
    if phrase.category in (Category.AP, Category.ADVP, Category.PP):
        return independent(f"{phrase.lemma} may mean something else on its own")
    if child.lemma == "of" and phrase.category is Category.NP and known.operators.heading(phrase):
        return independent(f"{phrase.lemma} needs its complement")
    if child.lemma == "for" and inner and _is_unfinished(phrase, inner, known):
        return independent("what goes on for a time need not be finished")
    embedding = known.grammar.embedding(phrase)
    if embedding and embedding.complement is inner:
        return independent(f"{phrase.lemma} needs its complement")
    return None


def _is_unfinished(clause: Phrase, time: Phrase, known: Knowledge) -> bool:
    """Whether a duration makes an accomplishment an activity: "read a novel for an hour"."""
    verb, measure = known.grammar.verb(clause.lemma), unit(time.lemma)
    lasts = measure is not None and measure.dimension in ("time", "months")
    return lasts and bool(verb and verb.aspect == "accomplishment" and clause.child(Role.OBJ))


def dropping_conjunct(phrase: Phrase, parent: Phrase | None, known: Knowledge) -> Verdict:
    operator = known.operators.heading(phrase)
    if operator is None or operator.deleted is Relation.INDEPENDENCE:
        return independent(f"a conjunct of {phrase.lemma} cannot be left out")
    relation, conjuncts = operator.deleted, phrase.every(Role.CONJ)
    if phrase.lemma == "but" and is_nominal(phrase):
        return independent('after a noun, "but" may mean "except"')
    if len({Feature.IMPERATIVE in conjunct.features for conjunct in conjuncts}) > 1:
        return independent('"move and I shoot" is a conditional')
    if relation is Relation.FORWARD and is_nominal(phrase):
        if phrase.child(Role.DET) and polarity(rows(meaning(phrase, None))[0]) is not Polarity.UP:
            # "All men and women" are the men together with the women.
            return Verdict(Judgement(Relation.REVERSE, "nouns under one determiner add up"))
        if parent and phrase.role is Role.OBJ and known.operators.lists(parent.lemma, "S:group"):
            return independent(f"{parent.lemma} takes its objects together", firm=True)
        if parent and _is_collective(phrase, parent, known):
            return independent("the predicate may hold of the group only")
    kind = "conjunction" if relation is Relation.FORWARD else "disjunction"
    return Verdict(Judgement(relation, f"a member of a {kind}"))


def _is_collective(group: Phrase, parent: Phrase, known: Knowledge) -> bool:
    if parent.category is Category.PP:
        return parent.lemma in ("between", "among", "amongst")
    verb = known.grammar.verb(first_conjunct(parent).lemma)
    if verb and (verb.collective or verb.symmetric):
        return True
    for child in parent.children:
        if child is group:
            continue
        modifier = known.grammar.modifier(child.lemma, "r")
        if modifier and modifier.kind == "collective":
            return True
        if group.role is Role.SUBJ and child.role in (Role.PRED, Role.OBJ):
            return True  # they may be a couple, be alike, or own three cars between them
    return any(word.lemma in ("each other", "one another") for word in parent.words())
