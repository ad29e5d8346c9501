from fractions import Fraction

import pytest

from natlog.quantities import dates, numbers, units
from natlog.quantities.dates import Date
from natlog.tables import table

NUMERALS = {
    "twenty-one": "21",
    "Two hundred and five": "205",
    "1,250.50": "1250.5",
    "2.5 million": "2500000",
    "a dozen": "12",
    "half a dozen": "6",
    "a quarter of a million": "250000",
    "one and a half million": "1500000",
    "2 1/2": "2.5",
    "2½": "2.5",
    "half": "1/2",
    "0.5": "0.5",
    "zero": "0",
    "minus four": "-4",
    "-4": "-4",
    "three point one four": "3.14",
    "ten per cent": "10%",
    "12.5%": "12.5%",
}
NOT_NUMERALS = ["", "a", "o", "and", "two three", "two and", "two and three", "1,5", "1/0", "5m"]
NOT_NUMERALS += [
    "hundreds",
    "third",
    "twenty third",
    "five quarters",
    "1.2.3",
    "9" * 5000,
    "-",
    "%",
]
NOT_NUMERALS += ["two dogs", "one of", "one hundred dogs", "two, three", "the two", "k", "1e9"]


@pytest.mark.parametrize("text", NUMERALS)
def test_numerals(text):
    assert numbers.read(text) == NUMERALS[text]


def test_other_text_is_no_numeral():
    assert [text for text in NOT_NUMERALS if numbers.read(text)] == []


def test_values_are_exact():
    lemmas = ["21", "0.1", "1/3", "10%", "dog", "1/0", "nan"]
    expected = [21, Fraction(1, 10), Fraction(1, 3), Fraction(1, 10), None, None, None]
    assert list(map(numbers.value, lemmas)) == expected


def test_table_examples():
    for row in table("numerals"):
        assert numbers.read(row["example"]) == row["lemma"]
    for row in table("calendar"):
        assert getattr(dates.read(row["example"]), row["field"]) == int(row["value"])


@pytest.mark.parametrize(
    "equation",
    [
        "2 week = 14 day",
        "1 year = 12 month",
        "1 mile = 1609.344 m",
        "1 pound = 16 oz",
        "1 pound = 100 pence",
        "212 °f = 100 celsius",
        "0.5 g = 500 mg",
        "36 km/h = 10 m/s",
        "60 mph = 1 mile per minute",
        "1 mg/kg/day = 7000 mcg/kg/week",
        "2 gb = 2000 mb",
        "8 mbps = 1 mb/s",
        "640 acre = 1 square mile",
    ],
)
def test_conversions(equation):
    (x, one), (y, other) = (side.split(" ", 1) for side in equation.split(" = "))
    first, second = units.commensurable(one, other)
    assert first.to_base(Fraction(x)) == second.to_base(Fraction(y))


@pytest.mark.parametrize(
    "pair", ["dollar,euro", "month,day", "business day,day", "gallon,litre", "mg/kg,mg", "dog,dog"]
)
def test_units_with_no_fixed_ratio_do_not_convert(pair):
    assert units.commensurable(*pair.split(",")) is None


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("3 June 2023", Date(2023, 6, 3, 5)),
        ("June 3rd, 2023", Date(2023, 6, 3, 5)),
        ("2023-06-03", Date(2023, 6, 3, 5)),
        ("13/02/2024", Date(2024, 2, 13, 1)),
        ("02/13/2024", Date(2024, 2, 13, 1)),
        ("the 29th of February", Date(month=2, day=29)),
        ("March 1998", Date(1998, 3)),
        ("1998", Date(1998)),
        ("Tuesday at 5:30 p.m.", Date(weekday=1, minute=1050)),
        ("12 am", Date(minute=0)),
        ("17:05", Date(minute=1025)),
        ("01/02/2024", None),
        ("29 February 2023", None),
        ("13 pm", None),
        ("12", None),
        ("May June", None),
        ("", None),
    ],
)
def test_dates(text, date):
    assert dates.read(text) == date
