import { render } from "preact";
import "./ui/styles/index.css";
import { App } from "./app/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
