"""Give the short and long forms of a name one lemma."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from natlog.discourse.context import Context
from natlog.discourse.cues import is_bare_noun
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.words import words
from natlog.lexical.names import PEOPLE, Name, read_name
from natlog.syntax.tree import Feature, Phrase, Role, Word
from natlog.syntax.words import readings

_MOST_BEARERS = 50  # of one short name: past this it is ambiguous without comparing them


def full_forms(premises: Sequence[Phrase], hypothesis: Sequence[Phrase]) -> dict[str, Word]:
    """For each name that is short for one in the premises, the word to put in its place."""
    written = {n.lemma: n.head for n in reversed(premises) if Feature.NAME in n.features}
    by_word: dict[str, list[str]] = {}
    for lemma in sorted(written):
        if " " in lemma:
            for word in dict.fromkeys(lemma.split()):
                by_word.setdefault(word, []).append(lemma)
    found = {short: host for name in premises for short, host in _defined(name)}
    for name in (*premises, *hypothesis) if by_word else ():
        short = name.lemma
        others = min((by_word.get(word, []) for word in short.split()[-1:]), key=len, default=[])
        if short in found or not others or others == [short]:
            continue
        longer = [o for o in others[:_MOST_BEARERS] if _shortens(read_name(short), read_name(o))]
        if Feature.NAME not in name.features:
            longer = [o for o in longer if o.endswith(short) and read_name(o).kind in PEOPLE]
        fullest = max(longer, key=_fullness, default=None)
        if len(others) > _MOST_BEARERS or not _of_one_bearer(longer):
            # So that no later stage takes it for either.
            found[short] = name.head._replace(lemma=f"{short} (ambiguous)")
        elif fullest:
            found[short] = written[fullest]
    return found


def _defined(host: Phrase) -> Iterable[tuple[str, Word]]:
    """Quillon Freight Lines (QFL); Quillon Ltd ("Quillon UK")."""
    marks = {mark.head.text for part in host.right for mark in part.walk()}
    for short in host.every(Role.APPOS) if "(" in marks else ():
        letters = iter(host.lemma)
        initials = short.lemma[:1] == host.lemma[:1] and all(c in letters for c in short.lemma)
        defining = (initials and short.head.text[:2].isupper()) or not marks.isdisjoint('"“')
        if defining and Feature.NAME in short.features and short.lemma != host.lemma:
            yield short.lemma, host.head


def _fullness(lemma: str) -> tuple[int, int]:
    return len(read_name(lemma).words), len(lemma)


def _clash(one: Name, other: Name) -> bool:
    # A lone word may be a surname, whatever it says as a first name.
    sure = all(name.title or len(name.words) > 1 for name in (one, other))
    if sure and {one.kind, other.kind} == {"male", "female"} and (one.title or other.title):
        return True
    titles = {one.title, other.title}
    return len(titles) == 2 and titles <= words("exclusive title")


def _shortens(short: Name, long: Name) -> bool:
    """Reed, Ana and Ms Reed shorten Dr Ana Reed; York does not shorten New York."""
    if short == long or _clash(short, long) or (short.form and long.form):
        return False
    if short.words == long.words:
        if short.title and long.title:
            return len(short.words) > 1 and len(short.title) < len(long.title)
        return not (short.title or short.form)
    if len(short.words) >= len(long.words) or long.kind == "place" or short.form:
        return False
    if short.kind == "place" and not long.title and long.kind not in PEOPLE:
        return False
    if long.kind == "organization":
        ordinary = short.known is not None or short.kind in PEOPLE
        return not (short.title or ordinary) and long.words[: len(short.words)] == short.words
    if long.kind is None and not _may_be_personal(long):
        return False
    forms = [long.words[-1:], (long.words[0], long.words[-1]), long.words[1:], long.words[-2:]]
    if (
        not short.title
        and long.kind in PEOPLE
        and not (long.words[2:] and readings(long.words[-1]))
    ):
        forms.append(long.words[:1])
    return short.words in forms and short.words[-1] not in words("generation")


def _may_be_personal(name: Name) -> bool:
    """Iorwerth Quill and Treasurer Ana Reed may be people; Greater Oslo and Unit 4 are not."""
    if name.known is not None or not name.words[-1].isalpha():
        return False
    if len(name.words) > 2:
        return read_name(" ".join(name.words[-2:])).kind in PEOPLE
    return not readings(name.words[0])


def _of_one_bearer(lemmas: list[str]) -> bool:
    names = [read_name(lemma) for lemma in lemmas]
    return all(_shortens(a, b) or _shortens(b, a) for a, b in combinations(names, 2))


def lengthen_names(forms: Mapping[str, Word], context: Context) -> None:
    for node in context.sentence.walk():
        if node.lemma not in forms:
            continue
        if node.head.start == 0 and is_bare_noun(node.frozen()):
            node.features, node.head = frozenset({Feature.NAME}), node.head._replace(tag="NNP")
        if not node.has(Feature.NAME):
            continue
        full = forms[node.lemma]
        if full.text == node.head.text:
            node.head = node.head._replace(lemma=full.lemma)
        elif not (_beside(node, full.lemma) or _names_a_kind(node, full.lemma)):
            with context.rewriting("name", f"{node.head.text} is {full.text}"):
                node.head = node.head._replace(text=full.text, lemma=full.lemma)


def _beside(node: Draft, lemma: str) -> bool:
    """ "Reed hired Ana Reed" speaks of two people, and "(QFL)" defines a name."""
    holder = node.parent
    if not holder:
        return False
    return holder.lemma == lemma or any(
        c.lemma == lemma for c in holder.every(*ARGUMENTS, Role.CONJ)
    )


def _names_a_kind(node: Draft, lemma: str) -> bool:
    """A Reed valve is not an Ana Reed valve."""
    return node.role is Role.COMPOUND and read_name(lemma).kind in PEOPLE
