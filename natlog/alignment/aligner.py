"""Lay two trees over each other, role by role, and list where they differ."""

from natlog.alignment import substitutions
from natlog.alignment.changes import Alignment, Change, Node, Phase, Site, Slot, Verdict, Wrapper
from natlog.alignment.deletions import dropping, independent
from natlog.alignment.noun_phrases import NounPhrases, Parents
from natlog.alignment.pairing import comparable, is_reordered, pair
from natlog.alignment.wording import Wording
from natlog.alignment.wrappers import wrappers
from natlog.lexical import Judgement, Lexicon
from natlog.lexical.judgement import SAME
from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.clauses import ARGUMENTS
from natlog.monotonicity.context import LIGHT, Knowledge, is_clause, is_nominal
from natlog.proof import EditKind
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


def align(premise: Phrase, hypothesis: Phrase, lexicon: Lexicon, known: Knowledge) -> Alignment:
    """The edits that turn the premise into the hypothesis, in NatLog's order."""
    aligner = Aligner(premise, hypothesis, lexicon, known)
    root = aligner.node(premise, hypothesis, (None, None), 0)
    if aligner.has_ellipsis:
        # In "Ana sang loudly but Bo did not", an edit of one clause silently changes the other.
        for change in aligner.changes:
            if change.verdict.judgement.relation not in _SAFE_BEFORE_ELLIPSIS:
                change.verdict = independent("the edit may change what an ellipsis stands for")
    changes = sorted(aligner.changes, key=lambda change: change.phase)
    return Alignment(root, changes, aligner.shortcuts)


