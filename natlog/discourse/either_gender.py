""" "He or she" and "his or her" are one pronoun, however the parser joined the words."""

from natlog.discourse.context import Context
from natlog.syntax.tree import Feature, Role


def merge_genders(context: Context) -> None:
    order = context.sentence.in_order()
    for first, word, second in zip(order, order[1:], order[2:], strict=False):
        if (first.lemma, word.lemma, second.lemma) != ("he", "or", "she"):
            continue
        both = first.parent
        with context.rewriting("pronoun", "“he or she” is one pronoun"):
            if both is word and second.parent and second.parent in word.children:
                # Read as "his, or her pass".
                second.head = first.head
                word.become(second.parent)
            elif both is word and second.parent is word:
                first.remove()
                second.remove()
                word.become(first.arrange(word.left, word.right))
            elif not (word.children or second.children):
                word.remove()
                second.remove()
            for node in (first, word, both or word):
                if not node.child(Role.DEP):
                    node.features -= {Feature.DOUBTFUL}
