"""A phrase as the classifier sees it, lemmas and a word class, and the way back."""

from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed

LIGHT_ROLES = (Role.AUX, Role.MARK, Role.PUNCT)
# Each word class, as the phrase that such a word heads when it depends on another.
CLASSES = {
    "v": (Category.S, Role.REL),
    "n": (Category.NP, Role.COMPOUND),
    "a": (Category.AP, Role.MOD),
    "r": (Category.ADVP, Role.MOD),
    "p": (Category.PP, Role.MOD),
    "det": (Category.QP, Role.DET),
    "conj": (Category.COORD, Role.MOD),
    "other": (Category.X, Role.DEP),
    "num": (Category.QP, Role.NUM),
    "name": (Category.NP, Role.OBJ),
    "pronoun": (Category.NP, Role.OBJ),
    "light": (Category.X, Role.MARK),
    "neg": (Category.X, Role.NEG),
    "modal": (Category.X, Role.MODAL),
}
CATEGORY_CLASSES = {category: name for name, (category, _) in reversed(CLASSES.items())}
CLASS_FEATURES = {"name": frozenset({Feature.NAME}), "pronoun": frozenset({Feature.PRONOUN})}


def lemmas(phrase: Phrase) -> str:
    return " ".join(word.lemma for word in phrase.words() if word.lemma)


def word_class(phrase: Phrase) -> str:
    if phrase.role in LIGHT_ROLES:
        return "light"
    if phrase.role in (Role.NEG, Role.MODAL, Role.NUM):
        return phrase.role.value
    if phrase.role is Role.DEP or phrase.features & {Feature.DOUBTFUL, Feature.DATE}:
        return "other"
    marked = (name for name, features in CLASS_FEATURES.items() if features <= phrase.features)
    return next(marked, CATEGORY_CLASSES[phrase.category])


def bare(text: str, pos: str) -> Phrase:
    """The phrase of one word, or of a determiner with its modifier: "not all", "at least 3"."""
    left: tuple[Phrase, ...] = ()
    if pos == "det" and " " in text and text not in keyed("determiners"):
        modifier, _, text = text.rpartition(" ")
        left = (bare(modifier, "neg" if modifier == "not" else "r"),)
    features = CLASS_FEATURES.get(pos, frozenset())
    return Phrase(*CLASSES[pos], Word(text, text, ""), left, features=features)
