"""How much input natlog takes. Past these it refuses at once with a `LimitError`."""

SENTENCE_WORDS = 300
SENTENCE_CHARACTERS = 4_000
NESTING = 60
PREMISE_SENTENCES = 100_000
DOCUMENT_BYTES = 20_000_000  # also one row of a problem file, and one saved proof
CLAIMS = 10_000  # sentences of one hypothesis
