import { definePreference } from "../../../app/preferences";
import { listOf } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { classes } from "../../../ui/classes";
import type { Setting } from "../../../ui/Settings";
import { Chip, Picture } from "../cards/Card";
import { cardName } from "../text/names";
import { roles } from "../text/words";
import type { KemonoSession } from "../types";

export const spotsLies: Setting = {
  preference: definePreference("spotsLies", false),
  label: () =>
    t(
      "けものだーれで、つじつまの合わない話にしるしをつける",
      "In Kemono, mark claims that cannot all be true",
    ),
};

/** What a seat last said of its own hand. */
export function Claim({ session, seat }: { session: KemonoSession; seat: number }) {
  const notes = session.room.talk_notes;
  if (!notes) return null;
  const claim = notes.claims[seat];
  // A screen that has no seat may be seen by everyone, so it marks only what is public.
  const doubtful =
    session.room.seat === null
      ? notes.contradictions.flatMap(({ seats }) => seats)
      : notes.doubtful;
  const claimed = listOf([
    ...(claim?.role ? [localize(roles[claim.role])] : []),
    ...(claim?.cards ?? []).map((card) => cardName(session.guide, card)),
  ]);
  return (
    <>
      {claim && (
        <span
          class={classes("claim", claim.stale && "stale")}
          role="img"
          aria-label={
            claim.stale
              ? t(
                  `手札が変わる前の話：${claimed}`,
                  `Before their hand changed, claimed: ${claimed}`,
                )
              : t(`本人の話：${claimed}`, `Claims: ${claimed}`)
          }
        >
          {claim.role && <Picture name={`role-${claim.role}`} />}
          {claim.cards.map((card, at) => (
            <Chip key={at} guide={session.guide} id={card} />
          ))}
        </span>
      )}
      {spotsLies.preference.get() && doubtful.includes(seat) && (
        <span class="doubtful" role="img" aria-label={t("話が合わない", "Does not add up")}>
          !?
        </span>
      )}
    </>
  );
}
