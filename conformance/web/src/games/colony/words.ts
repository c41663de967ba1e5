// Colony Quest in its players' words.

import { books, clauseOf } from "../../data/books";
import { fieldsOf, listOf, own, textOf, type Fields } from "../../data/json";
import type { Table } from "../../table/table";
import type { Vocabulary } from "../guide";
import { grouped } from "../shared";

/** The list in which a victor names what it takes. The ruling asks for any other that it needs. */
const { takes } = books.colony.catalogue;

function surrender(step: Fields): string {
  const claims = listOf(step.to).length ? listOf(step.to) : [{}];
  const victors = claims.map((claim, at) => {
    const [to, chosen] = [`to.${at + 1}`, own(takes, textOf(fieldsOf(claim).term).toLowerCase())];
    const lists = [...new Set(Object.values(takes))].filter(
      (list) => list === chosen || listOf(fieldsOf(claim)[list]).length,
    );
    return `{${to}.victor}, which takes {${to}.term|no term}${lists.map((list) => ` {${to}.${list}}`).join("")}`;
  });
  return `{by} surrenders {kind} to ${victors.join("; and to ")}`;
}

const shot = (at: string): string =>
  `{${at}by} fires at {${at}at} and rolls {${at}roll}[, with {${at}solid-roll} on the solid-hit die]`;
const volley = (step: Fields): string =>
  (listOf(step.shots).length ? listOf(step.shots) : [{}]).map((_, at) => shot(`shots.${at + 1}.`)).join(";\n");
const longer = (key: string, label: string) => (step: Fields) => ({
  [label]: { ...step, [key]: [...listOf(step[key]), {}] },
});
/** A treaty starts out between the two nations of the step in view. */
const samePair = {
  start: (table: Table): Fields => {
    const { by, on, with: ally, against } = table.fields(table.step?.action);
    const other = on ?? ally ?? against;
    return by && other ? { between: [by, other] } : {};
  },
};
const PAIR = "{between.1|one nation?} and {between.2|another?}";

const verbs = grouped({
  Diplomacy: {
    "declare-war": ["Declare war", "{by} declares war on {on}"],
    "form-alliance": ["Form an alliance", `${PAIR} form an alliance`, samePair],
    "break-alliance": [
      "Break an alliance",
      "{by} breaks its alliance with {with}[, {refused-aid|having been refused aid}]",
    ],
    "sign-pact": ["Sign a pact", `${PAIR} sign a pact for {turns} turn(+s)`, samePair],
    "cancel-pact": ["Cancel a pact", `${PAIR} agree to end their pact`, samePair],
    "negotiate-peace": ["Negotiate peace", `${PAIR} negotiate a peace[, with {term}]`, samePair],
    surrender: [
      "Surrender",
      surrender,
      { start: () => ({ kind: "conditional" }), more: longer("to", "another victor") },
    ],
  },
  Money: {
    "collect-income": [
      "Collect income",
      "{nation} collects its income[, holding {spaces} space(+s)][, and £{other} besides]",
    ],
    build: ["Build", "{nation} orders {count|1} × {item|what?}[, for {name}]"],
  },
  Fleets: {
    "join-fleet": ["Join a fleet", "{nation} puts {ships} in the fleet {fleet}"],
    "leave-fleet": ["Leave a fleet", "{nation} takes {ships} out of the fleet"],
    "move-fleet": ["Move a fleet", "{nation} moves {fleet} by {zones} sea zone(+s)[, carrying {troops} land unit(+s)]"],
    intercept: [
      "Intercept",
      "A fleet {modes.1|doing what?} and one {modes.2|doing what?} are {sea}, and the roll is {roll}",
    ],
  },
  Fighting: {
    fire: ["Fire a shot", shot("")],
    volley: ["Fire a volley", volley, { more: longer("shots", "another shot") }],
    "land-modifiers": [
      "Work out land modifiers",
      "{nation} fights with {units}[, against {enemy-artillery} artillery][, having inflicted {casualties} casualties][, {natives-only|facing natives alone}]",
    ],
  },
  Results: {
    "land-battle": ["Land battle", "{winners|natives} win(s) a land battle against {losers|natives}"],
    "battle-for": [
      "Battle for a territory",
      "{winners|natives} win(s) the battle for {territory} against {losers|natives}[, or rather {drawn|it is drawn}][, and {taken-by} takes it]",
    ],
    "naval-battle": ["Naval battle", "{winners} win(s) a naval battle against {losers}"],
    sink: ["Sink ships", "{by} sinks {ships}"],
    "destroy-fort": ["Destroy a fort", "{by} destroys {fort}"],
    "defend-fort": ["Defend a fort", "{fort} beats off an attack"],
    "damage-port": ["Damage a port", "{port} loses {ch} CH"],
    "lose-units": ["Lose units", "{nation} loses {units|no units}[, and spends {supply-points} supply point(+s)]"],
    "capture-territory": [
      "Capture a territory",
      "{by} captures {territory|a territory}[, {civilized|which is civilized}]",
    ],
  },
  GP: {
    "violate-claim": ["Violate a claim", "{by} violates a claim of {against}"],
    "defend-against-non-belligerent": [
      "Defend without a war",
      "{by} defends against {against}, with no war between them",
    ],
    "host-ally-attack": ["Host an ally’s attack", "{by} lets {ally} attack {against} from its land"],
    intern: ["Intern forces", "{by} interns forces of {owner}"],
  },
  "The turn": {
    score: ["Score points", "The rates of points are now {points}"],
    "end-turn": ["End the turn", "The turn ends[, and the year is {year}]"],
    news: ["News for the gazette", "The gazette says: {text}"],
    adjust: ["Something from the rulebook", "By the rulebook: {reason}"],
  },
});

