import { useState } from "preact/hooks";
import type { Table } from "../../api/types";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Dialog } from "../../ui/Dialog";
import { attempt } from "../../ui/Notices";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { entrantName, playersText } from "./lookup";

interface Props {
  session: RoomSession;
}

/** What comes after these tables. Everyone else is told what they are waiting for. */
export function HostControls({ session: { room, api, isHost } }: Props) {
  const { tournament } = room;
  const left = room.tables.filter(({ ending }) => !ending).length;
  const waiting =
    left > 0 &&
    t(
      `あと${left}テーブルがプレイ中`,
      `${left} ${left > 1 ? "tables are" : "table is"} still playing`,
    );
  if (!isHost) return <p>{waiting || t("ホストを待っています…", "Waiting for the host…")}</p>;
  if (tournament && !tournament.finished)
    return (
      <Button kind="primary" whyDisabled={waiting} onClick={() => attempt(api.nextRound())}>
        {waiting ||
          (tournament.needs_more_games
            ? t("先攻をかえて、もう1局", "Another game, with sides swapped")
            : t("次の回戦へ", "Start the next round"))}
      </Button>
    );
  return (
    <div class="row even">
      {!tournament && (
        <Button kind="primary" whyDisabled={waiting} onClick={() => attempt(api.openTables())}>
          {t("席がえして、もう一度", "Reseat and play again")}
        </Button>
      )}
      <Button whyDisabled={waiting} onClick={() => attempt(api.closeTables())}>
        {t("みんなでロビーへ", "Everyone to the lobby")}
      </Button>
    </div>
  );
}

/** For a tournament's game that will not end by itself. */
export function SettleGame({ session: { room, api, isHost }, table }: Props & { table: Table }) {
  const [isOpen, setOpen] = useState(false);
  if (!isHost || !room.tournament) return null;
  const settle = (member: number, result: "win" | "draw") => () => {
    attempt(api.decide(member, result));
    setOpen(false);
  };
  return (
    <>
      <Button kind="tool settle" icon="scales" onClick={() => setOpen(true)}>
        {t("判定", "Settle")}
      </Button>
      {isOpen && (
        <Dialog title={playersText(table)} onClose={() => setOpen(false)}>
          <p>
            {t(
              "終わらないゲームは、ホストが結果を決められます。",
              "The host may decide a game that will not end.",
            )}
          </p>
          {table.lineup.map((member) => (
            <ConfirmButton
              key={member.id}
              label={t(`${memberName(member)}の勝ち`, `${memberName(member)} wins`)}
              onConfirm={settle(member.id, "win")}
            />
          ))}
          <ConfirmButton
            label={t("引き分け", "A draw")}
            onConfirm={settle(table.members[0] ?? 0, "draw")}
          />
        </Dialog>
      )}
    </>
  );
}

export function DrawnTies({ session: { room, api, isHost } }: Props) {
  const { tournament } = room;
  if (!tournament || tournament.finished) return null;
  const drawn = tournament.ties[tournament.round - 1]?.filter((tie) => tie.is_drawn) ?? [];
  return drawn.map(({ members }) => {
    const [one, other] = members.map((member) => entrantName(tournament, member));
    return (
      <section key={members.join()} class="panel column drawn-tie">
        <p>
          {t(
            `${one}と${other}は同点！ もう1局あそぶか、じゃんけんなどで勝ち上がる人を決めよう。`,
            `${one} and ${other} are level! They play again, or the host names who goes through.`,
          )}
        </p>
        {isHost && (
          <div class="choices">
            {members.map((member) => (
              <ConfirmButton
                key={member}
                label={t(
                  `${entrantName(tournament, member)}が勝ち上がる`,
                  `${entrantName(tournament, member)} goes through`,
                )}
                onConfirm={() => attempt(api.decide(member, "win"))}
              />
            ))}
          </div>
        )}
      </section>
    );
  });
}

export function StopTournament({ session: { room, api, isHost } }: Props) {
  if (!isHost || !room.tournament || room.tournament.finished) return null;
  return (
    <ConfirmButton
      label={t("大会をここで終える", "End the tournament here")}
      consequence={t(
        "いまの順位で終わります。プレイ中のゲームは数えません。",
        "It ends with the standings as they are. Games in play count for nothing.",
      )}
      onConfirm={() => attempt(api.stopTournament())}
    />
  );
}
