import { useState } from "preact/hooks";
import type { NewTournament } from "../../api/types";
import { useVisitState } from "../../app/storage";
import { count } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Select } from "../../ui/fields";
import { attempt } from "../../ui/Notices";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { botLevel, LEVELS } from "./botLevels";
import { hostOnly } from "./options";

interface Props {
  session: RoomSession;
}

/** The ways to play with more people than seats. */
export function Crowd({ session }: Props) {
  const { room, api, isHost } = session;
  const [dialog, open] = useState<"players" | "tournament" | null>(null);
  const isCrowded = room.waiting.length > 0;
  const fillsTwoTables = room.players.length + room.waiting.length >= 2 * room.fewest_seats;
  const close = () => open(null);
  return (
    <>
      {isHost && (isCrowded || room.most_seats === 2) && (
        <div class="choices crowd">
          {isCrowded && (
            <Button kind="pick" onClick={() => open("players")}>
              {t("あそぶ人をえらぶ", "Pick who plays")}
            </Button>
          )}
          {isCrowded && fillsTwoTables && (
            <Button kind="split" onClick={() => attempt(api.openTables())}>
              {t("テーブルを分けてはじめる", "Play at several tables")}
            </Button>
          )}
          {room.most_seats === 2 && (
            <Button kind="wide" icon="trophy" onClick={() => open("tournament")}>
              {t("大会をひらく", "Hold a tournament")}
            </Button>
          )}
        </div>
      )}
      {isCrowded && (
        <Checkbox
          on={room.winner_stays}
          whyDisabled={hostOnly(session)}
          onChange={(stays) => attempt(api.letWinnerStay(stays))}
        >
          {t("勝った人が残る（負けたら交代）", "The winner stays on")}
        </Checkbox>
      )}
      {dialog === "players" && <PickPlayers session={session} onClose={close} />}
      {dialog === "tournament" && <HoldTournament session={session} onClose={close} />}
    </>
  );
}

function PickPlayers({ session: { room, api }, onClose }: Props & { onClose(): void }) {
  const [picked, pick] = useState<number[]>([]);
  // One more than fits takes the place of the first to have been picked.
  const toggle = (id: number) =>
    pick(
      (picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]).slice(
        -room.most_seats,
      ),
    );
  const missing = room.fewest_seats - picked.length;
  const why = missing > 0 && t(`あと${missing}人`, `Pick ${missing} more`);
  const seat = async () => (await attempt(api.choosePlayers(picked))) && onClose();
  return (
    <Dialog title={t("あそぶ人をえらぶ", "Pick who plays")} onClose={onClose}>
      <div class="choices">
        {room.members
          .filter(({ id }) => room.players.includes(id) || room.waiting.includes(id))
          .map((member) => (
            <Button
              key={member.id}
              kind="choice"
              pressed={picked.includes(member.id)}
              onClick={() => toggle(member.id)}
            >
              {memberName(member)}
            </Button>
          ))}
      </div>
      <Button kind="primary" whyDisabled={why} onClick={seat}>
        {why || t("この人たちであそぶ", "Seat them")}
      </Button>
    </Dialog>
  );
}

function HoldTournament({ session: { room, api }, onClose }: Props & { onClose(): void }) {
  const [plan, setPlan] = useVisitState<NewTournament>("tournament", { format: "swiss" });
  const entrants = room.players.length + room.waiting.length;
  const why =
    entrants < 3 &&
    t(`あと${3 - entrants}人（ボットでもOK）`, `${3 - entrants} more needed (bots count)`);
  const formats: [NewTournament["format"], string, string][] = [
    [
      "swiss",
      t("スイス式", "Swiss"),
      t("負けても、全員が最後まであそびます。", "Everyone plays every round, win or lose."),
    ],
    [
      "knockout",
      t("勝ち抜き", "Knockout"),
      t("勝った人だけが、次へ進みます。", "Only the winners go on."),
    ],
  ];
  const roundCounts = [2, 3, 4, 5, 6, 7].filter((rounds) => rounds < entrants + (entrants % 2));
  return (
    <Dialog title={t(`大会（${entrants}人）`, `A tournament of ${entrants}`)} onClose={onClose}>
      <div class="choices formats">
        {formats.map(([format, name]) => (
          <Button
            key={format}
            kind="choice"
            pressed={format === plan.format}
            onClick={() => setPlan({ format })}
          >
            {name}
          </Button>
        ))}
      </div>
      <p class="small">{formats.find(([format]) => format === plan.format)?.[2]}</p>
      {plan.format === "swiss" ? (
        <Select
          value={plan.rounds ?? null}
          choices={[
            [null, t("おまかせ", "Automatic")],
            ...roundCounts.map((n): [number, string] => [n, count(n, "回戦", "round")]),
          ]}
          onChange={(rounds) => setPlan({ ...plan, rounds })}
        >
          {t("回戦の数", "Rounds")}
        </Select>
      ) : (
        <Checkbox
          on={plan.games === 2}
          onChange={(two) => setPlan({ ...plan, games: two ? 2 : 1 })}
        >
          {t("先攻をかえて、2局ずつ", "Two games a tie, with sides swapped")}
        </Checkbox>
      )}
      <div class="choices thirds">
        {LEVELS.map((bot) => (
          <Button
            key={bot}
            kind="stacked"
            icon="bot"
            onClick={() => attempt(api.addBot(bot, true))}
          >
            {t(`＋ ${botLevel(bot)}`, `+ ${botLevel(bot)} bot`)}
          </Button>
        ))}
      </div>
      <Button kind="primary" whyDisabled={why} onClick={() => attempt(api.startTournament(plan))}>
        {why || t("大会をはじめる", "Start the tournament")}
      </Button>
    </Dialog>
  );
}