const TOPICS: Record<string, string> = { Term: "peace", Item: "expense" };

export const vocabulary: Vocabulary = {
  verbs,
  labels: {
    by: "Nation",
    on: "Enemy",
    "Ban.on": "Ban on",
    with: "Ally",
    against: "Other nation",
    between: "Nations",
    "surrender.by": "Loser",
    "surrender.to": "Victors",
    kind: "Kind of surrender",
    "fire.by": "Firer",
    "Shot.by": "Firer",
    at: "Target",
    "solid-roll": "Roll for a solid hit",
    count: "How many",
    item: "What is bought",
    "build.name": "Name or place",
    until: "Last turn",
    from: "First turn",
    pending: "On order",
    land: "Army",
    gp: "GP against",
    "below-floor": "Chips held back at zero",
    "alliance-bars": "Bars on allying",
    "this-turn": "Done in this turn",
    "troop-builds": "Troop builds a turn",
    "port-ch": "CH of a port",
    sea: "Waters",
    "news.text": "News",
    other: "Other income",
    eligible: "Eligible protectorate",
    set: "Put in",
    remove: "Take out",
    reason: "What happened",
    zones: "Sea zones",
    modes: "Fleet’s orders",
  },
  words: {
    conditional: "conditionally",
    unconditional: "unconditionally",
    a: "term A, territory",
    b: "term B, tribute",
    c: "term C, ships",
    d: "term D, scuttling",
    e: "term E, disbanding",
    f: "term F, no new troops",
    g: "term G, no new ships",
    h: "term H, fleets in port",
    "Sea.open": "on the open sea",
    "Sea.coastal": "in coastal waters",
    "Sea.port": "at a port",
    patrol: "on patrol",
    blockade: "blockading",
    evasive: "evading",
    "Item.colony": "Colony upgrade",
    "fort-ch": "Extra fort CH",
    "fort-modernize": "Fort modernization",
  },
  names: {
    Name: "combatant",
    ships: "ship",
    "ships[]": "new-ship",
    fort: "fort",
    forts: "fort",
    "forts[]": "fort",
    port: "port",
    ports: "port",
    "ports[]": "port",
    territory: "territory",
    territories: "territory",
    "territories[]": "territory",
    holders: "territory",
    claims: "territory",
    "forts-held": "fort",
    fleet: "fleet",
    "move-fleet.fleet": "mover",
    name: "work",
    "credit[]": "combatant",
  },
  common: {
    Holdings: ["treasury", "chips", "land", "spaces", "income", "points"],
    Ship: ["type", "damage", "nation", "fleet"],
  },
  ordered: ["Claim.units"],
  help: (type, word) => clauseOf("colony", `${own(TOPICS, type) ?? ""}/${word}`)?.summary,
  isAlias: (type, word) => type === "Term" && word !== word.toLowerCase(),
};
