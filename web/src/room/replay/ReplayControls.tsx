import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { headline } from "../match/headline";
import type { Session } from "../session";

const PLAY_MS = 1100;

export function ReplayControls(props: {
  session: Session;
  at: number;
  last: number;
  onMove(at: number): void;
}) {
  const { session, at, last, onMove } = props;
  const [playing, setPlaying] = useState(false);
  const move = (to: number) => {
    setPlaying(false);
    onMove(Math.max(0, Math.min(last, to)));
  };
  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const next = setTimeout(() => onMove(at + 1), PLAY_MS);
    return () => clearTimeout(next);
  }, [playing, at]);
  useLayoutEffect(() => {
    const step = ({ key, target }: KeyboardEvent) => {
      const isTaken =
        target instanceof Element && target.closest("input, select, dialog, [data-arrow-keys]");
      if (!isTaken && (key === "ArrowLeft" || key === "ArrowRight"))
        move(at + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });
  const atStart = at === 0 && t("ここが最初です", "This is the start");
  const atEnd = at === last && t("ここが最後です", "This is the end");
  return (
    <div class="replay-controls">
      {session.room.result && <h2>{headline(session, null)}</h2>}
      <Button
        icon="previous"
        label={t("1つ戻る", "Back")}
        whyDisabled={atStart}
        repeats
        onClick={() => move(at - 1)}
      />
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t("止める", "Pause") : t("再生", "Play")}
        whyDisabled={atEnd}
        onClick={() => setPlaying(!playing)}
      />
      <Button
        kind="primary"
        icon="next"
        label={t("1つ進む", "Forward")}
        repeats
        whyDisabled={atEnd}
        onClick={() => move(at + 1)}
      />
      <input
        type="range"
        aria-label={t("場面", "Step")}
        max={last}
        value={at}
        onInput={(event) => move(Number(event.currentTarget.value))}
      />
      <span class="small">
        {at}/{last}
      </span>
    </div>
  );
}
