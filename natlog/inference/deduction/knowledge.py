"""What the lexicon adds to a branch: entailments and exclusions between words, and postulates.

Only consequences that some word of the problem could use are drawn.
"""

from collections.abc import Iterator

from natlog.inference.deduction import occasions, scenes
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.postulates import Postulates
from natlog.inference.deduction.tableau import Lemma
from natlog.lexical.judgement import UNRELATED, Judgement
from natlog.logic.formulas import (
    ABSURD,
    ACTUAL,
    TRUE,
    Atom,
    Compare,
    Formula,
    Measure,
    Rule,
    compare,
    holding,
    in_time,
    is_name,
)
from natlog.logic.relations import Relation
from natlog.semantics.setting import Discourse, stem
from natlog.semantics.times import DURATION, begin, end, ties

_ENTAILING = (Relation.EQUIVALENCE, Relation.FORWARD)
_EXCLUDING = (Relation.ALTERNATION, Relation.NEGATION)
_EXHAUSTIVE = (Relation.NEGATION, Relation.COVER)
_REFLEXIVE = ("ability", "epistemic")  # what is so can be so, though it need not be allowed


class Knowledge:
    def __init__(self, text: Discourse) -> None:
        self.text = text
        self.lexicon = text.lexicon
        self.vocabulary = text.survey.vocabulary
        self.defaults = True  # whether things are taken to be normal
        self.supposing = False
        self.assumptions: dict[str, str] = {}  # evidence -> what it rests on
        self._context = frozenset(w for pos in "nva" for w in self.vocabulary[pos])
        self._judged: dict[tuple[str, str, str], Judgement] = {}
        self._postulates = Postulates(self)

    def judge(self, old: str, new: str, pos: str) -> Judgement:
        found = self._judged.get((old, new, pos))
        if found is None:
            found = self._relate(old, new, pos)
            self._judged[old, new, pos] = found
            if found.assumption:
                self.assumptions[found.evidence] = found.assumption
        return found

    def _relate(self, old: str, new: str, pos: str) -> Judgement:
        if pos == "p":
            entry = self.text.grammar.preposition(old)
            if entry and new in entry.entails:
                return Judgement(Relation.FORWARD, f"what is “{old}” a thing is “{new}” it")
        found = self.lexicon.relate(old, new, pos, self._context)
        if found.relation is Relation.INDEPENDENCE and pos == "a":
            nouns = self.vocabulary["n"]  # a noun before a noun is read as an adjective
            if old in nouns and new in nouns:
                found = self.lexicon.relate(old, new, "n", self._context)
                return found if found.relation is Relation.EQUIVALENCE else UNRELATED
        return found

    def entails(self, fact: Atom, pattern: Atom) -> bool:
        return self.judge(fact.predicate, pattern.predicate, fact.sort[-1]).relation in _ENTAILING

    def evidence(self, fact: Atom, pattern: Atom) -> str:
        return self.judge(fact.predicate, pattern.predicate, fact.sort[-1]).evidence

    def wanted(self, lemma: str, pos: str) -> bool:
        """Whether the problem has this word, or one that it entails."""
        known = self.vocabulary[pos]
        return lemma in known or any(
            self.judge(lemma, w, pos).relation in _ENTAILING for w in known
        )

    def consequences(self, fact: Formula, branch: Branch) -> Iterator[Lemma]:
        if isinstance(fact, Atom):
            if fact.sort in ("n", "a"):
                yield from self._exclusions(fact, branch)
                yield from self._classes(fact, branch)
                yield from self._normality(fact)
                yield from self._compounds(fact, branch)
            elif fact.sort == "name" and is_name(fact.arguments[0]):
                yield from self._bearer(fact)
            elif fact.sort == "=":
                yield from self._distinct(fact)
            elif fact.sort == "content" and fact.predicate != "object":
                yield holding(Atom("possible", "world", fact.arguments[1:])), (fact,), "a world"
            elif fact.sort == "v":
                yield from occasions.consequences(fact, branch, self)
            yield from self._postulates.consequences(fact, branch)
            if self.text.same_scene:
                yield from scenes.consequences(fact, branch, self)
        elif isinstance(fact, Rule):
            yield from self._worlds(fact)
            yield from self._opposites(fact)
        elif isinstance(fact, Compare):
            for _, quantity in fact.terms:
                if isinstance(quantity, Measure) and quantity.name.startswith(DURATION):
                    box = ties(quantity) if len(quantity.arguments) == 1 else TRUE
                    if any(c not in branch.known for c in box.conditions):
                        yield box, (fact,), "a duration is the time from start to end"
                elif isinstance(quantity, Measure) and quantity.name in ("start", "end"):
                    (term,) = quantity.arguments
                    order = compare([(1, end(term)), (-1, begin(term))], ">=")
                    if order not in branch.known:
                        yield holding(order), (fact,), "nothing ends before it starts"

    def _exclusions(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        """Two predicates that cannot hold of one thing at one time."""
        (term,) = fact.arguments
        for other in branch.about(fact.sort, term):
            if other.predicate == fact.predicate or (other.world, other.among) != (
                fact.world,
                fact.among,
            ):
                continue
            tenses = {fact.tense, other.tense}
            # Things change, so two premises about the past need not conflict.
            if not (in_time(fact.tense, other.tense) or in_time(other.tense, fact.tense)):
                continue
            if not self.supposing and not tenses <= {"present"}:
                continue
            judgement = self.judge(fact.predicate, other.predicate, fact.sort)
            if judgement.relation in _EXCLUDING and not self._is_qualified(fact, other, branch):
                if tenses != {"present"}:
                    self.assumptions[judgement.evidence] = "both texts speak of the same time"
                yield ABSURD, (fact, other), judgement.evidence

    def _is_qualified(self, fact: Atom, other: Atom, branch: Branch) -> bool:
        """Open on Mondays and closed on Sundays do not conflict; nor do a black and
        white cat's colours.
        """
        if fact.sort == "a" and branch.known[fact] is branch.known[other]:
            return True
        states = [role.arguments[0] for role in branch.about("role", fact.arguments[0], 1)]
        qualified = {a.predicate for state in states for a in branch.about("is-a", state)}
        return fact.predicate in qualified or other.predicate in qualified

    def _classes(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        """An elephant that is small is a small elephant, and back, so long as it is called one."""
        (term,) = fact.arguments
        if fact.sort != "a" or fact.predicate not in self.text.relative:
            return
        why = f"“{fact.predicate}” is judged by the noun that it goes with"
        if fact.among and stem(term) == stem(fact.among):
            yield holding(fact._replace(among="")), (fact,), why
        for noun in branch.about("n", term) if not fact.among else ():
            if is_name(term) or stem(term) == stem(noun.predicate):
                yield holding(fact._replace(among=noun.predicate)), (fact, noun), why

    def _normality(self, fact: Atom) -> Iterator[Lemma]:
        """A bird that the premises speak of is taken for a normal bird."""
        (term,) = fact.arguments
        if not self.defaults or term not in self.text.constants or term in self.text.domains:
            return
        for kind, noun in self.text.generic.items():
            if fact.sort == "n" and fact.predicate == noun:
                why = f"{self.text.labels.get(term, 'it')} is no exception to the general rule"
                self.assumptions[why] = why
                yield holding(Atom(kind, "normal", (term,))), (fact,), why

    def _compounds(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        """A word of two parts, such as "living thing", is the parts together."""
        (term,) = fact.arguments
        for whole, (first, noun) in self.text.compounds.items():
            why = f"“{whole}” is one word"
            if fact.sort == "n" and fact.predicate == noun:
                for part in branch.about("a", term):
                    if part.predicate == first and part.world == fact.world:
                        yield holding(fact._replace(predicate=whole)), (fact, part), why
            elif fact.sort == "n" and self.judge(fact.predicate, whole, "n").relation in _ENTAILING:
                parts = fact._replace(predicate=noun), fact._replace(predicate=first, sort="a")
                yield (
                    holding(*parts),
                    (fact,),
                    self.judge(fact.predicate, whole, "n").evidence or why,
                )

    def _bearer(self, name: Atom) -> Iterator[Lemma]:
        """What a name shows about its bearer."""
        (term,) = name.arguments
        label = self.text.labels[term]
        kind = (
            self.text.genders.get(name.predicate)
            or self.text.kinds.get(name.predicate)
            or self.lexicon.name_kind(name.predicate)
        )
        nouns = self.vocabulary["n"]
        noun = kind if kind in ("place", "organization") else "person"
        if noun in nouns and (kind or not self.lexicon.knows(name.predicate, "n")):
            why = f"{label} is the name of {'an' if noun[0] == 'o' else 'a'} {noun}"
            self.assumptions[why] = why
            yield holding(Atom(noun, "n", (term,), tense="then")), (name,), why
        if (gender := self.text.genders.get(name.predicate)) and (
            gender in self.vocabulary["a"] or gender in nouns
        ):
            atoms = (Atom(gender, sort, (term,), tense="then") for sort in "an")
            yield holding(*atoms), (name,), f"the pronoun shows that {label} is {gender}"

    def _distinct(self, equation: Atom) -> Iterator[Lemma]:
        left, right = equation.arguments
        names = left != right and is_name(left) and is_name(right)
        if names and frozenset(equation.arguments) not in self.text.aliases:
            why = f"{self.text.labels[left]} and {self.text.labels[right]} are not the same"
            self.assumptions[why] = why
            yield ABSURD, (equation,), why

    def _worlds(self, rule: Rule) -> Iterator[Lemma]:
        """What must be can be, and what is can be."""
        worlds = rule.antecedent
        atoms = [c for c in worlds.conditions if isinstance(c, Atom) and c.sort == "world"]
        if not atoms or atoms[0].predicate == "possible" or atoms[0].world in worlds.variables:
            return
        access = atoms[0]
        if len(atoms) == len(worlds.conditions):
            yield worlds, (rule,), "whatever must be, can be"
        if access.predicate in _REFLEXIVE and access.world == ACTUAL:
            yield holding(access._replace(arguments=(ACTUAL,))), (rule,), "whatever is, can be"

    def _opposites(self, rule: Rule) -> Iterator[Lemma]:
        """What is not alive is dead."""
        denied = rule.antecedent
        if rule.consequent != ABSURD or denied.variables or len(denied.conditions) != 1:
            return
        (atom,) = denied.conditions
        if isinstance(atom, Atom) and atom.sort in ("a", "n"):
            for word in self.vocabulary[atom.sort]:
                judgement = self.judge(atom.predicate, word, atom.sort)
                if judgement.relation in _EXHAUSTIVE:
                    yield holding(atom._replace(predicate=word)), (rule,), judgement.evidence
