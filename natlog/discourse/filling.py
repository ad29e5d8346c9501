"""Put the verb phrase of one clause after the stranded auxiliary of another."""

from natlog.discourse import copying
from natlog.discourse.context import Context
from natlog.discourse.draft import TENSES, Draft
from natlog.discourse.mentions import determiner, is_negative
from natlog.discourse.stranding import is_additive, is_pro_form
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role

_ASPECT = frozenset({Feature.PERFECT, Feature.PROGRESSIVE, Feature.PASSIVE})
_WITH_BE = frozenset({Feature.PROGRESSIVE, Feature.PASSIVE})
_VERBAL = frozenset({Feature.INFINITIVE, Feature.BARE, Feature.GERUND, Feature.PARTICIPLE}) | TENSES
_NOT_IN_THE_VERB_PHRASE = (Role.AUX, Role.MODAL, Role.NEG, Role.PUNCT, Role.FLOAT, Role.APPOS)


def auxiliaries(clause: Draft) -> list[Draft]:
    return clause.every(Role.AUX, Role.MODAL)


def _verbs(clause: Draft) -> list[Draft]:
    return [verb for c in clause.every(Role.CONJ) for verb in _verbs(c)] or [clause]


def fits(target: Draft, source: Draft) -> bool:
    """Whether the stranded auxiliary could govern the source's verb phrase."""
    if source is target or not all(_is_whole(verb) for verb in _verbs(source)):
        return False
    with_be = [v.lemma == "be" or v.has(Feature.PASSIVE) for v in _verbs(source)]
    if target.lemma == "be":
        return all(with_be) or source.has(Feature.PROGRESSIVE)
    return target.lemma != "do" or not any(with_be)


def _is_whole(verb: Draft) -> bool:
    broken = verb.features & {Feature.ELIDED, Feature.DOUBTFUL, Feature.EXISTENTIAL}
    return verb.category is Category.S and not broken and not verb.child(Role.DEP)


def fill(target: Draft, source: Draft, context: Context) -> None:
    phrase = _verb_phrase(target, source, context)
    if phrase is None:
        return
    bound = copying.bound_to(source.subject, phrase.children)
    sloppy = copying.sloppy_reading(bound, source.subject, context)
    subject = target.subject
    if sloppy is None or (sloppy and not subject):
        return
    if subject:
        copying.rebind(sloppy, subject, context)
    said = str(target)
    _inflect(phrase, "VB")
    with context.rewriting("ellipsis", f"“{said}” leaves out “{phrase}”"):
        _join(target, phrase, source)


def _verb_phrase(target: Draft, source: Draft, context: Context) -> Draft | None:
    """A copy of the source less its subject, auxiliaries and contrasted adjuncts."""
    made, twins = copying.copied(source, context)
    contrasted = {copying.adjunct_kind(c, context) for c in target.every(Role.MOD)}
    fronted = []
    for child in source.children:
        twin = twins[child]
        kind = copying.adjunct_kind(child, context) if child.role is Role.MOD else ""
        outside = child is source.own_subject or not _in_verb_phrase(child, source)
        if outside or kind in contrasted:
            twin.remove()
        elif child.contains(target) and not _leave_out(twins[target], twin, target):
            return None
        elif (
            child.role is Role.MOD and child in source.left and child.category is not Category.ADVP
        ):
            twin.remove()
            fronted += [twin] if kind in ("time", "place") and not child.contains(target) else []
    made.arrange(made.left, made.right + fronted)
    loose = any(node.has(Feature.GAP) and not _bound_inside(node, made) for node in made.walk())
    if loose and target.role is not Role.REL:
        return None
    negative = is_negative(target) or any(c.lemma in ("neither", "nor") for c in target.left)
    # "Ana rarely cooks. So does Bo" does not say that Bo cooks, nor "neither" that he never does.
    short = any(c.lemma in words("falling short") for c in source.every(Role.MOD))
    alike = is_additive(target) or negative
    if (short and alike) or (
        is_negative(source) and alike and not negative and target.role is not Role.OBJ
    ):
        return None
    if negative and any(determiner(n) in words("negative determiner") for n in made.walk()):
        return None
    if is_negative(source) and not negative:
        copying.make_positive(made)
    return made


def _bound_inside(gap: Draft, top: Draft) -> bool:
    return any(n.role in (Role.REL, Role.APPOS) and n is not top for n in gap.ancestors())


def _in_verb_phrase(child: Draft, source: Draft) -> bool:
    if child.role in _NOT_IN_THE_VERB_PHRASE or child.lemma in words("additive"):
        return False
    if child.role is Role.MARK:
        return child in source.right and child.lemma in source.lemma.split()[1:]
    if child.role is Role.MOD:
        return child.lemma not in words("sentence adverb") | words("negative adverb") | words(
            "falling short"
        )
    return True


