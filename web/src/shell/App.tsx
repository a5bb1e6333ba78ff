import { useEffect, useReducer } from "preact/hooks";
import { Door } from "./Door";
import { Home } from "./Home";
import { Notices } from "./Notices";

export function App() {
  const [, redraw] = useReducer((n: number, _: unknown) => n + 1, 0);
  useEffect(() => {
    for (const event of ["popstate", "languagechange"]) addEventListener(event, redraw);
  }, []);
  const code = new URLSearchParams(location.search).get("room");
  return (
    <>
      {code ? <Door key={code} code={code} /> : <Home />}
      <Notices />
    </>
  );
}
