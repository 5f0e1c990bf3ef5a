"""A fight run as the page runs one: through the door, as JSON, keeping the history."""

import json

from pyrules.api.operations import perform
from pyrules.work import finish
from tests.characters import character


def ask(operation, **request):
    answer = finish(perform(f"tracker.{operation}", json.loads(json.dumps(request))))
    return json.loads(json.dumps(answer))


def person(system, name, *using, carrying=(), level=1, condition=None, **stats):
    more = {"level": level, "stats": stats, "condition": condition}
    return character(system, name=name, using=using, carrying=carrying, **more)


class Game:
    """Everyone rolls real dice unless `real_dice` says otherwise. Fighters go by name."""

    def __init__(self, system, players=(), opponents=(), real_dice=("a", "b"), **opening):
        """Each person has a sheet, under their name in lower case."""
        self.sheets = opening.get("sheets", {})
        self.past, self.future, self.seed = [], [], "1"
        self._take(ask("new", system=system, real_dice=real_dice, **opening))
        for side, people in (("a", players), ("b", opponents)):
            if people:
                self.add(side, *people)

    @classmethod
    def stored(cls, record, sheets):
        game = cls(record["state"]["system"])
        game.state, game.past, game.future = record["state"], record["past"], record["future"]
        game.sheets = sheets
        game.look()
        return game

    def ask(self, operation, **request):
        return ask(operation, state=self.state, sheets=self.sheets, **request)

    def look(self):
        self.view = self.ask("view")

    def edit(self, name, /, **changes):
        """On the sheet, as the roster would."""
        self.sheets[name.lower()] = self.sheets[name.lower()] | changes
        self.look()

    def _take(self, stepped):
        self.state, self.view = stepped["state"], stepped["view"]
        self.sheets = self.sheets | stepped["sheets"]
        return stepped

    def send(self, action, **details):
        last = self.past[-1] if self.past and action == "set" else None
        given = {"action": action, **details}
        stepped = self._take(self.ask("step", input=given, last=last, seed=self.seed))
        if stepped["amends"]:
            self.past.pop()
        if stepped["entry"]:
            self.past.append(stepped["entry"])
            self.future = []
        return [event["text"] for event in (stepped["entry"] or {"events": []})["events"]]

    def add(self, side, *people):
        self.sheets = self.sheets | {each["name"].lower(): each for each in people}
        return self.send("add", side=side, characters=[each["name"].lower() for each in people])

    def give(self, *values):
        """The events that these answers lead to."""
        return [text for value in values for text in self.send("answer", value=value)]

    def set(self, name, /, **values):
        for field, value in values.items():
            self.send("set", who=name and self.id(name), field=field, value=value)

    def do(self, kind, name=None, **more):
        return self.send(
            "do", step={"kind": kind, **({"who": self.id(name)} if name else {}), **more}
        )

    def _travel(self, source, destination):
        destination.append(self._take(self.ask("revert", entry=source[-1]))["entry"])
        source.pop()

    def undo(self):
        self._travel(self.past, self.future)

    def redo(self):
        self._travel(self.future, self.past)

    def card(self, name):
        cards = (card for side in self.view["sides"] for card in side["fighters"])
        return next(card for card in cards if card["name"] == name)

    def id(self, name):
        return self.card(name)["id"]

    def figures(self, name):
        return self.card(name)["figures"].replace("\xa0", " ")

    def panel(self, name=None):
        return self.ask("panel", who=name and self.id(name))

    @property
    def next(self):
        return self.view["next"]

    @property
    def wants(self):
        roll = self.next["roll"]
        return f"{roll['who']} {roll['dice']}d{roll['sides']} {roll['why']}"

    def sheet(self, name):
        rules = {key: self.state.get(key) for key in ("rulings", "numbers", "gear")}
        request = {**rules, "character": self.sheets[name.lower()]}
        return finish(perform("characters.sheet", request))

    def record(self):
        history = {"past": self.past, "future": self.future}
        return {"version": 3, "name": "", "summary": self.view["summary"], "state": self.state} | (
            history
        )
