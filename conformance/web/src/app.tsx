import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { isGame } from "./data/books";
import { HandingOver } from "./desk/handing";
import { route, type Route } from "./route";
import { About } from "./screens/about";
import { Ask } from "./screens/ask";
import { WorkedCase } from "./screens/case";
import { Charts } from "./screens/charts";
import { ClausePage } from "./screens/clause";
import { DeskScreen } from "./screens/desk";
import { Home } from "./screens/home";
import { PadScreen } from "./screens/pad";
import { Sheet } from "./screens/sheet";
import { TableScreen } from "./screens/table";
import { Trouble } from "./screens/trouble";
import { Confirmation } from "./ui/confirm";
import { Notices } from "./ui/notices";

/** Each screen by the first part of its address. One that makes nothing of the other parts gives `false`. */
const SCREENS = new Map<string, (parts: string[], at: Route) => JSX.Element | false>([
  ["", () => <Home />],
  ["about", () => <About />],
  ["sheet", ([game, topic]) => isGame(game) && <Sheet game={game} topic={topic} />],
  ["clause", ([game, id]) => isGame(game) && <ClausePage game={game} id={id ?? ""} />],
  ["charts", ([game]) => isGame(game) && <Charts game={game} />],
  ["desk", ([id]) => <DeskScreen key={id} id={id} />],
  ["pad", ([fragment]) => <PadScreen key={fragment} fragment={fragment ?? ""} />],
  ["ask", ([game, name, data], at) => isGame(game) && <Ask key={at} game={game} name={name} data={data} />],
  ["case", ([game, path]) => isGame(game) && <WorkedCase key={path} game={game} path={path ?? ""} />],
  ["table", ([table], at) => <TableScreen key={at} showing={{ ...at.showing, table }} />],
  ["link", ([fragment], at) => <TableScreen key={at} showing={at.showing} fragment={fragment} />],
]);

export function App(): JSX.Element {
  const at = route.value;
  const [failure, recover] = useErrorBoundary() as [unknown, () => void];
  useLayoutEffect(() => {
    recover();
    scrollTo(0, 0);
  }, [at]);
  const [name = "", ...parts] = at.parts;
  return (
    <>
      {failure ? (
        <Trouble
          title="This could not be shown"
          message="Something went wrong on this page. Your games are still kept."
        />
      ) : (
        SCREENS.get(name)?.(parts, at) || (
          <Trouble title="There is no such page" message="The address may be cut short." />
        )
      )}
      <HandingOver />
      <Confirmation />
      <Notices />
    </>
  );
}
