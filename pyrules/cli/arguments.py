"""The commands, their options and their help. `command` names the function that runs each."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from pyrules.cli.console import harmless
from pyrules.reading.words import capital, did_you_mean, listed, shown

_NEGATIVE_DICE = re.compile(r"-[\d(dD]")

_EXAMPLES = """\
examples:
  pyrules odds duel.toml
  pyrules fight duel.toml --seed 7
  pyrules character parry --level 3
  pyrules roll 4d6kh3
  pyrules site build house.toml

Add --help to a command for more. The exit status is 2 for bad input."""

_SCENARIO = """\
A scenario is JSON or TOML. Save this as duel.toml:

  system = "parry"    # Parry Dice; "injury" is No Hit Points
  a = { name = "Ada", level = 2, weapon = "rapier" }
  b = { name = "Bran", weapon = "axe", armor = "chainmail" }

A list of scenarios (in TOML, each under [[scenarios]]) gives a list.
The site's Reference page has every key.

"""

_GROUP = """\
A group scenario has a list of fighters on each side. Save this as ambush.toml:

  system = "parry"
  a = [{ name = "Ada", level = 2 }, { name = "Bran", weapon = "axe" }]
  b = [{ name = "Goblin", count = 3, level = 0, weapon = "knife", morale = 7 }]
  surprised = "a"
  morale = true

"""

_STAT_LINES = """\
The file holds one stat line, or a page of them:

  Cave Bear: AC 6 [13], HD 5, Att 2 x claw (1d4), 1 x bite (1d8), ML 8

"""

_PARTY = """\
A party is a list of fighters, with any rulings, numbers and gear. Save this as party.toml:

  a = [{ name = "Ada", str = 13 }, { name = "Hireling", count = 2 }]

"""

_HOUSE = """\
A house file is TOML, and all of it is optional. The site's House editions page is the guide.

  title = "The Thursday Table"

  [parry.gear.weapons.short-sword]
  damage = "1d8"

