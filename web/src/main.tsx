import { render } from "preact";
import "./ui/styles/index.css";
import { host } from "#host";
import { App } from "./app/App";
import { watchForUpgrades } from "./app/upgrades";
import { keepFocus } from "./ui/focus";
import { dropSharingMark } from "./ui/share";
import { startTapGuard } from "./ui/tapGuard";
import { startSaving } from "./workshop/saving";

host.start?.();
dropSharingMark();
startTapGuard();
keepFocus();
watchForUpgrades();
startSaving();
const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<App />, root);
