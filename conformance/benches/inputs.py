"""Inputs of any size, for scale.py."""

import itertools
import json
import random

NATIONS = ["britain", "france", "germany", "spain", "italy", "portugal"]


def step(verb, **fields):
    lines = (f"{key.replace('_', '-')} = {value!r}\n" for key, value in fields.items())
    return f"[[step]]\ndo = '{verb}'\n" + "".join(lines)


def armada(pieces):
    yield "game = 'armada'\n[position]\nphase = 'naval-movement'\nphasing = 'spanish'\n[position.units]\n"
    yield "x = { nation = 'spanish', kind = 'deep-draft', hex = '1013', strength = 8 }\n"
    yield "a = { nation = 'english', kind = 'deep-draft', hex = '1010', strength = 6, munitions = 1 }\n"
    for n in range(pieces - 2):
        yield f"u{n} = {{ nation = 'spanish', kind = 'oared', hex = '{20 + n // 70}{10 + n % 70}', strength = 2 }}\n"
    yield None
    while True:
        for _ in range(5):
            yield step("sail", units=["x"], to="1012")
            yield step("spot", target="x", roll=2)
            yield step("sail", units=["x"], to="1013")
        yield step("next-phase", phase="naval-movement")


def colony(pieces):
    # With 20 spaces the bonus turns on a reading, so the rival line never rejoins.
    yield "game = 'colony'\n[position]\nyear = 1896\n[position.nations]\n"
    yield from (f"{nation} = {{ spaces = 20 }}\n" for nation in NATIONS)
    yield "[position.ships]\n"
    yield from (f"s{n} = {{ nation = '{NATIONS[n % 6]}', type = 'cruiser' }}\n" for n in range(pieces))
    yield None
    while True:
        for nation in NATIONS:
            yield step("collect-income", nation=nation)
            yield step("build", nation=nation, item="supply-point")
        yield step("sign-pact", between=["spain", "italy"], turns=1)
        yield step("intercept", sea="open", modes=["patrol", "evasive"], roll=40)
        yield step("end-turn")


def main(pieces):
    yield "game = 'main'\n[position]\nseats = ['red', 'blue']\nships.A = { player = 'red', tile = 't0' }\n[position.tiles]\n"
    yield from (f"t{n} = {{ state = 'explored' }}\n" for n in range(pieces - 3))
    yield None
    for n in itertools.cycle(range(1, pieces - 3)):
        yield step("move", ship="A", path=[f"t{n}"])
        yield step("earn-interest", player="red", silver=3)
        yield step("end-turn")
        yield step("end-turn")


def long_game(game, pieces, steps):
    """One of the three games above, as TOML."""
    text = game(pieces)
    return "".join(iter(text.__next__, None)) + "".join(itertools.islice(text, steps))


def case(game, position, steps=(), **rest):
    return {"game": game, "position": position, "step": list(steps), **rest}


def do(verb, **fields):
    return {"do": verb, **{key.replace("_", "-"): value for key, value in fields.items()}}


def names(prefix, n):
    return [f"{prefix}{i:06}" for i in range(n)]


def hex_of(i):
    return f"{20 + i // 70}{10 + i % 70}"


# Armada


def ship(at="1010", nation="spanish", **more):
    return {"nation": nation, "kind": "deep-draft", "hex": at, "strength": 1, "capacity": 1, **more}


def troops(**more):
    return {"nation": "spanish", "kind": "land", "strength": 1, **more}


def at_sea(units, steps=(), phase="naval-movement", given=None, **more):
    position = {"phase": phase, "phasing": "spanish", "units": units, **more}
    return case("armada", position, steps, given=given or {})