class Aligner(NounPhrases):
    def __init__(
        self, premise: Phrase, hypothesis: Phrase, lexicon: Lexicon, known: Knowledge
    ) -> None:
        phrases = [*premise.walk(), *hypothesis.walk()]
        context = frozenset(phrase.head.lemma for phrase in phrases)
        super().__init__(lexicon, known, Wording(premise, hypothesis), context)
        self._in_both = _definites(premise) & _definites(hypothesis)
        self.has_ellipsis = any(map(_is_elided, phrases))

    def node(self, old: Phrase, new: Phrase, parents: Parents, form: int) -> Node:
        """Align two phrases. `form` is the change that restates the clause they are in."""
        node = Node(old, new)
        if Feature.DOUBTFUL in old.features | new.features or old.role is Role.DEP:
            return self._replaced(node, independent("the phrase's analysis is doubtful"))
        head = self._heads(old, new)
        if head.relation is Relation.INDEPENDENCE or Category.COORD in (old.category, new.category):
            head = self._unwrap(node, parents, head)
            old, new = node.old, node.new
        if not comparable(old, new) or (Category.COORD in (old.category, new.category)) != (
            old.category is new.category is Category.COORD
        ):
            return self._replaced(node, independent("the phrases are of different kinds"))
        unrelated = head.relation is Relation.INDEPENDENCE
        if unrelated and is_clause(old) and self.wording.overlap(old, new) < _LEAST_OVERLAP:
            return self._replaced(node, independent("the clauses have little in common"))

        olds, news = list(old.children), list(new.children)
        slots: list[Slot] = []
        determiner = None
        if is_nominal(old) and is_nominal(new):
            head, determiner = self.noun_phrase(node, parents, head, olds, news, slots)
        paired = pair(olds, news, self.wording, self._affinity)
        node.slots = slots + paired
        node.reordered = is_reordered(old, new, paired)
        restated = self._form(node, determiner.bits if determiner else form)

        start = len(self.changes)
        left = {id(child) for child in old.left + new.left}
        for slot in paired:
            if id(slot.old or slot.new) in left:
                self._slot(node, slot, parents)
        self._head(node, head)
        for slot in paired:
            if id(slot.old or slot.new) not in left:
                self._slot(node, slot, parents)
        self._finish(node, start, restated)
        return node

    def _heads(self, old: Phrase, new: Phrase) -> Judgement:
        if Feature.GAP in old.features & new.features:
            return SAME
        if Feature.PRONOUN in old.features & new.features:
            antecedent = self.wording.antecedent
            if old.lemma != new.lemma or antecedent(old) != antecedent(new):
                return Judgement(
                    Relation.INDEPENDENCE, "the pronouns may stand for different things"
                )
        if old.lemma != new.lemma and {old.lemma, new.lemma} <= self._in_both:
            # Where both sentences have "the ale" and "the stout", the stout is not the ale.
            return Judgement(Relation.INDEPENDENCE, "the two are told apart")
        return substitutions.heads(old, new, self.context, self.lexicon)

    def _replaced(self, node: Node, verdict: Verdict) -> Node:
        old, new = tuple(node.old.words()), tuple(node.new.words())
        change = self.add(node, EditKind.SUB, verdict, Phase.SUBSTITUTION, Site.PHRASE, old, new)
        node.head = node.form = change.bits
        return node

    def _unwrap(self, node: Node, parents: Parents, head: Judgement) -> Judgement:
        """See one phrase as the other with a wrapper, if that brings their heads together."""
        old, new = node.old, node.new
        if old.category is new.category is Category.COORD:
            return head
        best: tuple[float, Wrapper, bool, Judgement] | None = None
        for added, phrase, other in ((False, old, new), (True, new, old)):
            for wrapper in wrappers(phrase, parents[added], self.known, added):
                flat = wrapper.flat
                found = self._heads(other, flat) if added else self._heads(flat, other)
                related = found.relation is not Relation.INDEPENDENCE
                score = self.wording.overlap(flat, other) + related
                if (related or phrase.category is Category.COORD) and (not best or score > best[0]):
                    best = score, wrapper, added, found
        if best is None:
            return head
        _, wrapper, added, head = best
        kept = {id(word) for word in wrapper.flat.words()}
        words = tuple(word for word in wrapper.outer.words() if id(word) not in kept)
        operator = wrapper.outer.category is Category.S
        if added:
            node.new, phase = wrapper.flat, Phase.OPERATOR if operator else Phase.INSERTION
            verdict = wrapper.verdict.reversed()
            change = self.add(node, EditKind.INS, verdict, phase, wrapper.site, (), words)
        else:
            node.old, phase = wrapper.flat, Phase.OPERATOR if operator else Phase.DELETION
            change = self.add(node, EditKind.DEL, wrapper.verdict, phase, wrapper.site, words, ())
        node.wrapper, node.wrapped, node.wraps_new = wrapper, change.bits, added
        return head

    def _affinity(self, old: Phrase, new: Phrase) -> float:
        """How well two modifiers or conjuncts correspond; 0 to delete one and insert the other."""
        if not comparable(old, new):
            return 0
        score = self.wording.overlap(old, new)
        if old.category is new.category is Category.PP:
            inner, other = old.child(Role.OBJ), new.child(Role.OBJ)
            if inner and other and self._heads(inner, other).relation is not Relation.INDEPENDENCE:
                score += 1
        elif self._heads(old, new).relation is not Relation.INDEPENDENCE:
            score += 1
        if score or self.known.operators.heading(old) or self.known.operators.heading(new):
            return score
        return _LEAST_OVERLAP / 10

    def _form(self, node: Node, inherited: int) -> Change | None:
        """Give the node the change that restates it, which is its clause's unless it needs one."""
        verdict = substitutions.features(node.old, node.new, self.known)
        if node.reordered and node.wrapper:
            verdict = independent("the dependents move in or out of an operator's scope")
        plain = verdict is substitutions.SAME_FORM
        if inherited and plain and not node.reordered and not is_clause(node.old):
            node.form = inherited
            node.mask |= inherited
            return None
        site = Site.ORDER if node.reordered and plain else Site.HEAD
        change = self.add(node, EditKind.SUB, verdict, Phase.FORM, site, (), ())
        node.form = change.bits
        return change

    def _head(self, node: Node, judgement: Judgement) -> None:
        old, new = node.old, node.new
        if node.head or (judgement.relation is Relation.EQUIVALENCE and old.lemma == new.lemma):
            if old.category is Category.PP and self._is_operator(old):
                words = (old.head,)
                self.add(
                    node, EditKind.EQ, Verdict(SAME), Phase.SUBSTITUTION, Site.HEAD, words, words
                )
            return
        phase = Phase.OPERATOR if self._is_operator(old, new) else Phase.SUBSTITUTION
        heads = (old.head,), (new.head,)
        node.head = self.add(node, EditKind.SUB, Verdict(judgement), phase, Site.HEAD, *heads).bits

    def _slot(self, node: Node, slot: Slot, parents: Parents) -> None:
        old, new = slot.old, slot.new
        phrase = old or new
        assert phrase
        if phrase.role in LIGHT:
            return
        if old and new:
            nominal_group = node.old.category is Category.COORD and is_nominal(node.old)
            below = parents if nominal_group else (node.old, node.new)
            if not self.wording.same(old, new) or self.reads_differently(old, new, below):
                slot.node = self.node(old, new, below, node.form)
                node.mask |= slot.node.mask
            return
        holder = node.old if old else node.new
        verdict = dropping(phrase, holder, parents[old is None], self.known, self.lexicon)
        if (
            phrase.role is Role.SUBJ
            and Feature.PASSIVE not in (node.new if old else node.old).features
        ):
            verdict = independent("only a passive can do without its agent")
        site = Site.ARGUMENT if phrase.role in ARGUMENTS and is_clause(holder) else Site.CHILD
        words: tuple[Word, ...] = tuple(phrase.words())
        operator = self._is_operator(phrase) and phrase.category is not Category.PP
        if old:
            phase = Phase.OPERATOR if operator else Phase.DELETION
            change = self.add(node, EditKind.DEL, verdict, phase, site, words, ())
        else:
            phase = Phase.OPERATOR if operator else Phase.INSERTION
            change = self.add(node, EditKind.INS, verdict.reversed(), phase, site, (), words)
        change.slot, slot.bit = slot, change.bits

    def _is_operator(self, *phrases: Phrase) -> bool:
        """Whether any of them is downward or non-monotone."""
        for phrase in phrases:
            operator = self.known.operators.heading(phrase)
            if operator and phrase.category not in (Category.S, Category.NP):
                rows = filter(None, (operator.inner, operator.outer))
                if operator.name != "<subsective>" and {*map(polarity, rows)} - {Polarity.UP}:
                    return True
        return False

    def _finish(self, node: Node, start: int, restated: Change | None) -> None:
        """Restate a clause early where a later edit would otherwise leave it ungrammatical."""
        own = [c for c in self.changes[start:] if c.node is node and c.slot]
        for change in own:
            assert change.slot
            phrase = change.slot.old or change.slot.new
            assert phrase
            if phrase.role is Role.NEG:
                self.add_dual(node, change)
            supported = phrase.role is Role.NEG and change.kind is EditKind.INS
            supported = supported and node.old.head.tag != node.new.head.tag and not node.wrapper
            if restated and (supported or (phrase.role is Role.SUBJ and change.slot.old)):
                self.changes.remove(restated)
                self.changes.insert(self.changes.index(change), restated)
                restated.phase = change.phase


# Below this share of common words, clauses with unrelated verbs are not worth aligning.
_LEAST_OVERLAP = 0.25


_SAFE_BEFORE_ELLIPSIS = (Relation.EQUIVALENCE, Relation.INDEPENDENCE)


def _is_elided(phrase: Phrase) -> bool:
    """Whether a phrase takes its content from another, as "did too" and "a red one" do."""
    if Feature.ELIDED not in phrase.features:
        return False
    determiner = phrase.child(Role.DET)
    article = determiner.lemma if determiner else ""
    anaphoric = (
        article not in ("every", "no") if phrase.lemma == "one" else article in ("none", "any")
    )
    return bool(anaphoric or (phrase.category is Category.S and phrase.head.text))


def _definites(tree: Phrase) -> set[str]:
    return {
        phrase.lemma
        for phrase in tree.walk()
        if any(c.role is Role.POSS or c.role is Role.DET and c.lemma == "the" for c in phrase.left)
    }
