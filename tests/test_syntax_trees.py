"""The normal forms of docs/tree.md and the repairs behind them, with the real parser."""

import re

import pytest

from natlog.syntax.tree import Feature


def brief(tree):
    """Labelled brackets without punctuation and the commonest features."""
    text = re.sub(r" \(X:punct [^ ]\)", "", str(tree))
    return re.sub(r"\+(name|plural|pronoun|present|past)\b", "", text)


def cases(text):
    rows = [line.split(" => ") for line in text.strip().splitlines()]
    return pytest.mark.parametrize(("sentence", "part"), rows, ids=[row[0] for row in rows])


def check(parser, sentence, part):
    tree = brief(parser.parse([sentence])[0])
    assert part in tree
    assert "doubtful" not in tree


@cases("""
Ana did not hire Bo. => (S:root (NP:subj ana) (X:aux do) (X:neg not) hire (NP:obj bo))
Bo was hired by Ana. => (S:root+passive (NP:obj bo) (X:aux be) hire (NP:subj (X:mark by) ana))
The rent must be paid by Friday. => pay (PP:mod by (NP:obj+date friday))
Bo was given a pen. => (NP:iobj bo) (X:aux be) give (NP:obj (QP:det a) pen)
Bo is in Rome. => be (PP:pred in (NP:obj rome))
There is a dog in the yard. => +existential (X:mark there) be (NP:subj (QP:det a) dog (PP:mod in
It was Ana who hired Bo. => (X:mark be) (NP:subj+cleft ana) (X:mark who) hire
It is true that it rained. => (X:mark it) be (AP:pred true (S:comp (X:mark that)
It is illegal for Ana to resign. => illegal (S:comp+infinitive (X:mark for) (NP:subj ana)
Bo stopped swimming. => stop (S:comp+gerund swim)
Ana wanted Bo to swim. => want (NP:obj bo) (S:comp+infinitive (X:mark to) swim)
Ana used a key to open it. => key) (S:mod+infinitive
It rained, Bo said. => (S:root (S:comp (NP:subj it) rain) (NP:subj bo) say)
Ana knows whether Bo swims. => (S:comp+question (X:mark whether)
Bo need not swim. => (X:modal need) (X:neg not) swim
Bo ought to swim. => (X:modal ought) swim
Bo left without paying. => (PP:mod without (S:obj+gerund pay))
Should Bo swim, Ana leaves. => (S:root (PP:mod if (S:obj (X:mark should) (NP:subj bo) swim))
Had she known, Ana would have left. => (S:root+perfect (PP:mod if (S:obj+perfect (X:aux have)
Were it to rain, Ana would stay. => (S:root (PP:mod if (S:obj be (NP:subj it)
Ana may cancel should Bo miss the date. => cancel (PP:mod if (S:obj (X:mark should)
Ana eats whatever Bo cooks. => (NP:obj (QP:det any) thing (S:rel (NP:obj+gap ∅) (NP:subj bo) cook))
Bo refused to go and never did. => and (S:conj+elided (ADVP:mod never) do)
Ana did not learn to swim until 1950. => swim) (PP:mod until
Bo gave toffee up. => give_up (NP:obj toffee) (X:mark up)
So did Bo. => +elided (ADVP:mod so) do (NP:subj bo)
Ana went by boat and Bo by bus. => (S:conj+elided (NP:subj bo) ∅ (PP:mod by
Ana does not know why. => (S:comp+elided+question (ADVP:mod why) ∅)
""")
def test_clauses(parser, sentence, part):
    check(parser, sentence, part)


