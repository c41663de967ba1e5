import { render } from "preact";
import { App } from "./app";
import { warmUp } from "./engine/client";
import { install } from "./install";

const page = document.getElementById("page");
if (page) render(<App />, page);
addEventListener("DOMContentLoaded", warmUp);
addEventListener("load", install);
