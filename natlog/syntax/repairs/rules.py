"""Rules that look at one word at a time, indexed by the role that the word must have."""

from collections.abc import Callable
from typing import TypeVar

from natlog.syntax.nodes import Node, Sentence

Rule = Callable[[Node], None]
_R = TypeVar("_R", bound=Rule)

VERB = "any verb"  # in place of a role


class Rules:
    """One pass over a sentence. A word meets the rules for its role in the order written."""

    def __init__(self) -> None:
        self._rules: dict[str, list[Rule]] = {VERB: []}

    def on(self, *roles: str) -> Callable[[_R], _R]:
        def register(rule: _R) -> _R:
            for role in roles:
                self._rules.setdefault(role, []).append(rule)
            return rule

        return register

    def __call__(self, sentence: Sentence) -> None:
        rules, for_verbs = self._rules, self._rules[VERB]
        for node in sentence.nodes:
            role = node.role
            for rule in rules.get(role, ()):
                if node.role == role:
                    rule(node)
            if for_verbs and node.is_verb:
                for rule in for_verbs:
                    rule(node)
