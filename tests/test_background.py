"""What long sentences say on the side, each with a near miss that must not be proved."""

import pytest

CASES = """
    Harbour Mayor Ana Reed left, according to staff. => Ana Reed is a mayor. => yes
    Deputy Mayor Ana Reed left. => Ana Reed is a mayor. => unknown
    Staff deny that Ana Reed, a chemist, lied. => Ana Reed is a chemist. => yes
    Staff deny that Ana Reed, a chemist, lied. => Ana Reed lied. => unknown
    Ana Reed and other chemists may strike. => Ana Reed is a chemist. => yes
    Ana Reed and some chemists may strike. => Ana Reed is a chemist. => unknown
    Ana died in Varnley, Peru. => Ana died in Peru. => yes
    Ana died near Varnley, Peru. => Ana died in Varnley. => unknown
    Ana lives in the capital of Peru. => Ana lives in Peru. => yes
    Ana lives in the capital of Peru. => Peru is a capital. => unknown
    Omar Reed, an analyst at Quillon Ltd, spoke. => Omar Reed works for Quillon Ltd. => yes
    Omar Reed, a critic of Quillon Ltd, spoke. => Omar Reed works for Quillon Ltd. => unknown
    Ana Reed, a former analyst at Quillon Ltd, spoke. => Ana Reed works for Quillon Ltd. => unknown
    Ana met the Italian president. => Ana met the president of Italy. => yes
    Ana met a tourist in Italy. => Ana met an Italian tourist. => unknown
    Ana met an Italian union leader. => Ana met a leader of Italy. => unknown
    Ana fed a cat in a barn. => Ana fed a barn cat. => unknown
    Ana wrote about the 1968 murder of Omar Reed. => Omar Reed was murdered in 1968. => yes
    Ana opposed the arrest of Omar Reed. => Omar Reed was arrested. => unknown
    If Ana is calm although Ben owns a tiger, she is brave. => Ben owns a tiger. => unknown
    Ana reads while Ben cooks. => Ben is cooking. => unknown
    Ana is a nurse. => Ana works as a nurse. => yes
    Ana does not work as a nurse. => Ana is not a nurse. => unknown
    The crate serves as a table. => The crate is a table. => unknown
    The head of Quillon Ltd, Omar Reed, left. => Omar Reed is the head of Quillon Ltd. => yes
    The chairman of Quillon Ltd, Omar Reed, left. => Quillon Ltd is Omar Reed. => unknown
    Ana toured a Lima museum. => Ana toured a museum in Lima. => yes
    Ana toured an embassy of Peru. => Ana toured an embassy in Peru. => unknown
    Ana sold Ben a car. => Ben bought a car from Ana. => yes
    Ana sold Ben a car. => Ana bought a car from Ben. => unknown
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=str.strip)
def test_side_assertions(engine, case):
    premise, hypothesis, answer = case.strip().split(" => ")
    assert engine.prove(premise, hypothesis).answer == answer
