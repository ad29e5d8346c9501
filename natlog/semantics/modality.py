"""Modals as quantifiers over worlds: "must" is every permitted world, "may" some."""

from collections.abc import Callable

from natlog.grammar import Modal
from natlog.logic.formulas import Atom, Box, Rule, conjoin, holding, is_name, negate
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import clauses, quantifying
from natlog.semantics.phrases import ARGUMENTS, denied, first_conjunct, is_term, surface_subject
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role

_MEANINGS = {
    ("deontic", "possibility"): "permission",
    ("deontic", "necessity"): "obligation",
    ("epistemic", ""): "what is known",
}


def modal_box(
    flavour: str, force: str, s: Setting, read: Callable[[Setting], Box], weak: bool = False
) -> Box:
    """`force` is necessity, possibility or impossibility; "should" is a weak necessity."""
    if flavour == "future":
        return read(s._replace(tense="future", modal=True))
    world = s.text.fresh("world")
    access = [Atom(flavour, "world", (world,), s.world)]
    if weak:
        access.append(Atom("best", "world", (world,), s.world))
    worlds = Box((world,), tuple(access))
    with s.text.scope():
        box = read(s.at(world, -1 if force == "impossibility" else 1)._replace(modal=True))
    if force == "necessity":
        return holding(Rule(worlds, box))
    return conjoin(worlds, box) if force == "possibility" else negate(conjoin(worlds, box))


def read_modal(clause: Phrase, modal: Phrase, s: Setting) -> Box:
    entry = s.text.grammar.modal(modal.lemma)
    if entry is None:
        raise quantifying.Unquantifiable
    key = modal.lemma, first_conjunct(clause).lemma
    flavour = s.text.flavours.setdefault(key, _flavour(entry, clause, s))
    if len(entry.flavours) > 1:
        meaning = _MEANINGS.get((flavour, entry.force)) or _MEANINGS.get((flavour, ""), flavour)
        s.text.assume(f"“{entry.lemma}” is about {meaning}")
    agent = clause.child(Role.SUBJ) if Feature.PASSIVE in clause.features else None
    if agent and not is_term(agent) and entry.force == "possibility" and not clause.child(Role.NEG):
        return clauses.argument(clause, agent, s)  # it is each agent who can or may
    rest = clause.without(modal)
    force = entry.force
    wide = entry.negation == "wide" and flavour != "epistemic" or modal.lemma in ("can", "could")
    negation = next((c for c in rest.left if c.role is Role.NEG or _is_never(c, s)), None)
    if modal.lemma in words("past modal") and flavour == "ability":
        s = s._replace(tense="past")
    elif flavour != "future" and not first_conjunct(clause).features & {Feature.PERFECT}:
        s = s._replace(tense="present") if not s.modal else s
    if negation and wide:
        positive = rest.without(negation)
        return denied(s, lambda inner: modal_box(flavour, force, inner, _reader(positive)))
    weak = force == "necessity" and entry.strength < 2
    if force == "possibility" and flavour != "epistemic" and _sets_a_limit(rest):
        force = "necessity"  # "may keep no more than two" forbids a third
    if force == "possibility" and flavour != "epistemic" and (choices := _choices(rest, s)):
        return conjoin(*(modal_box(flavour, force, s, _reader(choice)) for choice in choices))
    return modal_box(flavour, force, s, _reader(rest), weak)


def _choices(clause: Phrase, s: Setting) -> list[Phrase]:
    """Free choice (Kamp 1973): who may take tea or coffee may take tea, and may take coffee."""
    if s.polarity < 1 or clause.child(Role.NEG):
        return []
    if clause.lemma == "or" and clause.category is Category.COORD:
        return [
            clause.without(*(c for c in clause.every(Role.CONJ) if c is not kept))
            for kept in clause.every(Role.CONJ)
        ]
    for child in clause.right:
        options = (child.child(Role.OBJ) or child) if child.category is Category.PP else child
        if options.category is Category.COORD and options.lemma == "or":
            parts = options.every(Role.CONJ)
            return [
                clause.replacing(options, options.without(*(c for c in parts if c is not kept)))
                for kept in parts
            ]
    return []