"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def error(self, message: str) -> NoReturn:
        if found := re.search(r"invalid choice: '(.*?)'(?:, .*)? \(choose from (.*)\)", message):
            known = re.findall(r"\w+", found[2])
            hint = did_you_mean(found[1], known)
            message = f"{shown(found[1])} isn't a command.{hint} Use {listed(known)}."
        self.exit(2, f"{self.format_usage()}{self.prog}: {harmless(message)}\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"pyrules {version('wound-and-parry')}")
        parser.exit()


def _epilog(about: str, examples: Sequence[str]) -> str:
    return about + "\n".join(["examples:", *(f"  pyrules {line}" for line in examples)])


def _command(
    commands: Any, command: str, summary: str, *examples: str, about: str = ""
) -> argparse.ArgumentParser:
    added: argparse.ArgumentParser = commands.add_parser(
        command.split(".")[1],
        help=summary,
        description=f"{capital(summary)}.",
        epilog=_epilog(about, examples),
    )
    added.set_defaults(command=command)
    added.add_argument("--json", action="store_true", help="answer in JSON")
    return added


def _add_seed(command: argparse.ArgumentParser) -> None:
    command.add_argument("--seed", help="any word or number; the same seed rolls the same dice")


def _add_system(command: argparse.ArgumentParser) -> None:
    systems = "injury (No Hit Points) or parry (Parry Dice)"
    command.add_argument("system", metavar="SYSTEM", help=systems)


def _add_duels(commands: Any) -> None:
    def add(name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
        command = _command(commands, f"duels.{name}", summary, *examples, about=_SCENARIO)
        command.add_argument(
            "file", metavar="FILE", help="a scenario, a calculator's link, or - for standard input"
        )
        return command

    odds = add(
        "odds",
        "work out the exact odds of a duel or a shot",
        *("odds duel.toml", "odds - --json < duels.json", "odds 'parry/duel/#fight=...'"),
    )
    odds.add_argument(
        "--lengths",
        action="store_const",
        const=True,
        help="chart the duel's length even where that is slow",
    )
    group = _command(
        commands,
        "duels.group",
        "simulate a fight between two groups",
        *("group ambush.toml", "group ambush.toml --trials 10000 --seed 7"),
        about=_GROUP,
    )
    group.add_argument("file", metavar="FILE", help="a group scenario, or - for standard input")
    group.add_argument("--trials", metavar="N", help="how many fights to simulate (2000)")
    _add_seed(group)
    add("link", "print a scenario's address, from the site's root", "link duel.toml")
    _add_seed(add("fight", "roll a duel blow by blow", "fight duel.toml --seed 7"))


def _add_rolling(commands: Any) -> None:
    examples = "character injury", "character parry --level 3 --name Ada --seed 7"
    character = _command(commands, "rolling.character", "roll a character", *examples)
    _add_system(character)
    character.add_argument("--level", help="level up to this")
    character.add_argument("--name", help="the character's name")
    _add_seed(character)
    rolls = "roll 2d6+1", "roll 4d6kh3 --seed 7", 'roll "1d20+4 > 12"', "roll d%"
    roll = _command(commands, "rolling.roll", "roll dice", *rolls)
    roll.add_argument(
        "expression", metavar="EXPR", nargs="+", help="dice to add, keep (kh, kl) or drop (dh, dl)"
    )
    _add_seed(roll)


def _add_creature(commands: Any) -> None:
    examples = "creature parry lair.txt", "creature injury - --json < lair.txt"
    summary = "turn another game's stat lines into fighters"
    command = _command(commands, "creatures.creature", summary, *examples, about=_STAT_LINES)
    _add_system(command)
    command.add_argument("file", metavar="FILE", help="stat lines, or - for standard input")


def _add_adventure(commands: Any) -> None:
    examples = "adventure parry barrow.md", "adventure injury barrow.md --party party.toml"
    summary = "weigh every room of another game's adventure"
    command = _command(commands, "adventures.adventure", summary, *examples, about=_PARTY)
    _add_system(command)
    command.add_argument("file", metavar="FILE", help="its text, or - for standard input")
    command.add_argument("--party", metavar="FILE", help="who goes (four stand-ins)")
    command.add_argument("--trials", metavar="N", help="how many fights to simulate a room (500)")
    _add_seed(command)


def _add_site(commands: Any) -> None:
    def add(name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
        command = _command(actions, f"site.{name}", summary, *examples, about=_HOUSE)
        command.add_argument(
            "file", metavar="FILE", nargs="?", help="your house rules (house.toml, if it is here)"
        )
        return command

    site = commands.add_parser(
        "site",
        help="build or preview the site, with your house rules",
        description="The whole site, with your house rules in it. It needs Node.js.",
        epilog=_epilog(_HOUSE, ["site serve house.toml", "site build house.toml"]),
    )
    actions = site.add_subparsers(title="commands", metavar="COMMAND", required=True)
    build = add(
        "build",
        "build the site into a folder",
        *("site build house.toml", "site build --out public --url https://example.org/rules/"),
    )
    build.add_argument("--out", metavar="FOLDER", default="site", help="where to put it (./site)")
    build.add_argument("--url", help="the address that it will be published at")
    serve = add("serve", "preview the site, following each edit", "site serve house.toml")
    serve.add_argument("--port", default="8000", help="the port to show it on (8000)")


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="pyrules",
        description="Exact odds, dice and house editions for No Hit Points and Parry Dice.",
        epilog=_EXAMPLES,
    )
    top.add_argument("-V", "--version", action=_Version, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    _add_duels(commands)
    _add_rolling(commands)
    _add_creature(commands)
    _add_adventure(commands)
    _add_site(commands)
    return top


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments and arguments[0] == "roll":
        # argparse takes `-1+d6` for an option, unless it has a space in it.
        arguments = [f"{each} " if _NEGATIVE_DICE.match(each) else each for each in arguments]
    return parser().parse_args(arguments)
