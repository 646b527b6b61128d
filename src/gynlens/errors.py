"""The three ways in which work can stop, each with a message written for the user."""


class InputError(Exception):
    """The command or its input cannot be used. The command line exits with status 2."""


class UnreadableError(Exception):
    """One file cannot be read. Its case is `failed`, and the others go on."""


class RefusedError(Exception):
    """One case was read but cannot be judged. It is `refused`, and the others go on."""
