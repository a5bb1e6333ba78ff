import type { ComponentChildren } from "preact";
import { currentRoute, navigate, type Route, urlOf } from "../app/route";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";

/** The room stays in the URL, for the way back. */
function withRoom(route: Route): Route {
  const { room } = currentRoute();
  return room ? { ...route, room } : route;
}

export const navigateInWorkshop = (route: Route) => navigate(withRoom(route));

/** Changes what a reload will open, and leaves the screen as it is. */
export const replaceRoute = (route: Route) =>
  history.replaceState(history.state, "", urlOf(withRoom(route)));

export const RELOAD_SET = "reload-set";

/** Has the set on the screen read again. */
export const reloadSet = () => dispatchEvent(new Event(RELOAD_SET));

export function Heading({ back, children }: { back: Route; children: ComponentChildren }) {
  return (
    <div class="row heading">
      <Button
        kind="quiet"
        icon="previous"
        label={t("戻る", "Back")}
        onClick={() => navigateInWorkshop(back)}
      />
      <h1>{children}</h1>
    </div>
  );
}
