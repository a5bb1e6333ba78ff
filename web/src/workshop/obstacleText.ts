import { t } from "../i18n/language";
import type { Obstacle } from "./saving";

export function obstacleText(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case "refused":
      return obstacle.error.message;
    case "delayed":
      return t(
        `${obstacle.error.message}。変更はこのブラウザに残してあり、自動で送り直します`,
        `${obstacle.error.message}. The change is kept in this browser, and will be sent again`,
      );
    case "conflict":
      return t(
        "同じところが、ほかの画面でも変更されました。どちらを残すか選んでください",
        "The same thing was changed on another screen. Choose which version to keep",
      );
    case "deleted":
      return t(
        "このカードは、ほかの画面で削除されました",
        "This card was deleted on another screen",
      );
  }
}
