"""Write `lexicon/units.tsv`, with exact conversion factors from Pint.

Pint takes most of a second to start, so the engine reads this table instead.
Usage: python scripts/build_units.py
"""

from fractions import Fraction
from pathlib import Path

from pint import UnitRegistry

OUTPUT = Path(__file__).parent.parent / "lexicon" / "units.tsv"
HEADER = """\
# Built by scripts/build_units.py; the factors are Pint's. Add a unit there.
# An amount x is x * factor + offset of the first unit of its dimension. A name in two rows has both
# readings, the usual one first. Units with no fixed ratio have different dimensions: each currency,
# months and days, calendar and working days, gallons (US or imperial) and litres.
names\tdimension\tfactor\toffset
"""
# By dimension: each unit's name for Pint, then its lemmas. The first unit is the base.
MEASURED = {
    "time": """second: second, sec, s; millisecond: millisecond, ms; microsecond: microsecond;
        minute: minute, min; hour: hour, hr, h; day: day, calendar day; week: week, wk;
        fortnight: fortnight""",
    "months": """month: month, calendar month; year: year, yr, annum; 10*year: decade;
        century: century; millennium: millennium""",
    "length": """meter: metre, meter, m; kilometer: kilometre, kilometer, km;
        centimeter: centimetre, centimeter, cm; millimeter: millimetre, millimeter, mm;
        micrometer: micrometre, micron, µm, μm; nanometer: nanometre, nanometer, nm; inch: inch;
        foot: foot, feet, ft; yard: yard, yd; mile: mile, mi; nautical_mile: nautical mile""",
    "area": """m**2: square metre, square meter, sq m, m2, m²; hectare: hectare, ha;
        km**2: square kilometre, square kilometer, sq km, km2, km²; ft**2: square foot, sq ft;
        mile**2: square mile; 4840*yard**2: acre""",
    "volume": """liter: litre, liter, l; milliliter: millilitre, milliliter, ml, cc;
        centiliter: centilitre, centiliter, cl; deciliter: decilitre, deciliter, dl;
        microliter: microlitre, microliter, µl, μl; m**3: cubic metre, cubic meter, m3, m³""",
    "gallons": "gallon: gallon, gal; quart: quart; pint: pint",
    "spoons": "teaspoon: teaspoon, tsp; tablespoon: tablespoon, tbsp",
    "mass": """gram: gram, gramme, g; kilogram: kilogram, kilogramme, kilo, kg;
        milligram: milligram, milligramme, mg; microgram: microgram, mcg, µg, μg, ug;
        nanogram: nanogram, ng; metric_ton: tonne, metric ton; pound: lb, lbs, pound;
        ounce: ounce, oz""",
    "moles": "mole: mol; millimole: millimole, mmol; micromole: micromole, µmol, μmol",
    "length/time": "m/s: m/s; km/hour: kph, kmh; mile/hour: mph",
    "data": """byte: byte; bit: bit; kilobyte: kilobyte, kb; megabyte: megabyte, mb;
        gigabyte: gigabyte, gb; terabyte: terabyte, tb; petabyte: petabyte, pb;
        kibibyte: kibibyte, kib; mebibyte: mebibyte, mib; gibibyte: gibibyte, gib;
        tebibyte: tebibyte, tib; kilobit: kilobit, kbit; megabit: megabit, mbit;
        gigabit: gigabit, gbit""",
    "data/time": "byte/s: byte/s; bit/s: bps; kilobit/s: kbps; megabit/s: mbps; gigabit/s: gbps",
    "temperature": """degC: celsius, centigrade, °c, degree celsius, degree centigrade, degree c;
        degF: fahrenheit, °f, degree fahrenheit, degree f; kelvin: kelvin""",
    "power": """watt: watt, w; kilowatt: kilowatt, kw; megawatt: megawatt, mw;
        gigawatt: gigawatt, gw""",
    "energy": """joule: joule; kilojoule: kilojoule, kj; kilocalorie: kilocalorie, kcal;
        watt_hour: wh; kilowatt_hour: kilowatt-hour, kwh; megawatt_hour: megawatt-hour, mwh""",
    "frequency": """hertz: hertz, hz; kilohertz: kilohertz, khz; megahertz: megahertz, mhz;
        gigahertz: gigahertz, ghz""",
    "voltage": "volt: volt; kilovolt: kilovolt, kv",
    "current": "ampere: ampere, amp; milliampere: milliamp",
    "pressure": "pascal: pascal; kilopascal: kpa; psi: psi; mmHg: mmhg",
}
# Units that Pint lacks, with their factors. They come first, so that a pound is usually money.
CONVENTIONAL = {
    "dollars": "1: dollar, $, us$, usd, us dollar; 1/100: cent, ¢",
    "pounds": "1: pound, £, gbp, pound sterling; 1/100: penny, pence",
    "euros": "1: euro, €, eur; 1/100: cent",
    "yen": "1: yen, ¥, jpy",
    "yuan": "1: yuan, renminbi, cny, rmb",
    "rupees": "1: rupee, ₹, inr",
    "francs": "1: franc, swiss franc, chf",
    "roubles": "1: rouble, ruble, ₽",
    "pesos": "1: peso",
    "canadian dollars": "1: canadian dollar, c$, cad",
    "australian dollars": "1: australian dollar, a$, aud",
    "percent": "1: percent, per cent, %, pct",
    "percentage points": "1: percentage point; 1/100: basis point",
    "working days": "1: working day, business day, workday",
    "working hours": "1: working hour, business hour",
    "tons": "1: ton",
    "degrees": "1: degree, °",
    "calories": "1: calorie",
    "international units": "1: iu, international unit",
    "decibels": "1: decibel, db",
}


def entries(text: str) -> list[list[str]]:
    return [" ".join(entry.split()).split(": ") for entry in text.split(";")]


def main() -> None:
    registry = UnitRegistry(non_int_type=Fraction)
    rows = [
        f"{names}\t{dimension}\t{factor}"
        for dimension, text in CONVENTIONAL.items()
        for factor, names in entries(text)
    ]
    for dimension, text in MEASURED.items():
        base = entries(text)[0][0]
        for name, names in entries(text):
            size = registry.Quantity(name) if name[0].isdigit() else registry.Quantity(1, name)
            zero, one = (
                Fraction(registry.Quantity(n * size.magnitude, size.units).to(base).magnitude)
                for n in (Fraction(0), Fraction(1))
            )
            rows.append(f"{names}\t{dimension}\t{one - zero}\t{zero or ''}".rstrip())
    OUTPUT.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
