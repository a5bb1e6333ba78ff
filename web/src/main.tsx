import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/App";
import { watchForUpgrades } from "./app/upgrades";
import { keepFocus } from "./ui/focus";
import { startTapGuard } from "./ui/tapGuard";
import { startSaving } from "./workshop/saving";

startTapGuard();
keepFocus();
watchForUpgrades();
startSaving();
const root = document.getElementById("app");
if (root) render(<App />, root);
