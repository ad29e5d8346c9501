"""The fragment's words, and what English says about how their sets lie."""

NAMES = ("Clara", "Hugo", "Nadia")
NOUNS = (
    *("musician", "violinist", "doctor", "surgeon", "farmer", "lawyer", "tourist"),
    *("dog", "poodle", "cat"),
)
ADJECTIVES = ("hungry", "blond", "Irish", "married", "unmarried")

# Plain form: third person singular, past, and the participle of a transitive verb.
INTRANSITIVES = {
    "dance": ("dances", "danced"),
    "waltz": ("waltzes", "waltzed"),
    "sing": ("sings", "sang"),
    "smile": ("smiles", "smiled"),
    "swim": ("swims", "swam"),
}
TRANSITIVES = {
    "admire": ("admires", "admired"),
    "follow": ("follows", "followed"),
    "kiss": ("kisses", "kissed"),
    "touch": ("touches", "touched"),
}

HYPERNYMS = {
    "violinist": "musician",
    "surgeon": "doctor",
    "poodle": "dog",
    "waltz": "dance",
    "kiss": "touch",
    **dict.fromkeys(("musician", "doctor", "farmer", "lawyer", "tourist"), "person"),
}
DISJOINT = ("person", "dog", "cat")
COMPLEMENTS = {"unmarried": "married"}