def _reader(clause: Phrase) -> Callable[[Setting], Box]:
    return lambda inner: clauses.scope(clause, inner)


def _is_never(phrase: Phrase, s: Setting) -> bool:
    entry = s.text.grammar.modifier(phrase.lemma, "r") if phrase.role is Role.MOD else None
    return entry is not None and entry.kind in ("never", "no-longer")


def _sets_a_limit(clause: Phrase) -> bool:
    if any(
        focus.lemma in words("exclusive")
        for c in (clause, *clause.right)
        for focus in c.every(Role.FOCUS)
    ):
        return clause.child(Role.PRED) is None
    for child in clause.right:
        if child.role in ARGUMENTS and not is_term(child):
            meaning = quantifier(child)
            determiner = child.child(Role.DET)
            degree = determiner.child(Role.DEG) if determiner else None
            ceiling = meaning.bounds and all(b.comparison == "<=" for b in meaning.bounds)
            if meaning.force is Force.NO or ceiling and not (degree and degree.lemma == "up to"):
                return True
    return False


def _flavour(entry: Modal, clause: Phrase, s: Setting) -> str:
    """The reading of an ambiguous modal, from its clause and the other modals of the problem."""
    likeliest, others = entry.flavours[0], s.text.survey.flavours
    if len(entry.flavours) == 1:
        return likeliest
    features = first_conjunct(clause).features
    flavour = likeliest
    if "epistemic" in entry.flavours and features & {Feature.PERFECT, Feature.PROGRESSIVE}:
        flavour = "epistemic"
    elif entry.force == "possibility" and likeliest == "deontic":
        if not _can_be_permitted(clause, s) or "epistemic" in others and not s.text.survey.obliges:
            flavour = "epistemic"
    elif likeliest == "ability" and "deontic" in others and "ability" not in others:
        # "Kim can swim" is too plainly about ability to be read as "Kim is allowed to".
        if entry.lemma == "can" and not (s.informs and s.asserted and _is_named(clause, s)):
            flavour = "deontic"
    elif likeliest == "ability" and "epistemic" in entry.flavours and "epistemic" in others:
        flavour = "epistemic"
    return flavour


def _subject_term(clause: Phrase) -> str:
    subject = surface_subject(clause)
    return subject.lemma if subject and is_term(subject) else ""


def _is_named(clause: Phrase, s: Setting) -> bool:
    return is_name(_subject_term(clause)) and clause.child(Role.NEG) is None


def _can_be_permitted(clause: Phrase, s: Setting) -> bool:
    """Permission is given to agents: "the drug may cause a rash" gives none."""
    verb = first_conjunct(clause)
    if Feature.PASSIVE in verb.features:
        return True
    if verb.lemma in words("involuntary"):
        return False
    term = _subject_term(clause)
    if is_name(term) or term in words("personal pronoun"):
        return term in ("you", "we") or s.text.survey.obliges  # "Ana may sing" more likely guesses
    noun = s.text.nouns.get(term, "")
    lexicon = s.text.lexicon
    agent = lexicon.is_a(noun, "person") or lexicon.is_a(noun, "organization")
    return agent or not lexicon.knows(noun, "n") or s.text.survey.obliges


def over_negative_subject(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    """ "No tenant shall smoke" forbids smoking; it does not merely deny an obligation."""
    modal = clause.child(Role.MODAL)
    if modal is None or phrase is not surface_subject(clause):
        return None
    entry = s.text.grammar.modal(modal.lemma)
    if not entry or entry.force != "necessity" or entry.negation != "narrow":
        return None
    meaning = quantifier(phrase)
    if meaning.force is not Force.NO or entry.flavours[0] != "deontic":
        return None
    body = clauses.rest_of(clause.without(modal), phrase)
    return (
        quantifying.quantify(
            phrase,
            s,
            lambda term, inner: modal_box("deontic", "possibility", inner, lambda w: body(term, w)),
        )
        if entry.strength > 1
        else read_modal(clause, modal, s)
    )
