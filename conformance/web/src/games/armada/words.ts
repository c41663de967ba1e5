// Armada in its players' words.

import { entries, fieldsOf, type Fields } from "../../data/json";
import type { Table } from "../../table/table";
import { quoted } from "../../table/template";
import type { Vocabulary } from "../guide";
import { grouped } from "../shared";

function layingUp(step: Fields): string {
  const ports = entries(fieldsOf(step.ports)).map(
    ([port]) => `{ports.${quoted(port)}|which ships?} lay(s) up in {@ports.${quoted(port)}}`,
  );
  return `${ports.join("; ") || "Ships lay up in {ports|which port?}"}[, {forced|forced by lack of money}][, for {side}]`;
}

function anotherPort(step: Fields, table: Table): Fields | undefined {
  const ports = fieldsOf(step.ports);
  const free = table.options("site").find((site) => !(site.value in ports));
  return free && { ...step, ports: { ...ports, [free.value]: [] } };
}

const verbs = grouped({
  "At sea": {
    sail: ["Sail", "{units} sail(s) to {to}[, {wind} the wind][, {coastal|by coastal movement}]"],
    "roll-wind": ["Roll for wind", "{units} roll(s) for sailing {column} the wind[; a step is lost by {losses}]"],
    embark: ["Embark troops", "{units} go(es) aboard {ship}"],
    disembark: ["Land troops", "{units} go(es) ashore[ in {to}]"],
    spot: ["Spot", "{by|a lookout} tries to spot {target}, and rolls {roll}"],
    intercept: [
      "Intercept",
      "{units|all ships in range} gather(s) in {at} to intercept {target}[, but for {cut-off}, with no route by sea]",
    ],
  },
  "Battles and sieges": {
    attack: ["Attack", "{units} attack(s) hex {hex}[, aiming at {target}][; {wind-bonus} claim(s) the Wind Bonus]"],
    disengage: ["Disengage", "{units|the ships attacked} roll(s) {roll} to disengage[ to {to}]"],
    "enter-siege": ["Enter siege", "The defenders enter siege instead of fighting"],
    resolve: ["Enter a combat result", "The combat ends, and a step is lost by {losses|nobody}"],
    "lift-siege": ["Lift a siege", "The besiegers leave {hex} for {to}[, and their ships for {ships-to}]"],
    march: ["March", "{units} march(es) to {to}"],
    capture: ["Claim a city", "{side} claims to have taken {city}"],
    overrun: ["Overrun a track", "The units on the track of {track} are overrun"],
  },
  "Building and laying up": {
    build: ["Build", "{units} start(s) building at {track}[, in box {box}][, for {cost} ducats]"],
    advance: ["Advance on a track", "{units} advance(s) to box {box}[, for {cost} ducats]"],
    activate: ["Activate", "{units} activate(s)[ in {hex}][, for {cost} ducats]"],
    deactivate: [
      "Lay up",
      layingUp,
      {
        start: (table) => anotherPort({}, table) ?? {},
        more: (step, table) => ({ "another port": anotherPort(step, table) }),
      },
    ],
    repair: ["Repair", "{units} regain(s) a step[, for {cost} ducats]"],
    "remove-third": ["Remove a third of the troops", "{side} removes {units|no units} as a third of its troops"],
  },
  "Money and stores": {
    maintain: ["Pay maintenance", "{side} pays to maintain {units|all its units}"],
    "place-treasure-fleet": ["Place the Treasure Fleet", "{unit} enters in {hex} as the Treasure Fleet"],
    "combine-fleets": ["Combine fleets", "{fleet} joins {into}"],
    victual: ["Victual a fleet", "{fleet} is victualled[, and spends {points} point(+s)]"],
    purchase: [
      "Buy stores",
      "{fleet} buys {victuals} victuals and {munitions} munitions[, the munitions for {munitions-cost} ducats]",
    ],
  },
  "The turn": {
    "next-phase": ["Next phase", "Play goes on to {phase}[ for {phasing}][ in turn {turn}]"],
    adjust: ["Something from the rulebook", "By the rulebook: {reason}"],
  },
});

