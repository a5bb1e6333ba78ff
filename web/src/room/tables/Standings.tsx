import { useEffect } from "preact/hooks";
import type { Tournament } from "../../api/types";
import { t } from "../../i18n/language";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { Portrait } from "../portraits/Portrait";
import type { RoomSession } from "../session";
import { entrantName, entrantOf, roundName } from "./lookup";

/** Where more share a place than this, the podium leaves them to the standings. */
const MOST_ON_A_STEP = 4;

interface Props {
  session: RoomSession;
  tournament: Tournament;
}

export function Standings({ session: { room }, tournament }: Props) {
  return (
    <table class="standings" data-long={tournament.standings.length > 12 || undefined}>
      <thead>
        <tr>
          <th>{t("順位", "Place")}</th>
          <th>{t("名前", "Name")}</th>
          <th>{t("勝ち点", "Points")}</th>
          <th>{t("相手の点", "Opponents'")}</th>
        </tr>
      </thead>
      <tbody>
        {tournament.standings.map(({ member, place, points, opponents_points }) => (
          <tr key={member} class={classes(member === room.you && "own")}>
            <td>{place}</td>
            <th>
              <Portrait room={room} member={entrantOf(tournament, member)} />{" "}
              {entrantName(tournament, member)}{" "}
              {!room.members.some(({ id }) => id === member) && (
                <span class="tag">{t("帰りました", "left")}</span>
              )}
            </th>
            <td>
              <b>{points}</b>
            </td>
            <td>{opponents_points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Bracket({ session: { room }, tournament }: Props) {
  return (
    <div class="bracket" data-long={tournament.rounds > 3 || undefined}>
      {tournament.ties.map((ties, at) => (
        <section key={at}>
          <h2>{roundName(tournament, at + 1)}</h2>
          <div>
            {ties.map(({ members, points, winner }, place) => (
              <ul key={place} class="panel">
                {members.map((member, side) => (
                  <li
                    key={member}
                    class={classes(
                      "row spread",
                      member === room.you && "own",
                      winner !== null && (winner === member ? "through" : "out"),
                    )}
                  >
                    <span class="player">{entrantName(tournament, member)}</span>
                    <b>{members.length > 1 ? points[side] : <Icon name="check" />}</b>
                  </li>
                ))}
              </ul>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

export function Podium({ session: { room }, tournament }: Props) {
  useEffect(() => playSound("fanfare"), []);
  const at = (place: number) => tournament.standings.filter((each) => each.place === place);
  return (
    <ol class="podium">
      {[1, 2, 3]
        .filter((place) => at(place).length > 0 && at(place).length <= MOST_ON_A_STEP)
        .map((place) => (
          <li key={place} data-place={place}>
            {place === 1 && <Icon name="crown" />}
            {at(place).map(({ member }) => (
              <p key={member}>
                <Portrait room={room} member={entrantOf(tournament, member)} />
                <strong class="player">{entrantName(tournament, member)}</strong>
              </p>
            ))}
            <b>{place === 1 ? t("優勝", "Winner") : t(`${place}位`, `No. ${place}`)}</b>
          </li>
        ))}
    </ol>
  );
}
