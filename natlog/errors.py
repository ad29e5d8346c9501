"""The errors natlog raises. Each message gives the place and the remedy, on one line."""


class NatlogError(Exception):
    """Base of every error that a user can cause or cure."""


class InputError(NatlogError):
    """A text or file cannot be used as given."""


class LimitError(InputError):
    """The input is past one of the limits in `natlog.limits`."""


class LexiconError(InputError):
    """A lexicon has a mistake, or entries that conflict."""


class ResourceError(NatlogError):
    """A model, corpus or optional package is missing and could not be fetched."""


class InvalidProof(NatlogError):
    """A saved proof does not replay."""
