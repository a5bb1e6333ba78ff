import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/App";
import { startTapGuard } from "./ui/tapGuard";

startTapGuard();
const root = document.getElementById("app");
if (root) render(<App />, root);
