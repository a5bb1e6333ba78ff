import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice } from "../../api/types";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { attempt } from "../../ui/Notices";
import type { Session } from "../session";
import { whyNotNow } from "./legalSteps";

/** Hints are offered only when every other player is a bot. */
export const mayAskForHints = ({ room: { seat, lineup } }: Session) =>
  seat !== null && lineup.filter(({ bot }) => !bot).length === 1;

/** Asks the strong bot for a step. */
export function Hint({ session, toText }: { session: Session; toText(step: string): string }) {
  const [advice, setAdvice] = useState<Advice>();
  const { api } = session;
  const { legal } = session.room;
  const close = () => setAdvice(undefined);
  useLayoutEffect(close, [legal.join()]);
  if (!api || !mayAskForHints(session)) return null;
  const step = advice?.action;
  return (
    <>
      <Button
        kind="stacked hint"
        icon="bulb"
        whyDisabled={legal.length === 0 && whyNotNow(session)}
        onClick={() => attempt(api.hint()).then(setAdvice)}
      >
        {t("ヒント", "Hint")}
      </Button>
      {advice && (
        <Dialog title={t("つよいボットなら…", "The strong bot would…")} onClose={close}>
          <p>
            <strong>{step ? toText(step) : t("ようすを見る", "Wait and see")}</strong>
          </p>
          {step && (
            <Button
              kind="primary"
              onClick={() => {
                close();
                session.act(step);
              }}
            >
              {t("そうする", "Do that")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