@cases("""
Not every dog barks. => (QP:det (X:neg not) every) dog
At least twenty-one dogs bark. => (QP:det (ADVP:deg at_least) 21) dog
Five or more dogs bark. => (QP:det 5 (ADVP:deg or_more)) dog
Ana stayed for 15 years or more. => (QP:det 15 (ADVP:deg or_more)) year
Between 3 and 5 dogs bark. => (QP:det between (QP:conj 3) (X:mark and) (QP:conj 5)) dog
It costs between $1 and $2. => between (QP:conj 1 (X:mark dollar)) (X:mark and) (QP:conj 2)) dollar
At least one cat smiles. => (NP:subj (QP:det (ADVP:deg at_least) 1) cat) smile
Tax is due on gifts over £90. => gift (PP:mod over (NP:obj (QP:det 90) pound))
It fell from 12 to 9 kg. => (PP:mod from (NP:obj (QP:det 12) kg)) (PP:mod to
Ana gave sixty (60) days. => (QP:det 60) day
The tool supports Fortran 90. => (NP:obj fortran_90)
Except for Rex, dogs stay out. => (NP:subj (PP:mod except (NP:obj rex)) dog)
It works in 30 to 40% of cases. => (QP:det (QP:conj 30%) between (QP:conj 40%)) (X:mark of) case
One in five adults smokes. => (QP:det 1) (X:mark in) (QP:num 5) adult
Ana, a vet, and Bo left. => (NP:conj ana (NP:appos (QP:det a) vet)) and (NP:conj bo)
Ana is not a vet but a nurse. => (NP:conj (QP:det (X:neg not) a) vet) but
The owl flew over six barns. => (PP:mod over (NP:obj (QP:det 6) barn))
All six dogs bark. => (QP:det all) (QP:num 6) dog
10% of the dogs bark. => +partitive (QP:det 10%) (X:mark of) (QP:domain the) dog
Half the dogs bark. => +partitive (QP:det 1/2) (QP:domain the) dog
Two out of ten dogs bark. => (QP:det 2) (X:mark out_of) (QP:num 10) dog
Bo's dog bit her cat. => (NP:poss bo (X:mark 's)) dog) bite (NP:obj (NP:poss she) cat)
Dr Ana Reed signed clause 7(a). => (NP:subj dr_ana_reed) sign (NP:obj clause_7(a))
Ana met a Dane. => (QP:det a) dane
Bo paid $5 million for 14kg. => (QP:det 5000000) dollar) (PP:mod for (NP:obj (QP:det 14) kg
Ana saw a dog fed by Bo. => (S:rel+participle+passive (NP:obj+gap ∅) feed (NP:subj (X:mark by)
The house that Bo lives in burned. => (X:mark that) (NP:subj bo) live (PP:mod in (NP:obj+gap ∅))
The man whose dog barked left. => (NP:poss+gap whose) dog
Bo, who is a vet, swims. => (S:appos (NP:subj+gap who) be
Bo ordered two. => (NP:obj+elided (QP:det 2) ∅)
Bo ordered a red one. => (NP:obj+elided (QP:det a) (AP:mod red) one)
Bo swims only in summer. => (PP:mod (ADVP:focus only) in
Ana is the only vet. => (QP:det the) (AP:mod only) vet
Ana sold a stolen car. => (AP:mod stolen) car
""")
def test_noun_phrases(parser, sentence, part):
    check(parser, sentence, part)


@cases("""
Ana is 5 cm taller than Bo. => +comparative (NP:measure (QP:det 5) cm) tall (PP:than than
Ana runs twice as fast as Bo does. => (QP:measure 2) (ADVP:deg as) fast (PP:than as (S:obj+elided
Ana is at least as tall as Bo. => (ADVP:deg at_least) (ADVP:deg as) tall (PP:than as
Ana has 30 more books than Bo. => (QP:measure 30) (QP:det more) book (PP:than than
Ana is a taller vet than Bo. => (AP:mod+comparative tall) vet (PP:than than
More vets than poets were robbed. => (QP:det more) vet (PP:than than (NP:obj poet))
Bo is too tired to swim. => (ADVP:deg too) tired (S:comp+infinitive
""")
def test_degrees(parser, sentence, part):
    check(parser, sentence, part)


@cases("""
Neither Ana nor Bo swims. => (COORD:subj (X:mark neither) (NP:conj ana) nor (NP:conj bo))
Bo must not call or write. => (COORD:root (NP:subj bo) (X:modal must) (X:neg not) (S:conj call) or
Bo did not call but wrote. => (S:conj (X:aux do) (X:neg not) call) but (S:conj write)
Bo may copy or sell it. => (S:conj copy) or (S:conj sell) (NP:obj it)
Every dog or cat sleeps. => (COORD:subj (QP:det every) (NP:conj dog) or (NP:conj cat))
Ana has a dog and cats. => (NP:conj (QP:det a) dog) and (NP:conj cat)
Ana swims; Bo runs. => (S:conj (NP:subj ana) swim) and (S:conj (NP:subj bo) run)
Bo has eaten or slept. => (X:aux have) (S:conj+perfect eat) or (S:conj+perfect sleep)
Ana met Bo, Cy, Di and Ed. => (COORD:obj (NP:conj bo) (NP:conj cy) (NP:conj di) and (NP:conj ed))
Perhaps Ana won and Bo lost. => (COORD:root (ADVP:mod perhaps) (S:conj
In 1990 Ana won and Bo lost in 1991. => (COORD:root (S:conj (PP:mod in
No one who smokes or drinks may join. => (S:conj smoke) or (S:conj drink)
If Ana sings or Bo dances, Cy leaves. => or (S:conj (NP:subj bo) dance)
In Rome, Ana and Bo met. => (COORD:subj (NP:conj ana) and (NP:conj bo))
""")
def test_coordination(parser, sentence, part):
    check(parser, sentence, part)


@cases("""
All dogs except Rex bark. => rex))) bark)
Dogs that bark bite. => (S:rel (NP:subj+gap that) bark)) bite)
The server stores each request. => server) store (NP:obj (QP:det each) request)
If it were cold they would have left. => (S:root+perfect (PP:mod if
The clerk helped in the hall thanked Bo. => (S:rel+participle+passive (NP:obj+gap ∅) help
The owl that a cat which Bo fed stared at flew. => stare (PP:mod at (NP:obj+gap ∅)))) fly)
Ana is forbidden to light candles. => (S:comp+infinitive (X:mark to) light (NP:obj candle))
Ana deterred Bo from lighting fires. => (PP:mod from (S:obj+gerund light (NP:obj fire)))
Ana lent Bo her kettle. => (NP:iobj bo) (NP:obj (NP:poss she) kettle)
Ana saw the rider dismount. => rider) (S:comp+bare dismount)
There is no goat eating hay. => goat (S:rel+gerund (NP:subj+gap ∅) eat (NP:obj hay))
The nurses switched off the lamp. => switch_off (X:mark off) (NP:obj
The vets who saw the owls left. => (NP:subj+gap who) see (NP:obj
They were noted poets. => be (NP:pred (AP:mod noted) poet)
Ana has a gate painted green. => gate (S:rel+participle+passive
""")
def test_repairs(parser, sentence, part):
    check(parser, sentence, part)


