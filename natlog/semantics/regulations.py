"""Things and doings that are allowed, required or forbidden: "Dogs are not allowed"."""

from natlog.logic.formulas import Box
from natlog.semantics import clauses, modality, nominalisations, paraphrases
from natlog.semantics.phrases import adding, content, denied, is_clause, surface_subject
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed


def force_of(clause: Phrase) -> str:
    """The deontic force of a predicate that has a subject but no complement."""
    predicate = clause.child(Role.PRED) if clause.lemma == "be" else None
    if predicate is None and Feature.PASSIVE not in clause.features:
        return ""
    row = keyed("regulations").get((predicate or clause).lemma)
    if row is None or any(c.role in (Role.COMP, Role.MODAL) for c in clause.children):
        return ""
    holders = [clause, predicate] if predicate else [clause]
    others = [
        c
        for holder in holders
        for c in content(holder)
        if c is not predicate and c is not surface_subject(clause)
    ]
    plain = all(
        c.role in (Role.MOD, Role.NEG) and not is_clause(c.child(Role.OBJ) or c) for c in others
    )
    return row["force"] if plain and not any(c.lemma == "from" for c in others) else ""


def read(clause: Phrase, s: Setting) -> Box | None:
    force, subject = force_of(clause), surface_subject(clause)
    if not force or subject is None or s.tense != "present":
        return None
    predicate, negation = clause.child(Role.PRED), clause.child(Role.NEG)
    adjuncts = [c for holder in filter(None, (predicate, clause)) for c in holder.every(Role.MOD)]
    if force == "option":  # optional is not required
        force, negated = "necessity", negation is None
    elif force == "impossibility":
        force, negated = "possibility", negation is None
    else:
        negated = negation is not None
    deed = _deed(subject, s)
    s.text.flavours["may", deed.lemma if deed else _PRESENT.lemma] = "deontic"
    whom = next((c for c in adjuncts if c.lemma == "for" and c.child(Role.OBJ)), None)
    if whom is not None and not (deed and deed.child(Role.SUBJ)):
        deed = deed or Phrase(
            Category.S, clause.role, _PRESENT, (), (subject._replace(role=Role.OBJ),)
        )
        # Whoever it is for is the one who must or may do it.
        left = [(whom.child(Role.OBJ) or whom)._replace(role=Role.SUBJ), _modal(force)]
        left += [paraphrases.NOT] if negated else []
        whole = adding(deed, left, [c for c in adjuncts if c is not whom])
        return clauses.read_clause(whole._replace(features=frozenset({Feature.PRESENT})), s)
    if deed is None and force == "possibility":
        # Each dog may be there, or may not.
        left = [subject._replace(role=Role.SUBJ), _modal(force)]
        left += [paraphrases.NOT] if negated else []
        there = Phrase(
            Category.S,
            clause.role,
            _PRESENT,
            tuple(left),
            tuple(adjuncts),
            frozenset({Feature.PRESENT}),
        )
        return clauses.read_clause(there, s)
    deed = deed or Phrase(Category.S, clause.role, _PRESENT, (subject._replace(role=Role.SUBJ),))
    whole = adding(deed, right=adjuncts)

    def ruled(inner: Setting) -> Box:
        return modality.modal_box("deontic", force, inner, lambda w: clauses.read_clause(whole, w))

    return denied(s, ruled) if negated else ruled(s)


_PRESENT = Word("", "be there", "VB")


def _modal(force: str) -> Phrase:
    return Phrase(Category.X, Role.MODAL, Word("", "need" if force == "necessity" else "may", "MD"))


def _deed(subject: Phrase, s: Setting) -> Phrase | None:
    """The subject as a clause, if it names a doing: "smoking", "attendance at the course"."""
    if is_clause(subject):
        return (
            subject._replace(features=subject.features - {Feature.GERUND})
            if Feature.GERUND in subject.features
            else None
        )
    if (
        subject.category is not Category.NP
        or subject.child(Role.DET)
        or Feature.NAME in subject.features
    ):
        return None
    verbs = s.text.lexicon.derived(subject.lemma, "n", "v") if subject.lemma.endswith("ing") else ()
    if verbs and all(child.category is Category.PP for child in content(subject)):
        return Phrase(Category.S, Role.ROOT, Word("", verbs[0], "VB"), (), tuple(content(subject)))
    # A noun with a modifier before it says more than its verb would.
    deed = None if subject.left else nominalisations.as_clause(subject, s)
    return deed if deed and len(content(deed)) == len(content(subject)) else None