def stack_sails(n):
    """Half of a stack sails to and fro, so that it leaves and joins a crowd."""
    ships = names("s", n)
    return at_sea(dict.fromkeys(ships, ship()), [do("sail", units=ships[n // 2 :], to=to) for to in ["1011", "1010"] * 3])


def interception(n):
    movers, lookouts = names("s", n // 2), names("e", n // 2)
    units = dict.fromkeys(movers, ship("1013")) | dict.fromkeys(lookouts, ship("1010", "english", munitions=1))
    return at_sea(units, [
        do("sail", units=movers, to="1012"),
        do("spot", target=movers[0], roll=6),
        do("intercept", target=movers[0], at="1011"),
        do("next-phase", phase="naval-combat"),
        do("attack", units=lookouts, hex="1012"),
        do("resolve", losses=movers[n // 4 :] + lookouts[n // 4 :]),
        do("next-phase", phase="maintenance"),
    ])


def held_back(n):
    """Interceptors must leave enough ships behind for Dutch troops, who may not put to sea."""
    lookouts, cut_off = names("e", n // 2), names("f", n // 4)
    units = dict.fromkeys(lookouts, ship("1010", "english", munitions=1)) | dict.fromkeys(cut_off, ship("1014", "english"))
    units |= {name: troops(nation="dutch", aboard=lookouts[0]) for name in names("d", n // 4)}
    units["x"] = ship("1012", sighting="spotted")
    return at_sea(units, [do("intercept", target="x", at="1011", cut_off=cut_off)], given={"other-terrain": "sea"})


def placing(n):
    units = dict.fromkeys(names("s", n // 2), ship()) | dict.fromkeys(names("t", n // 2), troops(hex="1010"))
    units["e"] = ship("1014", "english")
    place = {name: ["1012", "1013"][i % 2] for i, name in enumerate(units) if name != "e"}
    return at_sea(units, [do("adjust", reason="a storm", place=place)], phasing="english")


def losses_at_sea(n):
    ships = names("s", n // 2)
    units = {name: ship(hex_of(i), strength=[2, 1], capacity=[2, 1], **{"with-roll": "owed"}) for i, name in enumerate(ships)}
    cargo = {f"t{name}": troops(aboard=name, strength=[2, 1]) for name in ships}
    roll = do("roll-wind", units=ships, column="with", losses=ships, cargo_losses=list(cargo))
    return at_sea(units | cargo, [roll], given={"calendar": {"1": {"month": "june"}}})


def port(at, value):
    return {"hex": at, "side": "spanish", "port": True, "activation-value": value}


def fleets(n, steps=(), crowd=None):
    units = {name: ship(hex_of(i // (crowd or n)), fleet=f"f{name}") for i, name in enumerate(names("s", n))}
    stores = {f"f{name}": {"victuals": 1, "munitions": 1} for name in units}
    return at_sea(units, steps, given={"cities": {"lisbon": port("0238", 9000)}}, fleets=stores)


def laying_up(n):
    ships = names("s", n)
    return fleets(n, [do("deactivate", ports={"lisbon": ships}), do("activate", units=ships)]) | {
        "given": {"cities": {"lisbon": port("0238", 9000)}, "calendar": {"1": {"month": "june"}}}
    }


def repairs(n):
    ports = {name: port(hex_of(i), 9) for i, name in enumerate(names("p", n))}
    units = {f"s{name}": {"nation": "spanish", "kind": "oared", "strength": [2, 1], "track": name} for name in ports}
    steps = [do("adjust", reason="fire", damage=list(units)), do("repair", units=list(units))]
    return at_sea(units, steps, given={"cities": ports})


def sieges_end(n):
    hexes = [hex_of(i) for i in range(n // 2)]
    units = {f"{nation}{at}": troops(nation=nation, hex=at) for at in hexes for nation in ["spanish", "english"]}
    sieges = {at: {"besieger": "spanish", "from": str(int(at) + 1)} for at in hexes}
    cities = {f"c{at}": {"hex": at, "side": "english"} for at in hexes}
    fall = do("adjust", reason="plague", eliminate=[f"english{at}" for at in hexes])
    return at_sea(units, [fall], given={"cities": cities}, sieges=sieges)


def marches(n):
    units = {name: troops(hex=hex_of(i)) for i, name in enumerate(names("t", n))} | {"x": troops(hex="1010")}
    return at_sea(units, [do("march", units=["x"], to=["1011", "1010"][i % 2]) for i in range(n)], "land-movement")


def spread(n, phase="naval-movement"):
    units = {name: ship(hex_of(i)) for i, name in enumerate(names("s", n))}
    return at_sea(units, phase=phase, given={"cities": {"lisbon": port("0238", 9)}})


def everyone_moves(n):
    """Taking back the one step changes every row of the position."""
    game = spread(n)
    return game | {"step": [do("adjust", reason="a storm", place=dict.fromkeys(game["position"]["units"], "1010"))]}


def hard_packing(limit):
    """An overfilling so even in points that the search can neither better it nor prove it the best."""
    draw = random.Random(1).randrange
    strengths = {port: [draw(1000, 4000) for _ in range(4)] for port in names("p", 15)}
    plan = {port: [f"{port}-{i}" for i in range(4)] for port in strengths}
    units = {name: ship(strength=each) for port in plan for name, each in zip(plan[port], strengths[port])}
    ports = {name: port(hex_of(i), sum(strengths[name]) - 1000 - i % 3) for i, name in enumerate(plan)}
    game = at_sea(units, given={"cities": ports, "search-limit": limit})
    return game | {"readings": {"even-spread": "points"}}, plan


# Colony Quest


def navies(n, steps=(), **more):
    ships = {name: {"nation": NATIONS[i % 2], "type": "battleship", "fleet": "home"} for i, name in enumerate(names("s", n))}
    return case("colony", {"year": 1896, "wars": [NATIONS[:2]], "ships": ships, **more}, steps)


def volley(n):
    ships = names("s", n // 10)
    shots = [{"by": ships[i % len(ships)], "at": ships[(i + 1) % len(ships)], "roll": 1, "solid-roll": 9} for i in range(n)]
    return navies(len(ships), [do("volley", shots=shots)])


def fleet_sinks(n):
    return navies(n, [do("sink", by="france", ships=names("s", n)[::2])])


def named_builds(n):
    builds = [do("build", nation="italy", item="merchant", name=name) for name in names("m", n)]
    return navies(0, builds + [do("end-turn")], nations={"italy": {"treasury": 1_000_000}})


def pending_work(n):
    ports = dict.fromkeys(names("p", n), {"nation": "italy", "damage": 1})
    work = [{"item": "port-repair", "name": name, "count": 2} for name in ports]
    return navies(0, [do("end-turn")], ports=ports, nations={"italy": {"pending": work}})


def lone_fleets(n):
    return navies(0, ships={name: {"nation": "britain", "type": "cruiser", "fleet": name} for name in names("s", n)})


# Spanish Main


def the_main(tiles, steps=(), given=None, **more):
    ships = {"A": {"player": "red", "tile": "home", **more}}
    return case("main", {"seats": ["red"], "ships": ships, "tiles": {"home": {}, **tiles}}, steps, given=given or {})


def long_path(n):
    tiles = names("t", n // 10)
    path = [name for tile in tiles for name in [tile, "home"]] * 5
    return the_main(dict.fromkeys(tiles, {}), [do("move", ship="A", path=path)], {"neighbours": {"home": tiles}})


def chests(n):
    more = do("adjust", reason="a find", tiles={"home": {"treasure": True}})
    turn = [more, do("load-treasure", ship="A"), do("move", ship="A", path=["away", "home"]), do("end-turn")]
    return the_main({"away": {}}, turn * (n // 4))


def chests_go_back(n):
    aboard = [{"from": "bad"}] * (n // 2) + [{"from": "home"}] * (n // 2)
    steps = [do("mark-illegal", tile="bad"), do("undo-move", ship="A")]
    return the_main({"bad": {}}, steps, treasure=n, chests=aboard)


def new_tiles(n):
    return the_main({}, [do("adjust", reason="laid", tiles={name: {}}) for name in reversed(names("t", n))])


def tiles_around(n):
    tiles = names("t", n)
    return the_main(dict.fromkeys(tiles, {}), given={"neighbours": {"home": tiles}})


def requests(game, op, side):
    """Lines for `referee serve`."""
    opening = {key: value for key, value in game.items() if key != "step"}
    return f"{json.dumps({'op': 'open', **opening})}\n{json.dumps({'op': op, 'side': side})}\n"
