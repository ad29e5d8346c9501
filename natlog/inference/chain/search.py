"""Find an order of edits whose join does not decay to #. NatLog's order is tried first."""

from typing import NamedTuple

from natlog.alignment.changes import Alignment, Change, Phase, Reach, Site
from natlog.inference.chain.projection import situate
from natlog.lexical import Judgement
from natlog.logic.algebra import OPAQUE, join, project
from natlog.logic.relations import Relation
from natlog.monotonicity.context import Knowledge
from natlog.monotonicity.nominals import NOT_EMPTY, SAME_REFERENT
from natlog.monotonicity.operators import Effects, combined
from natlog.proof import EditKind

# How many edits may be projected for one pair of sentences.
BOUND = 120
# Arguments of which something is said as a whole, so that a narrower one is another subject.
_WHOLES = ("total", "kind", "domain")
_INCLUSIONS = (Relation.EQUIVALENCE, Relation.FORWARD, Relation.REVERSE)


class Link(NamedTuple):
    change: Change
    state: int  # before the change
    judgement: Judgement
    effects: Effects | None  # not worked out for an equivalence, which every context keeps
    join: Relation


class Search:
    def __init__(self, alignment: Alignment, known: Knowledge) -> None:
        self.alignment = alignment
        self._known = known
        self._failed: set[tuple[int, Relation, bool]] = set()
        self._situated: dict[tuple[Change, int], tuple[Judgement, Effects]] = {}
        self.bounded = False
        # With no operator to edit, no order can turn ⊏ into ⊐, so one clash settles them all.
        self._fixed = all(
            change.phase is not Phase.OPERATOR and change.verdict.judgement.relation in _INCLUSIONS
            for change in alignment.changes
        )
        self._hopeless = False

    @property
    def is_simple(self) -> bool:
        """Whether the sentences were parsed alike, but for one word or dependent."""
        edits = [change for change in self.alignment.changes if not _is_inert(change)]
        return (
            len(edits) == 1
            and edits[0].site in (Site.HEAD, Site.CHILD)
            and bool(edits[0].old + edits[0].new)
        )

    def drops_a_limit(self) -> bool:
        """Whether the hypothesis is the premise less words that are known to limit its claim."""
        edits = [change for change in self.alignment.changes if not _is_inert(change)]
        if not edits or any(change.kind is not EditKind.DEL for change in edits):
            return False
        if any(change.verdict.firm for change in edits):
            return len(edits) == 1
        links = (self._link(change, 0, Relation.EQUIVALENCE) for change in edits)
        return any(
            effect.argument in _WHOLES and effect.row == OPAQUE
            for link in links
            for effect in link.effects or ()
        )

    def run(self) -> list[Link] | None:
        """The first chain that ends in a relation other than #."""
        bypassed = sum({shortcut.bits for shortcut in self.alignment.shortcuts})
        for change in self.alignment.changes:
            broken = change.verdict.judgement.relation is Relation.INDEPENDENCE
            if broken and not change.bits & bypassed:
                return None
        links = self._extend(0, Relation.EQUIVALENCE, False)
        return None if links and _assumes_too_much(links) else links

    def closest(self) -> list[Link]:
        """The chain in NatLog's order, to show where it breaks."""
        links, state, joined = [], 0, Relation.EQUIVALENCE
        for change in self.alignment.changes:
            links.append(self._link(change, state, joined))
            state, joined = state | change.bits, links[-1].join
        return links

    def _extend(self, state: int, joined: Relation, presumes: bool) -> list[Link] | None:
        """`presumes` if an edit has added a presupposition, which no later negation takes back."""
        waiting = [change for change in self.alignment.changes if not change.bits & state]
        if not waiting:
            return None if presumes and joined is Relation.FORWARD else []
        if self._hopeless or (state, joined, presumes) in self._failed:
            return None
        if _is_inert(waiting[0]):
            options = waiting[:1]
        else:
            options = [change for change in waiting if not _is_inert(change)]
            first = waiting[0].bits
            duals = [s for s in self.alignment.shortcuts if not s.bits & state]
            options = sorted(duals + options, key=lambda change: not change.bits & first)
        for change in options:
            if len(self._situated) >= BOUND:
                self.bounded = True
                break
            link = self._link(change, state, joined)
            if self._hopeless or (self._fixed and _opposes(link)):
                self._hopeless = True
                break
            if link.join is not Relation.INDEPENDENCE:
                rest = self._extend(state | change.bits, link.join, presumes or _presumes(link))
                if rest is not None:
                    return [link, *rest]
        self._failed.add((state, joined, presumes))
        return None

    def _link(self, change: Change, state: int, joined: Relation) -> Link:
        judgement = change.verdict.judgement
        if judgement.relation is Relation.EQUIVALENCE and change.site is not Site.ORDER:
            return Link(change, state, judgement, None, joined)
        if (change, state) not in self._situated:
            self._situated[change, state] = situate(self.alignment.root, change, state, self._known)
        judgement, effects = self._situated[change, state]
        projected = project(combined(effects), judgement.relation)
        return Link(change, state, judgement, effects, join(joined, projected))


def _assumes_too_much(links: list[Link]) -> bool:
    """Whether the chain may pass through a set that neither sentence says is non-empty.

    "Every bird sings" gives "every old bird sings", but not from there "some old bird sings".
    """
    if links[-1].join is Relation.ALTERNATION and not any(
        link.judgement.relation is Relation.FORWARD for link in links
    ):
        return False  # the narrowest set is the hypothesis's own, and the proof states it
    assuming = [link for link in links if _needs_members(link)]
    return bool(assuming) and any(
        link.judgement.relation is Relation.REVERSE and link not in assuming for link in links
    )


def _needs_members(link: Link) -> bool:
    excludes = link.judgement.relation not in _INCLUSIONS
    projecting = (effect.assumption for effect in link.effects or () if excludes)
    return NOT_EMPTY in (link.judgement.assumption, *projecting)


def _opposes(link: Link) -> bool:
    """Whether the join decayed only because ⊏ met ⊐."""
    if link.join is not Relation.INDEPENDENCE or link.effects is None:
        return False
    return project(combined(link.effects), link.judgement.relation) is not Relation.INDEPENDENCE


def _presumes(link: Link) -> bool:
    if link.effects is None:
        return False
    projected = project(combined(link.effects), link.judgement.relation)
    backgrounded = link.change.verdict.reach in (Reach.UPWARD, Reach.PRESUPPOSED) or any(
        effect.escapes or effect.assumption == SAME_REFERENT for effect in link.effects
    )
    return backgrounded and projected is Relation.REVERSE


def _is_inert(change: Change) -> bool:
    """Whether a change neither moves the join nor alters another change's context."""
    if change.verdict.judgement.relation is not Relation.EQUIVALENCE:
        return False
    return change.site is Site.HEAD or (
        change.site is Site.CHILD and change.phase != Phase.OPERATOR
    )
