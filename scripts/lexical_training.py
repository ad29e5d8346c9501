"""Read the labelled edits, grow a decision tree from them, and test it on unseen words."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.tree import DecisionTreeClassifier

from natlog.lexical import Lexicon
from natlog.lexical.case import Case
from natlog.lexical.classifier import Node, decide, supported
from natlog.lexical.features import FEATURES, Value, by_rule
from natlog.lexical.phrases import CLASSES, bare
from natlog.logic.algebra import converse
from natlog.logic.relations import Relation
from natlog.proof import EditKind
from natlog.syntax.tree import Feature, Phrase, Role
from natlog.tables import Row, table

FOLDS = 20
PRUNING = 0.0015  # cost-complexity pruning, in the place of J48's error-based pruning
LEAF = 0.004  # the least share of the weight in a leaf
# Weights of edits. Those that a table or rule decides are few and free of noise, and must survive
# pruning. Written ones are more like what people ask than a sampled word's random neighbour is.
RULE, WRITTEN = 10, 3
CONTENT_CLASSES = ("n", "v", "a", "r", "name", "to", "obj-to", "that", "ing")
WEAKER = {"≡": "⊏⊐", "^": "|⌣"}
FORMS = {"to": Feature.INFINITIVE, "obj-to": Feature.INFINITIVE, "ing": Feature.GERUND}
Extractors = Mapping[str, Callable[[Case], Value]]
EXTRACTORS: Extractors = {name: feature.compute for name, feature in FEATURES.items()}


class Example(NamedTuple):
    row: Row
    cases: tuple[Case, Case]  # the edit and its converse
    features: tuple[dict[str, Value], ...]

    @property
    def label(self) -> Relation:
        return Relation(self.row["relation"])

    @property
    def words(self) -> set[str]:
        content = self.row["class"] in CONTENT_CLASSES
        return set(f"{self.row['old']} {self.row['new']}".split()) if content else set()


def embedding_clause(verb: str, frame: str) -> Phrase:
    complement = bare("leave", "v")._replace(
        role=Role.COMP, features=frozenset({FORMS.get(frame, Feature.PAST)})
    )
    objects = (bare("she", "pronoun"),) * frame.startswith("obj-")
    return bare(verb, "v")._replace(role=Role.ROOT, right=(*objects, complement))


def read_examples(lexicon: Lexicon, context: bool = True) -> list[Example]:
    examples = []
    for row in table("labelled_edits"):
        old, new, pos = row["old"], row["new"], row["class"]
        if row["edit"] == EditKind.SUB:
            around = frozenset(row["context"].split() if context else ())
            one, other = (lexicon.substitution(*p, pos, around) for p in ((old, new), (new, old)))
        else:
            phrase = bare(old, pos) if pos in CLASSES else embedding_clause(old, pos)
            one, other = (lexicon.deletion(kind, phrase) for kind in (EditKind.DEL, EditKind.INS))
        examples.append(Example(row, (one, other), ({}, {})))
    return with_features(examples, EXTRACTORS)


def with_features(examples: list[Example], extractors: Extractors) -> list[Example]:
    """The examples with these features added or replaced."""
    return [
        example._replace(
            features=tuple(
                known | {name: compute(case) for name, compute in extractors.items()}
                for known, case in zip(example.features, example.cases, strict=True)
            )
        )
        for example in examples
    ]


def _weight(example: Example) -> float:
    if by_rule(example.cases[0]):
        return RULE
    return WRITTEN if example.row["source"] == "written" else 1


class Learner:
    def __init__(self, examples: list[Example], names: Sequence[str] = tuple(FEATURES)) -> None:
        self.examples = examples
        vectorizer = DictVectorizer(sparse=False)
        self._matrix = vectorizer.fit_transform(
            {name: features[name] for name in names if features[name] != ""}
            for example in examples
            for features in example.features
        )
        self._columns = vectorizer.feature_names_
        self._labels = np.array([str(r) for e in examples for r in (e.label, converse(e.label))])
        self._weights = np.array([_weight(e) for e in examples for _ in e.cases])

    def grow(self, chosen: Sequence[int] | None = None) -> Node:
        """A pruned entropy tree from the chosen examples, or from all."""
        chosen = range(len(self.examples)) if chosen is None else chosen
        rows = [2 * at + side for at in chosen for side in (0, 1)]
        model = DecisionTreeClassifier(
            criterion="entropy",
            min_weight_fraction_leaf=LEAF,
            ccp_alpha=PRUNING,
            random_state=0,
        ).fit(self._matrix[rows], self._labels[rows], self._weights[rows])
        return self._export(model, 0)

    def _export(self, model: DecisionTreeClassifier, at: int) -> Node:
        tree = model.tree_
        size = int(tree.n_node_samples[at])
        if tree.children_left[at] < 0:
            return {"relation": str(model.classes_[tree.value[at].argmax()]), "edits": size}
        no, yes = (
            self._export(model, kids[at]) for kids in (tree.children_left, tree.children_right)
        )
        if no.get("relation", 0) == yes.get("relation"):
            return {"relation": no["relation"], "edits": size}
        name, nominal, value = self._columns[tree.feature[at]].partition("=")
        test = [name, "=", value] if nominal else [name, ">", round(float(tree.threshold[at]), 4)]
        return {"if": test, "then": yes, "else": no}

    def cross_validate(self, need_evidence: bool = True) -> Iterator[tuple[Example, Relation]]:
        """Each edit's answer from a tree that saw no edit with any of its content words."""
        order = list(range(len(self.examples)))
        random.Random(0).shuffle(order)
        words = [example.words for example in self.examples]
        for fold in range(FOLDS):
            test = set(order[fold::FOLDS])
            unseen = set().union(*(words[at] for at in test))
            tree = self.grow([at for at in order if at not in test and not words[at] & unseen])
            for example in (self.examples[at] for at in sorted(test)):
                answer = decide(tree, example.features[0].__getitem__)
                if need_evidence:
                    answer = supported(answer, example.cases[0]).relation
                yield example, answer


class Score:
    def __init__(self, results: Iterable[tuple[Example, Relation]]) -> None:
        pairs = [(example.label, answer) for example, answer in results]
        self.gold = Counter(label for label, _ in pairs)
        self.given = Counter(answer for _, answer in pairs)
        self.right = Counter(label for label, answer in pairs if label is answer)
        self.weaker = sum(answer in WEAKER.get(label, "") for label, answer in pairs)

    def precision(self, *relations: Relation) -> float:
        return self._share(self.given, relations)

    def recall(self, *relations: Relation) -> float:
        return self._share(self.gold, relations)

    def _share(self, of: Counter[Relation], relations: Sequence[Relation]) -> float:
        chosen = relations or [r for r in Relation if r is not Relation.INDEPENDENCE]
        return 100 * sum(self.right[r] for r in chosen) / (sum(of[r] for r in chosen) or 1)

    @property
    def truth(self) -> float:
        """Precision, when an answer that is true but says less than the label counts as right."""
        given = self.given.total() - self.given[Relation.INDEPENDENCE]
        return self.precision() + 100 * self.weaker / (given or 1)

    @property
    def accuracy(self) -> float:
        return self.recall(*Relation)
