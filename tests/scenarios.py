"""Random legal scenarios, under random rulings."""

from hypothesis import strategies as st

from pyrules.injury.rules.ruleset import STOCK as INJURY
from pyrules.injury.rules.wounds import CALLS
from pyrules.parry.rules.defense import SUNDER_HABITS
from pyrules.parry.rules.ruleset import STOCK as PARRY

ROUTINES = (["1d4", "1d8"], [{"damage": "1d6", "save": "dex"}, "1d3+1"])
stat = st.integers(3, 18)
habits = st.fixed_dictionaries(
    {"dice": st.integers(0, 3), "sunder": st.sampled_from(list(SUNDER_HABITS))}
)
calls = st.sampled_from(CALLS)
any_call = calls | st.just("best")
any_defense = habits | st.sampled_from(["careful", "best"])


def one_of(rack):
    return st.sampled_from([item.id for item in rack])


def rulings(rules):
    options = {s.id: st.sampled_from([o.id for o in s.options]) for s in rules.rulings.switches}
    return st.fixed_dictionaries({}, optional=options)


def changed(scenario, side, **keys):
    return {**scenario, side: {**scenario[side], **keys}}


def swapped(scenario):
    first = {"a": {"first": "b"}, "b": {"first": "a"}}.get(scenario.get("first"), {})
    return {**scenario, "a": scenario["b"], "b": scenario["a"], **first}


@st.composite
def injury_fighters(draw, call):
    limb = st.integers(0, 2)
    fighter = {
        "weapon": one_of(INJURY.weapons),
        "armor": one_of(INJURY.armor),
        "missile": one_of(INJURY.missiles),
        "call": call,
        draw(st.sampled_from(["aim", "moving"])): st.booleans(),
    }
    fighter |= draw(st.sampled_from([{"skill": st.integers(1, 9)}, {"str": stat, "dex": stat}]))
    optional = {
        "in_rank": st.booleans(),
        "cramped": st.booleans(),
        "piercing": st.just(True),
        "wounds": st.fixed_dictionaries(
            {"legs": limb, "arms": limb}, optional={"fresh": st.just(["legs"])}
        ),
        "reach": st.integers(0, 9),
        "reduction": st.integers(0, 9),
    }
    return draw(st.fixed_dictionaries(fighter, optional=optional))


def injury_duels(call=any_call):
    fighters = injury_fighters(call)
    duel = {"system": st.just("injury"), "a": fighters, "b": fighters, "rulings": rulings(INJURY)}
    return st.fixed_dictionaries(duel | {"approach": st.sampled_from([0, 0, 1, 3, "never"])})


@st.composite
def parry_fighters(draw, defense):
    weapon, backup = (draw(st.sampled_from(list(PARRY.weapons))) for _ in range(2))
    fighter = {"weapon": weapon.id, "level": draw(st.integers(0, 2)), "defense": draw(defense)}
    fighter |= {key: draw(stat) for key in ("str", "dex", "con")}
    fighter["armor"] = draw(one_of(PARRY.armor))
    if not weapon.two_handed:
        fighter["shield"] = draw(one_of(PARRY.shields))
    if not backup.two_handed:
        fighter["backup"] = backup.id
    tactics = {
        "throw": weapon.throw_step,
        "disarm": weapon.disarms,
        "cornered": weapon.too_close,
        "fumbled": draw(st.booleans()),
    }
    fighter |= {key: draw(st.booleans()) for key, possible in tactics.items() if possible}
    if fighter.get("shield") == "medium" and draw(st.booleans()):
        fighter |= {"weapon": "shield", "throw": False, "disarm": False}
    if routine := draw(st.sampled_from([None, None, None, *ROUTINES])):
        fighter |= {"attacks": routine, "weapon": None, "throw": False, "disarm": False}
    edge = st.fixed_dictionaries({key: st.integers(-3, 3) for key in ("hit", "ac", "damage")})
    fighter |= draw(st.fixed_dictionaries({}, optional={"edge": edge}))
    fighter |= draw(st.sampled_from([{}, {}, {}, {"hurt_by": "silver"}, {"strikes_as": "magic"}]))
    return fighter | draw(st.sampled_from([{}, {}, {"hp": 1}, {"dice_left": 0}, {"loaded": False}]))


def parry_duels(defense=any_defense):
    fighters = parry_fighters(defense)
    duel = {"system": st.just("parry"), "a": fighters, "b": fighters, "rulings": rulings(PARRY)}
    optional = {
        "first": st.sampled_from(["a", "b"]),
        "distance": st.sampled_from([0, 12, 45, 100]),
        "confined": st.integers(0, 4),
        "numbers": st.fixed_dictionaries(
            {}, optional={it.id: st.sampled_from(it.allowed[:5]) for it in PARRY.house_numbers}
        ),
    }
    return st.fixed_dictionaries(duel, optional=optional)


duels = injury_duels() | parry_duels()
