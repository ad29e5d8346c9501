"""Copy the words that an ellipsis leaves out, with strict or sloppy pronouns (Sag 1976)."""

from collections.abc import Sequence

from natlog.discourse.anaphora import bind, pronoun_for
from natlog.discourse.context import Context
from natlog.discourse.draft import Draft
from natlog.discourse.mentions import determiner, entity, is_definite, is_plural
from natlog.discourse.words import pronouns, words
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Role


def copied(source: Draft, context: Context) -> tuple[Draft, dict[Draft, Draft]]:
    """A copy, and its parts by their originals. Its indefinites are new referents."""
    made = source.copy()
    twins = dict(zip(source.walk(), made.walk(), strict=True))
    subject = source.own_subject
    fresh = {
        node.referent: next(context.referents)
        for node in twins
        if node.referent and context.antecedents.get(node.referent) is node and node is not subject
    }
    for node in twins.values():
        node.referent = fresh.get(node.referent, node.referent)
    return made, twins


def bound_to(old: Draft | None, parts: Sequence[Draft]) -> list[Draft]:
    """The pronouns among the parts that refer to what `old` does."""
    if not old:
        return []
    nodes = (node for part in parts for node in part.walk())
    return [n for n in nodes if _was_pronoun(n) and entity(n) == entity(old)]


def _was_pronoun(node: Draft) -> bool:
    return bool(node.pronoun) or (node.has(Feature.PRONOUN) and node.lemma in pronouns())


def sloppy_reading(bound: list[Draft], old: Draft | None, context: Context) -> list[Draft] | None:
    """Which pronouns follow the new subject; None if that must be left open.

    The later ones may keep their referent while the earlier ones change, but not the other way
    round (Dahl 1974).
    """
    if not bound or not old:
        return []
    reflexive = any(n.stressed or pronouns()[(n.pronoun or n).lemma].reflexive for n in bound)
    if reflexive or determiner(old) in words("distributive") | words("negative determiner"):
        return bound
    if all(n.parent and n.parent.lemma in words("inalienable") for n in bound):
        return bound
    mixed = [bound[:count] for count in range(len(bound) - 1, 0, -1)]
    return context.choose([bound, [], *mixed[:1]])


def rebind(bound: list[Draft], new: Draft, context: Context) -> None:
    for node in bound:
        said = node.pronoun or node.frozen()
        if not pronouns()[said.lemma].reflexive or not is_definite(new):
            said = pronoun_for(new, node.role, context).frozen()._replace(left=said.left)
        node.pronoun = said._replace(head=said.head._replace(start=-1, end=-1))
        bind(node, new, context)


def adjunct_kind(node: Draft, context: Context) -> str:
    """Adjuncts of one kind contrast: "on Friday" replaces "yesterday", not "in Rome"."""
    noun = node.child(Role.OBJ) if node.category is Category.PP else node
    noun = (noun.child(Role.CONJ) or noun) if noun else node
    if noun.is_clause:
        return f"{node.lemma} clause"
    if node.lemma in words("frequency") or noun.lemma == "time":
        return "frequency"
    measure = unit(noun.lemma)
    if node.lemma == "for" and measure:
        return f"for {measure.dimension}"
    timed = noun.has(Feature.DATE) or noun.lemma in words("time adverb")
    if timed or (noun.category is Category.NP and context.lexicon.is_a(noun.lemma, "time")):
        return "time"
    if node.category is Category.PP:
        return "place" if node.lemma in words("place preposition") else node.lemma
    if node.lemma in words("place adverb"):
        return "place"
    return (
        "manner" if node.head.text.endswith("ly") or node.lemma in words("manner") else node.lemma
    )


def make_positive(part: Draft) -> None:
    """ "Ana has not seen any yet. Bo has": Bo has seen some."""
    for node in part.walk():
        if node.role is Role.DET and node.lemma == "any":
            node.head = node.head._replace(text=node.head.text.replace("any", "some"), lemma="some")
        elif node.role is Role.MOD and node.lemma in words("polarity adverb"):
            node.remove()


def agree(clause: Draft) -> None:
    """Make the finite verb agree with a new subject."""
    subject = clause.own_subject
    verb = next(iter(clause.every(Role.AUX, Role.MODAL)), clause)
    if not subject or verb.head.tag not in ("VBZ", "VBP", "VBD"):
        return
    plural = is_plural(subject) or subject.lemma == "you"
    if verb.lemma == "be" and verb.head.tag == "VBD":
        verb.head = verb.head._replace(text="were" if plural else "was")
    elif verb.lemma == "be" and subject.lemma == "i":
        verb.head = verb.head._replace(text="am")
    elif verb.head.tag != "VBD":
        verb.inflect("VBP" if plural or subject.lemma == "i" else "VBZ")


def negate(clause: Draft) -> None:
    word = Draft.word(Category.X, Role.NEG, "not", "RB")
    auxiliary = next(iter(clause.every(Role.AUX, Role.MODAL)), None)
    if auxiliary in clause.left:
        at = clause.left.index(auxiliary) + 1
        clause.arrange([*clause.left[:at], word, *clause.left[at:]], clause.right)
    elif clause.lemma == "be":
        clause.arrange(clause.left, [word, *clause.right])
    else:
        support = Draft.word(Category.X, Role.AUX, "do", "VB")
        support.inflect(clause.head.tag)
        clause.inflect("VB")
        clause.arrange([*clause.left, support, word], clause.right)
