"""What `import natlog` offers."""

import subprocess
import sys

import pytest

import natlog


def test_importing_loads_nothing_else():
    program = "import sys, natlog; print([m for m in sys.modules if m.startswith('natlog.')])"
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"[]"


def test_every_listed_name_exists():
    assert all(callable(getattr(natlog, name)) for name in natlog.__all__)
    assert not hasattr(natlog, "entail")


def test_entails_gives_a_plain_bool():
    assert natlog.entails("No birds sing.", "No crows sing.") is True
    assert natlog.entails("No crows sing.", "No birds sing.") is False


def test_same_scene_is_off_unless_asked_for():
    pair = "A woman is rowing.", "A woman is not rowing."
    assert natlog.prove(*pair).answer == "unknown"
    assert natlog.prove(*pair, same_scene=True).answer == "no"


def test_bad_input_is_an_error():
    with pytest.raises(natlog.InputError):
        natlog.prove("", "Owls sing.")