@pytest.mark.parametrize(
    ("sentence", "tense"),
    [
        ("Some vets are poets.", Feature.PRESENT),
        ("I am a vet.", Feature.PRESENT),
        ("The team are here.", Feature.PRESENT),
        ("They swim.", Feature.PRESENT),
        ("Hens lay eggs.", Feature.PRESENT),
        ("Ana was a vet.", Feature.PAST),
        ("Ana was hired.", Feature.PAST),
        ("They were vets.", Feature.PAST),
        ("Ana cut the rope.", Feature.PAST),
        ("The owls lay still.", Feature.PAST),
    ],
)
def test_tense(parser, sentence, tense):
    assert parser.parse([sentence])[0].features & {Feature.PAST, Feature.PRESENT} == {tense}


def test_long_string_of_clauses(parser):
    names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
    clauses = [f"{a} is as old as {b}" for a, b in zip(names, names[1:], strict=False)]
    (tree,) = parser.parse([", ".join(clauses)])
    assert brief(tree).count("(S:conj (NP:subj") == len(clauses)
    assert brief(tree).count("(PP:than as (NP:obj") == len(clauses)


@pytest.mark.parametrize(
    ("sentence", "feature"),
    [
        ("Does Bo swim?", Feature.QUESTION),
        ("does bo swim", Feature.QUESTION),
        ("Should Bo swim?", Feature.QUESTION),
        ("Who left", Feature.QUESTION),
        ("Close the door.", Feature.IMPERATIVE),
        ("A red door.", Feature.FRAGMENT),
        ("Good local bike shop", Feature.FRAGMENT),
        ("If it rains.", Feature.FRAGMENT),
        ("😀", Feature.FRAGMENT),
        ("Der Hund schläft nicht gern.", Feature.DOUBTFUL),
        ("Le chat ne dort pas.", Feature.DOUBTFUL),
    ],
)
def test_what_asserts_nothing_is_marked(parser, sentence, feature):
    assert feature in parser.parse([sentence])[0].features


def test_an_emoji_is_never_dropped(parser):
    assert "(X:dep 😡)" in str(parser.parse(["Ana left 😡"])[0]).replace("NP:dep", "X:dep")


def test_a_coordination_that_groups_either_way_is_doubtful(parser):
    assert "doubtful" in str(parser.parse(["Ana ordered tea and cake or soup."])[0])


@pytest.mark.parametrize(
    "sentence",
    [
        "Ana doesn't like the vet's dog.",
        "No birds sing.",
        "Maria won't pay more than $5 for it.",
        "Every student who met Maria in London was hired.",
        'Ana said "it rains".',
    ],
)
def test_typography_and_case_make_no_difference(parser, sentence):
    tokenised = re.sub(r"(n't|'s|[.\"])", r" \1 ", sentence)
    variants = [sentence.lower(), sentence.upper(), sentence.rstrip("."), tokenised]
    variants += [sentence.replace("'", "’").replace(" ", "\u00a0 ")]
    trees = parser.parse([sentence, *variants])
    assert {re.sub(r" \(X:punct .\)", "", str(tree)) for tree in trees} == {
        re.sub(r" \(X:punct .\)", "", str(trees[0]))
    }


def test_words_keep_their_text_and_offsets(parser):
    text = "“Dr. Reed  won’t pay at least twenty-one euros.”"
    words = [word for word in parser.parse([text])[0].words() if word.text]
    assert [text[word.start : word.end] for word in words] == [word.text for word in words]
    assert "".join(word.text for word in words).replace(" ", "") == text.replace(" ", "")


def test_a_problem_gives_shared_text_one_analysis(parser):
    group = ["Ana sold a mill near the river.", "A mill near the river was sold."]
    for trees in parser.parse_problems([group, group[::-1]]):
        assert all("mill (PP:mod near" in str(tree) for tree in trees)


def test_a_hypothesis_does_not_settle_what_with_means(parser):
    group = ["Ana saw the man with a telescope.", "The man with a telescope was seen."]
    assert parser.parse_problems([group])[0][0] == parser.parse(group)[0]


def test_an_opening_word_is_a_name_if_it_is_one_elsewhere(parser):
    ((first, _),) = parser.parse_problems([["Velvet sleeps.", "Ana fed Velvet."]])
    assert "+name velvet" in str(first)
    ((first, _),) = parser.parse_problems([["Velvet shines.", "Ana sells velvet."]])
    assert "+name velvet" not in str(first)
