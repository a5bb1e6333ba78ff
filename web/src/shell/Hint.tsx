import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice } from "../wire";
import { say } from "./language";
import { Button, Sheet } from "./parts";
import { type Table, whyNotNow } from "./table";

/** Shown only in a game against bots. */
export function Hint({ table, inWords }: { table: Table; inWords(step: string): string }) {
  const [advice, setAdvice] = useState<Advice>();
  const { legal } = table.room;
  const close = () => setAdvice(undefined);
  useLayoutEffect(close, [legal.join()]);
  if (!table.advise) return null;
  const step = advice?.action;
  return (
    <>
      <Button
        kind="stacked hint"
        icon="bulb"
        why={legal.length === 0 && whyNotNow(table)}
        onClick={() => table.advise?.().then(setAdvice)}
      >
        {say("ヒント", "Hint")}
      </Button>
      {advice && (
        <Sheet title={say("つよいボットなら…", "The strong bot would…")} onClose={close}>
          <p>
            <strong>{step ? inWords(step) : say("ようすを見る", "Wait and see")}</strong>
          </p>
          {step && (
            <Button
              kind="primary"
              onClick={() => {
                close();
                table.act(step);
              }}
            >
              {say("そうする", "Do that")}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
