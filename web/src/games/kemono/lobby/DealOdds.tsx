import { count, percent } from "../../../i18n/format";
import { t, termIn } from "../../../i18n/language";
import { roomSetOf } from "../../../room/lobby/SetOptions";
import { useOptionalLoad } from "../../../ui/loading";
import { getDealOdds } from "../api";
import { roles } from "../text/words";
import type { KemonoRoomSession } from "../types";

export function DealOdds(props: { session: KemonoRoomSession; deck: string[]; players: number }) {
  const { session, deck, players } = props;
  const odds = useOptionalLoad(
    () => getDealOdds(session.api, deck, players),
    `${deck} ${roomSetOf(session)?.digest}`,
  );
  if (!odds) return null;
  const raccoons = odds.raccoons.map(
    (chance, many) =>
      `${many ? count(many, "人", "player") : t("いない（平和）", "none (peace)")} ${percent(chance)}`,
  );
  const seat = Object.entries(odds.seat)
    .filter(([, chance]) => chance > 0)
    .map(([role, chance]) => `${termIn(roles, role)} ${percent(chance)}`);
  return (
    <div class="panel small deal-odds" aria-live="polite">
      <Chances of={t("配った直後のアライグマ", "Raccoons at the deal")} each={raccoons} />
      <Chances of={t("あなたの役職", "Your role")} each={seat} />
    </div>
  );
}

function Chances({ of, each }: { of: string; each: string[] }) {
  return (
    <p>
      <strong>{of}</strong>
      {each.map((chance) => (
        <span key={chance}>{chance} </span>
      ))}
    </p>
  );
}
