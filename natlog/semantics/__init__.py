"""A tree becomes a reading: a formula of `natlog.logic.formulas`.

reader        a sentence, with what it presupposes
clauses       scope, in surface order; then connectives, modality, adverbs and focus
events        the verb and its roles; predication for the copula; complements for embedded clauses
quantifying   determiners; references for names, pronouns and definites; descriptions for nouns
degrees, amounts, times   linear constraints

What has no rule here is read as one opaque predicate, which matches only the same words.
"""
