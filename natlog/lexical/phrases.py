"""A phrase as the classifier sees it: its lemmas, and a word class."""

from natlog.syntax.tree import Category, Feature, Phrase, Role

LIGHT_ROLES = (Role.AUX, Role.MARK, Role.PUNCT)
CATEGORY_CLASSES = {
    Category.S: "v",
    Category.NP: "n",
    Category.AP: "a",
    Category.ADVP: "r",
    Category.PP: "p",
    Category.QP: "det",
    Category.COORD: "conj",
    Category.X: "other",
}


def lemmas(phrase: Phrase) -> str:
    return " ".join(word.lemma for word in phrase.words() if word.lemma)


def word_class(phrase: Phrase) -> str:
    if phrase.role in LIGHT_ROLES:
        return "light"
    if phrase.role is Role.NEG:
        return "neg"
    if phrase.role is Role.MODAL:
        return "modal"
    if Feature.PRONOUN in phrase.features:
        return "pronoun"
    if Feature.NAME in phrase.features:
        return "name"
    if phrase.role is Role.DEP or phrase.features & {Feature.DOUBTFUL, Feature.DATE}:
        return "other"
    return CATEGORY_CLASSES[phrase.category]
