"""Put a chain into words."""

import re
from collections.abc import Iterator

from natlog.alignment.building import Builder
from natlog.alignment.changes import Alignment, Change, Phase
from natlog.inference.chain.projection import situate
from natlog.inference.chain.search import Link
from natlog.lexical import Judgement
from natlog.limits import SENTENCE_CHARACTERS
from natlog.logic.algebra import polarity, project
from natlog.logic.relations import Polarity, Relation
from natlog.logic.rewriting import GAP, tokens, turns_into
from natlog.monotonicity.context import Knowledge
from natlog.monotonicity.nominals import NOT_EMPTY, ONE_SCENE
from natlog.monotonicity.operators import Effects, combined
from natlog.proof import Edit, EditKind, EditStep, Scope
from natlog.syntax.realise import join, realise
from natlog.syntax.tree import Phrase, Word

_APART = 2 * SENTENCE_CHARACTERS


def narrate(
    alignment: Alignment, links: list[Link], known: Knowledge
) -> tuple[list[EditStep], tuple[str, ...]]:
    """The steps of a chain, less those that leave the words as they are, and its assumptions."""
    root = alignment.root
    start = Builder(0).build(root)
    words = start.words()
    before, own = join(words), set(map(id, words))
    end = realise(Builder(root.mask).build(root))
    steps, assumptions = [], []
    for change, state, judgement, effects, joined in links:
        if change.phase is Phase.FORM and effects is None and tokens(before) == tokens(end):
            continue
        state_after = state | change.bits
        if state_after == root.mask:
            after = end
        else:
            after = _sentence(Builder(state_after, written=True).build(root), own)
        unchanged = tokens(before) == tokens(after) and change.kind is not EditKind.EQ
        if unchanged and judgement.relation is Relation.EQUIVALENCE:
            continue
        if effects is None:
            effects = situate(root, change, state, known)[1]
        assumptions += [judgement.assumption, *_assumed(effects, judgement.relation)]
        steps.append(_step(_edit(change, before, after), judgement, effects, joined, after))
        before = after
    return steps, tuple(dict.fromkeys(filter(None, assumptions)))


def _sentence(tree: Phrase, own: set[int]) -> str:
    """Words touch only if they did in one sentence, so the hypothesis's offsets are moved apart."""
    return join(
        [
            word
            if id(word) in own or word.start < 0
            else word._replace(start=word.start and word.start + _APART, end=word.end + _APART)
            for word in tree.words()
        ]
    )


def restatement(old: Phrase, new: Phrase, joined: Relation) -> Iterator[EditStep]:
    """The step between an existential sentence and its plain equivalent, if they differ."""
    if old is not new:
        before, after = realise(old), realise(new)
        judgement = Judgement(Relation.EQUIVALENCE, 'the same with and without existential "there"')
        yield _step(_difference(before, after), judgement, (), joined, after)


def _assumed(effects: Effects, relation: Relation) -> Iterator[str]:
    """What the rows rest on, as far as this relation makes use of them."""
    for effect in reversed(effects):
        inclusion = relation in (Relation.FORWARD, Relation.REVERSE)
        relation = project(effect.row, relation)
        if relation in (Relation.EQUIVALENCE, Relation.INDEPENDENCE):
            return
        if not (inclusion and effect.assumption in (NOT_EMPTY, ONE_SCENE)):
            yield effect.assumption


def _step(
    edit: Edit, judgement: Judgement, effects: Effects, joined: Relation, sentence: str
) -> EditStep:
    context, relation = [], judgement.relation
    for effect in reversed(effects):
        projected = project(effect.row, relation)
        if not effect.quiet or projected is not relation or polarity(effect.row) is not Polarity.UP:
            context.append(Scope(effect.operator, effect.argument, effect.row))
        relation = projected
    lexical, evidence = judgement.relation, judgement.evidence
    sign = polarity(combined(effects))
    return EditStep(edit, lexical, evidence, tuple(context), sign, relation, joined, sentence)


def _edit(change: Change, before: str, after: str) -> Edit:
    """The change's own words, or a wider stretch where its neighbours had to change with it."""
    old, new = _text(change.old), _text(change.new)
    kind = change.kind
    if kind is not EditKind.EQ:
        kind = EditKind.SUB if old and new else EditKind.DEL if old else EditKind.INS
    if (old or new) and turns_into(before, old, new, after):
        return Edit(kind, old, new)
    return _difference(before, after)


def _text(words: tuple[Word, ...]) -> str:
    written = [word for word in words if word.text]
    while written and not tokens(written[0].text):
        written.pop(0)
    while written and not tokens(written[-1].text):
        written.pop()
    if len(written) < 2:
        return written[0].text if written else ""
    text = written[0].text
    for previous, word in zip(written, written[1:], strict=False):
        distance = word.start - previous.end if min(word.start, previous.end) >= 0 else 1
        text += ("" if distance == 0 else GAP if distance > 2 else " ") + word.text
    return text


def _difference(before: str, after: str) -> Edit:
    """The shortest stretch of words that covers all that differs."""
    old, new = _written(before), _written(after)
    start = 0
    while start < min(len(old), len(new)) and tokens(old[start]) == tokens(new[start]):
        start += 1
    end = 0
    while end < min(len(old), len(new)) - start and tokens(old[~end]) == tokens(new[~end]):
        end += 1
    one, other = (
        re.sub(" (?=n['’]t)", "", " ".join(words[start : len(words) - end])).strip(".,;:!?")
        for words in (old, new)
    )
    if not one and not other:
        return Edit(EditKind.SUB, before, after)
    return Edit(
        EditKind.SUB if one and other else EditKind.DEL if one else EditKind.INS, one, other
    )


def _written(sentence: str) -> list[str]:
    return [word for word in re.sub("(?=n['’]t)", " ", sentence).split() if tokens(word)]
