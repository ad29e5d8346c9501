"""The part of alignment that deals with determiners and with nouns of several words."""

from natlog.alignment import substitutions
from natlog.alignment.changes import Change, Node, Phase, Site, Slot, Verdict
from natlog.alignment.deletions import independent
from natlog.alignment.substitutions import compound, determiner_words, entry
from natlog.alignment.wording import Wording
from natlog.lexical import Judgement, Lexicon
from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.clauses import exerts, scope_order
from natlog.monotonicity.context import Knowledge, is_clause, is_nominal
from natlog.monotonicity.determiners import meaning, rows
from natlog.monotonicity.quantifiers import Force, Quantifier
from natlog.proof import EditKind
from natlog.syntax.tree import Feature, Phrase, Role, Word

Parents = tuple[Phrase | None, Phrase | None]

# Not animals or plants, whose compound names often mislead: guinea pig, poison ivy.
_BROAD_KINDS = ("person", "artifact", "food", "substance", "place", "event", "document")


class NounPhrases:
    def __init__(
        self, lexicon: Lexicon, known: Knowledge, wording: Wording, context: frozenset[str]
    ) -> None:
        self.lexicon, self.known, self.wording, self.context = lexicon, known, wording, context
        self.changes: list[Change] = []
        self.shortcuts: list[Change] = []
        self._determiners: dict[Node, Change] = {}

    def add(
        self,
        node: Node,
        kind: EditKind,
        verdict: Verdict,
        phase: Phase,
        site: Site,
        old: tuple[Word, ...],
        new: tuple[Word, ...],
    ) -> Change:
        change = Change(1 << len(self.changes), kind, verdict, phase, site, node, None, old, new)
        self.changes.append(change)
        node.mask |= change.bits
        return change

    def reads_differently(self, old: Phrase, new: Phrase, parents: Parents) -> bool:
        """Whether the same words are generic in one clause only, as under a change of voice."""
        if not is_nominal(old) or old.role not in (Role.SUBJ, Role.OBJ):
            return False
        determiner = old.child(Role.DET)
        if old.features & {Feature.NAME, Feature.PRONOUN} or (
            determiner and determiner.lemma != "a"
        ):
            return False
        return meaning(old, parents[0]).force is not meaning(new, parents[1]).force

    def noun_phrase(
        self,
        node: Node,
        parents: Parents,
        head: Judgement,
        olds: list[Phrase],
        news: list[Phrase],
        slots: list[Slot],
    ) -> tuple[Judgement, Change | None]:
        """Move the determiners, and modifiers that are part of the noun, into `slots`."""
        determiner = self._determiner(node, parents)
        if determiner:
            taken = self._quantifying(node)
            slots += _switched(taken, determiner.bits, olds, news)
        self._compounds(node, head, olds, news, slots)
        fused = not (node.old.head.text and node.new.head.text)
        alone = not node.head and node.old.lemma != node.new.lemma
        if (
            determiner
            and fused
            and alone
            and determiner.verdict.judgement.relation is Relation.EQUIVALENCE
        ):
            # "A dog" becomes "something" at one stroke.
            determiner.verdict, determiner.site = Verdict(head), Site.HEAD
            determiner.old += (node.old.head,)
            determiner.new += (node.new.head,)
            determiner.phase, node.head = Phase.SUBSTITUTION, determiner.bits
        return head, determiner

    def _quantifying(self, node: Node) -> tuple[list[Phrase], list[Phrase]]:
        old, new = determiner_words(node.old), determiner_words(node.new)
        owners = node.old.child(Role.POSS), node.new.child(Role.POSS)
        if owners[0] and not owners[1]:
            old.append(owners[0])
        if owners[1] and not owners[0]:
            new.append(owners[1])
        return old, new

    def _determiner(self, node: Node, parents: Parents) -> Change | None:
        old, new = node.old, node.new
        words = self._quantifying(node)
        one, other = (
            meaning(old, _holding(parents[0], node, False)),
            meaning(new, _holding(parents[1], node, True)),
        )
        same_words = [*map(self.wording.words, words[0])] == [*map(self.wording.words, words[1])]
        same_number = (Feature.PLURAL in old.features) == (Feature.PLURAL in new.features)
        unchanged = same_words and one == other
        if unchanged and not same_number and not words[0] and old.lemma == new.lemma:
            verdict = independent("chicken is not chickens: a mass noun differs from its plural")
        elif unchanged and (same_number or not _minds_number(one, bool(words[0]))):
            return None
        else:
            verdict = substitutions.quantifiers(old, new, one, other, self.known)
        plain = all(polarity(row) is Polarity.UP for q in (one, other) for row in rows(q))
        texts = [tuple(word for child in side for word in child.words()) for side in words]
        kind = EditKind.SUB if all(texts) else EditKind.DEL if texts[0] else EditKind.INS
        phase = Phase.SUBSTITUTION if plain else Phase.OPERATOR
        change = self.add(node, kind, verdict, phase, Site.PHRASE, texts[0], texts[1])
        self._determiners[node] = change
        return change

    def _compounds(
        self, node: Node, head: Judgement, olds: list[Phrase], news: list[Phrase], slots: list[Slot]
    ) -> None:
        """Substitute "hot dog" as one word, unless its parts say as much."""
        old, new = node.old, node.new
        first, second = compound(old, self.lexicon), compound(new, self.lexicon)
        likeness = self._likeness(old, new) or self._likeness(new, old)
        if likeness:
            first, second = (likeness, None) if likeness in old.left else (None, likeness)
        one, other = entry(old, first), entry(new, second)
        if one == other or not (first or second):
            return
        stays = not likeness and any(
            part and any(self.wording.words(part)[0] in self.wording.words(c) for c in phrase.left)
            for part, phrase in ((first, new), (second, old))
        )
        if stays and old.lemma == new.lemma:
            return  # something has only come between the two words
        whole = self.lexicon.relate(one, other, "n", self.context)
        if likeness:
            whole = Judgement(Relation.FORWARD, f"an imitation is still a {likeness.lemma}")
            whole = whole if first else whole.reversed()
        listed = whole.relation is not Relation.INDEPENDENCE and not stays
        by_parts = not listed or (old.lemma == new.lemma and not (first and second))
        if by_parts and self._is_literal(old, first) and self._is_literal(new, second):
            return
        if stays:
            first = second = None
            whole = Judgement(Relation.INDEPENDENCE, "the noun is part of a fixed expression")
        words = [(m.head, p.head) if m else (p.head,) for p, m in ((old, first), (new, second))]
        change = self.add(node, EditKind.SUB, Verdict(whole), Phase.SUBSTITUTION, Site.HEAD, *words)
        node.head = change.bits
        taken = [first] if first else [], [second] if second else []
        slots += _switched(taken, change.bits, olds, news)

    def _likeness(self, phrase: Phrase, other: Phrase) -> Phrase | None:
        """The "toy" of "toy gun", which is no gun but is a toy, if that is the other's head."""
        last = phrase.left[-1] if phrase.left and phrase.lemma != other.lemma else None
        if last is None or last.lemma != other.lemma or last.role is not Role.COMPOUND:
            return None
        modifier = self.known.grammar.modifier(last.lemma, "n")
        return last if modifier and modifier.kind == "privative" and not last.children else None

    def _is_literal(self, phrase: Phrase, modifier: Phrase | None) -> bool:
        if modifier is None or self.known.operators.heading(modifier):
            return True
        whole, is_a = entry(phrase, modifier), self.lexicon.is_a
        relation = self.lexicon.relate(whole, phrase.lemma, "n", self.context).relation
        if relation is not Relation.INDEPENDENCE:
            return relation in (Relation.FORWARD, Relation.EQUIVALENCE)
        # A stone wall is the sort of thing that a wall is; a hot dog is not, of a dog.
        return any(is_a(whole, kind) and is_a(phrase.lemma, kind) for kind in _BROAD_KINDS)

    def add_dual(self, clause: Node, negation: Change) -> None:
        """Offer "no dog barks" for "every dog does not bark" as one edit."""
        subject = next(
            (s.node for s in clause.slots if s.node and s.node in self._determiners), None
        )
        if subject is None or clause.wrapper or clause.reordered or not is_clause(clause.old):
            return
        if any(slot.bit and slot is not negation.slot for slot in clause.slots):
            return
        removed = negation.kind is EditKind.DEL
        negated = clause.old if removed else clause.new
        children = negated.children
        takers = [
            children[index]
            for index in scope_order(negated, self.known)
            if exerts(children[index], negated, self.known)
        ]
        if len(takers) < 2 or takers[1].role is not Role.NEG:
            return
        if takers[0] is not (subject.old if removed else subject.new):
            return
        change = self._determiners[subject]
        one, other = meaning(subject.old, clause.old), meaning(subject.new, clause.new)
        verdict = substitutions.quantifiers(subject.old, subject.new, one, other, self.known, True)
        if verdict.judgement.relation is not Relation.INDEPENDENCE and change.site is Site.PHRASE:
            old, new = change.old + negation.old, change.new + negation.new
            bits = change.bits | negation.bits
            self.shortcuts.append(
                Change(
                    bits,
                    EditKind.SUB,
                    verdict,
                    Phase.OPERATOR,
                    Site.PHRASE,
                    subject,
                    None,
                    old,
                    new,
                )
            )


def _minds_number(quantifier: Quantifier, determined: bool) -> bool:
    """Whether singular and plural differ: they do after "the", and not after "no"."""
    return quantifier.force is Force.DEFINITE or (quantifier.force is Force.SOME and determined)


def _holding(parent: Phrase | None, node: Node, new: bool) -> Phrase | None:
    """The clause as it would be with the node's wrapper gone."""
    if parent and node.wrapper and node.wraps_new == new:
        return parent.replacing(node.wrapper.outer, node.wrapper.flat)
    return parent


def _switched(
    taken: tuple[list[Phrase], list[Phrase]], bit: int, olds: list[Phrase], news: list[Phrase]
) -> list[Slot]:
    for side, rest in zip(taken, (olds, news), strict=True):
        rest[:] = [child for child in rest if not any(child is other for other in side)]
    return [Slot(old, None, bit) for old in taken[0]] + [Slot(None, new, bit) for new in taken[1]]
