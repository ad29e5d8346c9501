"""The parser's interface, its limits, and parses brought from elsewhere."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from natlog.errors import InputError, LimitError, ResourceError
from natlog.resources import spacy_model
from natlog.syntax.dependencies import SPACY_ROLES, Analysis
from natlog.syntax.parsers import Parser, load_parser, read_conllu, to_nltk, trees_from
from natlog.syntax.parsers import parser as pipeline
from natlog.tables import table

EXAMPLES = [row["example"] for row in table("word_classes")]

# Word, Penn tag, head and relation, in Universal Dependencies.
UNIVERSAL = [
    "Bo/NNP/3/nsubj:pass was/VBD/3/aux:pass hired/VBN/0/root by/IN/5/case Ana/NNP/3/obl:agent",
    "Ana/NNP/6/nsubj Reed/NNP/1/flat is/VBZ/6/cop not/RB/6/advmod a/DT/6/det vet/NN/0/root",
    "Most/JJS/5/nsubj of/IN/4/case the/DT/4/det dogs/NNS/1/nmod bark/VBP/0/root",
    "A/DT/2/det lot/NN/5/nsubj of/IN/4/case dogs/NNS/2/nmod bark/VBP/0/root",
    "At/RB/2/case least/RBS/3/nmod two/CD/4/nummod dogs/NNS/5/nsubj bark/VBP/0/root",
    "Ana/NNP/2/nsubj left/VBD/0/root without/IN/4/mark paying/VBG/2/advcl",
    "Ana/NNP/3/nsubj is/VBZ/3/cop taller/JJR/0/root than/IN/5/case Bo/NNP/3/obl",
    "Ana/NNP/2/nsubj swims/VBZ/0/root if/IN/5/mark it/PRP/5/expl rains/VBZ/2/advcl",
    "There/EX/2/expl is/VBZ/0/root no/DT/4/det dog/NN/2/nsubj in/IN/6/case Rome/NNP/2/obl",
    "Ana/NNP/2/nsubj swims/VBZ/0/root or/CC/4/cc runs/VBZ/2/conj",
]


def rows(brief):
    return [word.split("/") for word in brief.split()]


def conllu(brief):
    return "".join(
        f"{number}\t{form}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for number, (form, tag, head, relation) in enumerate(rows(brief), 1)
    )


def letters(tree):
    words = sorted((word for word in tree.words() if word.text), key=lambda word: word.start)
    return "".join("".join(word.text for word in words).split()).replace("-", "")


@pytest.mark.parametrize("brief", UNIVERSAL)
def test_universal_dependencies_give_the_same_tree(parser, brief):
    text = " ".join(row[0] for row in rows(brief))
    assert [str(tree) for tree in trees_from(conllu(brief))] == [str(parser.parse([text])[0])]


def test_universal_tags_alone_are_enough(parser):
    text = "Bo did not try to be taller"
    tags = ["PROPN", "AUX", "PART", "VERB", "PART", "AUX", "ADJ"]
    arcs = ["4 nsubj", "4 aux", "4 advmod", "0 root", "7 mark", "7 cop", "4 xcomp"]
    lines = [
        f"{number} {form} _ {tag} _ _ {arc} _ _"
        for number, (form, tag, arc) in enumerate(zip(text.split(), tags, arcs, strict=True), 1)
    ]
    assert str(*read_conllu("\n".join(lines).replace(" ", "\t"))) == str(*parser.parse([text]))


def test_stanza_document():
    words = [
        SimpleNamespace(text=form, xpos=tag, upos=None, head=int(head), deprel=relation)
        for form, tag, head, relation in rows(UNIVERSAL[0])
    ]
    document = SimpleNamespace(sentences=[SimpleNamespace(words=words, text="Bo was hired by Ana")])
    assert trees_from(document) == read_conllu(conllu(UNIVERSAL[0]))


def test_spacy_document(parser):
    import spacy

    nlp = spacy.load(spacy_model("en_core_web_md"), exclude=["ner", "lemmatizer"])
    texts = ["A well-known vet didn't sell at least two owls.", "Ana was hired by Bo."]
    assert [*map(str, trees_from(nlp(" ".join(texts))))] == [*map(str, parser.parse(texts))]
    with pytest.raises(InputError, match="no parse"):
        trees_from(nlp.make_doc("Ana swims."))


@pytest.mark.parametrize(
    "broken",
    [
        conllu("Ana/NNP/2/nsubj swims/VBZ/1/root"),
        conllu("Ana/NNP/7/nsubj swims/VBZ/0/root"),
        conllu("Ana/NNP/_/_ swims/VBZ/_/_"),
        conllu("Ana/NNP/x/nsubj"),
        conllu("Go/VB/0/root") * 2,
        "Ana swims.",
    ],
)
def test_bad_conllu_is_refused_with_its_line(broken):
    with pytest.raises(InputError, match="line 7"):
        read_conllu(conllu(UNIVERSAL[0]) + "\n" + broken)


def test_other_objects_are_refused():
    with pytest.raises(InputError, match="cannot read a list"):
        trees_from(["Ana swims."])


def test_treebank_sentences_convert(shared):
    text = (shared / "treebanks" / "en_ewt-ud-dev.conllu").read_text(encoding="utf-8")
    text = "\n\n".join(text.split("\n\n")[::4])
    written = [line[9:] for line in text.splitlines() if line.startswith("# text = ")]
    assert [letters(tree) for tree in read_conllu(text)] == [
        "".join(sentence.split()).replace("-", "") for sentence in written
    ]


def random_backend(seed):
    """A parser that gives any tree at all."""
    chance = random.Random(seed)
    tags = "NN NNS NNP VB VBZ VBD VBN VBG MD TO IN JJ JJR RB DT CD PRP WDT WRB CC POS RP ,".split()  # noqa: SIM905
    roles = sorted({*SPACY_ROLES.values(), "dep"} - {"root"})

    def analyse(row):
        order = chance.sample(range(len(row)), len(row))
        heads = {word: chance.choice(order[: place or 1]) for place, word in enumerate(order)}
        heads = [heads[word] for word in range(len(row))]
        return Analysis(chance.choices(tags, k=len(row)), heads, chance.choices(roles, k=len(row)))

    return lambda sentences: [analyse(row) for row in sentences]


@pytest.mark.parametrize("seed", range(4))
def test_any_parse_becomes_a_tree_with_every_word_once(seed):
    trees = Parser(backend=random_backend(seed)).parse(EXAMPLES)
    assert [*map(letters, trees)] == ["".join(text.split()).replace("-", "") for text in EXAMPLES]


def test_trees_do_not_depend_on_the_batch_or_the_thread(parser):
    parser.parse(["Go."])
    together = Parser(backend=parser._backend).parse(EXAMPLES)
    with ThreadPoolExecutor(4) as pool:
        apart = pool.map(Parser(backend=parser._backend).parse, [[s] for s in EXAMPLES[::-1]])
    assert [tree for (tree,) in apart][::-1] == together


def test_memory_is_bounded(parser, monkeypatch):
    parser.parse(["Go."])
    monkeypatch.setattr(pipeline, "CACHED_WORDS", 50)
    small, strings = Parser(backend=parser._backend), parser._backend._nlp.vocab.strings
    before = len(strings)
    assert len(small.parse([f"Ana sold a zq{'x' * n}." for n in range(40)])) == 40
    assert len(small._cache) <= 10
    assert len(strings) == before


def test_a_parser_pickles_without_its_model(parser):
    data = pickle.dumps(parser)
    assert len(data) < 200
    assert pickle.loads(data).parse(["Ana swims."]) == parser.parse(["Ana swims."])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("  ", InputError),
        ("dog " * 301, LimitError),
        ("x" * 4001, LimitError),
        ("Ana saw " + "the owner of " * 70 + "it.", LimitError),
    ],
    ids=["empty", "words", "characters", "nesting"],
)
def test_limits(parser, text, error):
    with pytest.raises(error):
        parser.parse([text])


def test_unknown_parser():
    with pytest.raises(InputError, match="use one of spacy"):
        load_parser("berkeley")


@pytest.mark.parametrize(
    ("name", "module"), [("stanza", "stanza"), ("spacy-trf", "spacy_curated_transformers")]
)
def test_a_missing_extra_says_what_to_install(name, module):
    if find_spec(module):
        pytest.skip(f"{module} is installed")
    with pytest.raises(ResourceError, match="pip install"):
        Parser(name).parse(["Ana swims."])


def test_to_nltk(parser):
    pytest.importorskip("nltk")
    tree = to_nltk(parser.parse(["Nobody swims"])[0])
    assert tree.pformat() == "(S-root (NP-subj (QP-det (DT Nobody)) (-NONE- *person)) (VBZ swims))"
