"""The lines that a conclusion rests on, as numbered steps."""

from collections.abc import Mapping, Sequence

from natlog.inference.deduction.branch import Line
from natlog.inference.deduction.wording import Wording
from natlog.logic.encoding import encode
from natlog.proof import DENIAL, DeductionStep


def ancestors(conclusion: Line) -> list[Line]:
    """The conclusion and every line that it cites, however indirectly, in order of derivation."""
    found = {conclusion}
    stack = [conclusion]
    while stack:
        for line in stack.pop().uses:
            if line not in found:
                found.add(line)
                stack.append(line)
    return sorted(found, key=lambda line: line.serial)


def write(
    lines: Sequence[Line], premises: Mapping[Line, str], hypothesis: str, labels: Mapping[str, str]
) -> tuple[DeductionStep, ...]:
    wording = Wording(labels)
    numbers = {line: number for number, line in enumerate(lines, 1)}
    sentences = dict(premises)
    last = lines[-1]
    if hypothesis:
        denial = f"{DENIAL} {hypothesis}"
        proves = last.rule == "reductio"
        sentences[last.uses[0]], sentences[last] = (
            (denial, hypothesis) if proves else (hypothesis, denial)
        )
    return tuple(
        DeductionStep(
            numbers[line],
            line.rule,
            tuple(numbers[used] for used in line.uses),
            sentences.get(line) or wording.sentence(line.box),
            encode(line.box),
            dict(line.terms or {}),
            line.evidence,
            line.open.bit_count(),
        )
        for line in lines
    )
