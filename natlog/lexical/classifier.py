"""The classifier of edits."""

from natlog.lexical.case import Case, Source
from natlog.lexical.judgement import UNRELATED, Judgement


def judge(case: Case) -> Judgement:
    for cue in case.cues:
        link = case.link if cue.source is Source.WORDNET else None
        if link is None:
            return cue.judgement
        narrow, broad = link.old_weight, link.new_weight
        if cue.judgement.relation == "⊐":
            narrow, broad = broad, narrow
        if narrow > 0.3 and broad > (0.02 if cue.judgement.relation in "⊏⊐" else 0.3):
            return cue.judgement
    return UNRELATED
