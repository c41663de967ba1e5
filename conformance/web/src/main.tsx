import { render } from "preact";
import { App } from "./app";
import { warmUp } from "./engine/client";
import { install } from "./install";
import { route } from "./route";
import { guardWork } from "./table/open";
import { guardTaps } from "./ui/taps";

guardTaps();
guardWork();
const page = document.getElementById("page");
if (page) render(<App />, page);
// A link has real work for the engine at once.
if (route.value.parts[0] !== "link") warmUp();
addEventListener("load", install);
