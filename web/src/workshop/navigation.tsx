import type { ComponentChildren } from "preact";
import { currentRoute, navigate, type Route } from "../app/route";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";

/** Navigates within the workshop, keeping the room in the URL for the way back. */
export function navigateInWorkshop(route: Route): void {
  const { room } = currentRoute();
  navigate(room ? { ...route, room } : route);
}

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