export const vocabulary: Vocabulary = {
  verbs,
  labels: {
    units: "Units",
    "Position.units": "Counters",
    strength: "Strength at each step",
    "City.side": "Whose it is",
    "sail.units": "Ships",
    "intercept.units": "Interceptors",
    "attack.units": "Attackers",
    to: "Destination",
    at: "Meeting hex",
    by: "Lookout",
    roll: "Die",
    into: "Fleet joined",
    "ships-to": "Where the ships go",
    "cut-off": "Ships with no route",
    coastal: "Coastal movement",
    "VictualRates.coastal": "Spent on the coast",
    shallow: "Spent by shallow-draft fleets",
    "split-wind": "Different wind areas",
    "cargo-losses": "Troops lost aboard",
    forced: "Forced by lack of money",
    "best-plan": "No better plan exists",
    phasing: "Whose phase",
    english: "England",
    spanish: "Spain",
    control: "Who holds each city",
    contested: "Hexes both sides share",
    combat: "Attack awaiting its result",
    nation: "Nationality",
    lost: "Steps lost",
    track: "Activation Track",
    capacity: "Transport Capacity",
    "activation-value": "Activation Value",
    "Siege.from": "Begun from",
    "ships-entered": "Turn the ships came",
    "troops-entered": "Turn the troops came",
    "just-deactivated": "Laid up in this phase",
    "with-roll": "Roll with the wind",
    "against-roll": "Roll against the wind",
    relieving: "Relief force",
    "other-terrain": "Terrain everywhere else",
    areas: "Activation areas",
    disengage: "Rolls to disengage",
    "spanish-shallow": "Spanish shallow-draft ships",
    "treasure-months-1588": "Treasure Fleet months in 1588",
    "search-limit": "How long to search for a better plan",
    land: "Troops",
    reason: "What happened",
  },
  words: {
    "Side.english": "England",
    "Side.spanish": "Spain",
    "Kind.land": "Troops",
    "deep-draft": "Deep draft",
    "shallow-sail": "Shallow draft",
    oared: "Galley",
    with: "with",
    against: "against",
    untried: "Just moved",
    slipped: "Slipped away",
    missed: "Not spotted",
    "scottish-protestant": "Scottish Protestant",
    "scottish-catholic": "Scottish Catholic",
    "protestant-netherlands": "Protestant Netherlands",
    "catholic-netherlands": "Catholic Netherlands",
    "joint-activation": "Joint Activation",
    "naval-movement": "Naval Movement",
    "naval-combat": "Naval Combat",
    "land-movement": "Land Movement",
    "land-combat": "Land Combat",
  },
  names: {
    Name: "unit",
    "units[]": "unit",
    "place[]": "unit",
    "track[]": "unit",
    "attach[]": "ship",
    "sail.units": "unit",
    "roll-wind.units": "ship",
    "intercept.units": "ship",
    "disengage.units": "ship",
    "spot.target": "ship",
    "intercept.target": "ship",
    "cut-off": "ship",
    by: "ship",
    ship: "ship",
    aboard: "ship",
    unit: "ship",
    "embark.units": "troops",
    "disembark.units": "troops",
    "march.units": "troops",
    "remove-third.units": "troops",
    "cargo-losses": "troops",
    "Unit.fleet": "fleet",
    "fleets[]": "fleet",
    attach: "fleet",
    fleet: "stores",
    into: "stores",
    "stores[]": "stores",
    track: "site",
    city: "site",
    "cities[]": "site",
    "areas[]": "site",
    "control[]": "site",
    "ports[]": "site",
    "ducats[]": "side",
    "wind-area": "wind-area",
  },
  common: {
    Unit: ["kind", "strength", "capacity", "nation", "hex", "fleet"],
    Siege: ["besieger", "from", "ships-entered", "troops-entered"],
    Given: ["cities", "other-terrain", "calendar", "disengage", "revenue", "upkeep", "victuals"],
    Position: ["turn", "phase", "phasing", "treasury", "units", "fleets"],
  },
  hidden: ["Given.searched"],
  ordered: ["losses", "cargo-losses", "damage", "repair.units"],
  isAlias: (type, word) => type === "Phase" && word === "financial",
};
