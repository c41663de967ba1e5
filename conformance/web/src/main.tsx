import { render } from "preact";
import { App } from "./app";
import { warmUp } from "./engine/client";
import { install } from "./install";
import { route } from "./route";
import { guardWork } from "./table/open";
import { guardTaps } from "./ui/taps";
import { byName } from "./words/names";

guardTaps();
guardWork();
const page = document.getElementById("page");
if (page) render(<App />, page);
// A link has real work for the engine at once. Meanwhile the page starts its collator, which is slow to load.
if (route.value.parts[0] === "link") addEventListener("load", () => byName("a", "b"));
else warmUp();
addEventListener("load", install);
