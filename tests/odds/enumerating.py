from pyrules.chance.enumeration import OneOf, chances_of


def merged(procedure, key=lambda *arguments: arguments):
    """The procedure as one step, with the rolls that end alike counted together, to save time."""
    known = {}

    def at_once(*arguments):
        if (asked := key(*arguments)) not in known:
            known[asked] = OneOf(chances_of(lambda: procedure(*arguments)))
        return (yield known[asked])

    return at_once
