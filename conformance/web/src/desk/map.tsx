// The players' orders for the map, and which of them a battle answers.

import type { JSX } from "preact";
import { capital, folded } from "../words/names";
import { ask, type Desk, type Nation, type Unread } from "./desk";

export type MapOrder = Unread & { nation: Nation };

export const mapOrders = (desk: Desk): MapOrder[] =>
  desk.mails.flatMap(({ nation, unread }) => unread.filter(({ map }) => map).map((line) => ({ ...line, nation })));

/** A battle that has been taken out again answers nothing. */
export const isAnswered = (desk: Desk, { answer, battle }: MapOrder): boolean =>
  Boolean(answer) || desk.battlefields.includes(battle ?? "");

/** The open orders of these nations that name a place. */
export const ordersFor = (desk: Desk, place: string, nations: string[]): MapOrder[] =>
  mapOrders(desk).filter(
    (line) =>
      place && !isAnswered(desk, line) && nations.includes(line.nation) && folded(line.text).includes(folded(place)),
  );

/** A game that has had a battle at this place, with these orders answered by it. */
export async function withAnswers(game: string, orders: MapOrder[], place: string): Promise<string> {
  let text = game;
  for (const { nation, number } of orders)
    text = (await ask(text, "mend", { nation, number, how: "battle", order: place })).text ?? text;
  return text;
}

export const Answering = ({ orders }: { orders: MapOrder[] }): JSX.Element => (
  <>
    {orders.map(({ nation, text }) => (
      <small>
        This answers {capital(nation)}’s <q>{text}</q>
      </small>
    ))}
  </>
);