def _leave_out(twin: Draft, holder: Draft, target: Draft) -> bool:
    """Take from the copy the phrase that contains the ellipsis itself."""
    path = [twin, *twin.ancestors()]
    path = path[: path.index(holder) + 1]
    if target.role is Role.REL:
        # Antecedent-contained deletion: the relative's gap stands where its noun phrase did.
        gap = next((c for c in target.children if c.has(Feature.GAP)), None)
        noun = twin.parent
        if not noun or not gap:
            return False
        noun.become(Draft.word(Category.NP, noun.role, "", gap.head.tag, gap.lemma))
        noun.features = gap.features
        return True
    standard = next((node for node in path if node.role is Role.THAN), None)
    compared = standard.parent if standard else None
    if compared is None or compared.parent is None:
        separable = holder.role in (Role.MOD, Role.THAN) and all(
            n.role is not Role.REL for n in path
        )
        if separable:
            holder.remove()
        return separable
    # "Than Bo did" is "than Bo sold cars": the degree is what is compared.
    for part in compared.walk():
        if part.role in (Role.THAN, Role.DEG, Role.MEASURE) or part.lemma in words("comparing"):
            part.remove()
        elif part.has(Feature.COMPARATIVE):
            part.features -= {Feature.COMPARATIVE}
            part.inflect(part.head.tag[:2])
    return True


def _inflect(phrase: Draft, tag: str) -> None:
    for verb in _verbs(phrase):
        for auxiliary in auxiliaries(verb) if verb is not phrase else ():
            auxiliary.remove()
        verb.inflect(tag)


def _join(target: Draft, phrase: Draft, source: Draft) -> None:
    subject = target.own_subject
    own = [c for c in target.children if not _only_points_back(c, target)]
    chain = [*auxiliaries(target), _stranded(target)]
    features = target.features - {Feature.ELIDED}
    last = chain[-1].lemma
    copular = all(verb.lemma == "be" for verb in _verbs(source))
    possessive = last == "have" == source.lemma and not source.has(Feature.PERFECT)
    if source.has(Feature.PASSIVE) and last != "be":
        chain.append(
            Draft.word(Category.X, Role.AUX, "been" if last == "have" else "be", "VB", "be")
        )
    negated = any(child.role is Role.NEG for child in own)
    if last == "have" and not possessive:
        features |= {Feature.PERFECT}
    if chain[-1].lemma == "be" and not copular:
        features |= source.features & _WITH_BE
        tag = "VBN" if source.has(Feature.PASSIVE) else "VBG"
    elif possessive or (last == "be" and copular) or (last == "do" and not negated):
        tag = chain.pop().head.tag
    else:
        tag = "VBN" if last == "have" else "VB"
    _inflect(phrase, tag)
    if last == "be" and copular and phrase.category is Category.S:
        phrase.head = target.head
    for verb in _verbs(phrase):
        verb.features = (verb.features - _VERBAL - _ASPECT) | (features & (_VERBAL | _ASPECT))
    if subject and source.has(Feature.PASSIVE):
        subject.role = source.subject.role if source.subject else Role.OBJ
    target.head, target.category, target.features = phrase.head, phrase.category, features
    own = [child for child in own if child not in chain]
    after = [c for c in own if c in target.right and c is not subject and c.role is not Role.NEG]
    negations = [c for c in own if c.role is Role.NEG]
    for word in negations:
        word.head = word.head._replace(text="not") if word.lemma != "not" else word.head
        word.head = word.head._replace(lemma="not")
    before = [c for c in own if c not in after and c not in negations]
    if chain:
        left, right = before + chain[:1] + negations + chain[1:], phrase.right + after
    else:
        left, right = before, negations + phrase.right + after  # "is not tall"
    target.arrange(left + phrase.left, right)


def _stranded(target: Draft) -> Draft:
    role = {"MD": Role.MODAL, "TO": Role.MARK}.get(target.head.tag, Role.AUX)
    made = Draft.word(Category.X, role, "", "")
    made.head = target.head
    return made


def _only_points_back(child: Draft, target: Draft) -> bool:
    """ "So", "too" and "the same" have no more to say once the verb phrase is back."""
    if child.has(Feature.GAP):
        if child is not target.own_subject:
            child.role, child.category, child.features = Role.MARK, Category.X, frozenset()
        return False
    if child.role is Role.NEG or child is target.own_subject:
        return False
    return (child.lemma in words("additive") or is_pro_form(child)) and not child.child(Role.OBJ)
