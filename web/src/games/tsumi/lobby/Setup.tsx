import { duration, listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import {
  BooleanOption,
  hostOnly,
  NumberOption,
  OptionGroup,
  setOptions,
} from "../../../room/lobby/options";
import { memberName } from "../../../room/names";
import { Collapsible } from "../../../ui/Collapsible";
import { Select } from "../../../ui/fields";
import { SourceLabel } from "../../../ui/SourceLabel";
import { tally } from "../../../ui/tally";
import { useChoice } from "../../../ui/useChoice";
import type { SetupProps } from "../../gameUi";
import { TileText } from "../tiles/TileText";
import type { Tsumi, TsumiRoomSession } from "../types";
import { DeckSelect } from "./DeckSelect";

export function Setup({ session, sessions }: SetupProps<Tsumi>) {
  const { clock_seconds, handicaps } = session.room.options;
  const terms = listOf([
    ...(clock_seconds ? [duration(clock_seconds)] : []),
    ...(handicaps.some(Boolean) ? [t("ハンデあり", "handicap")] : []),
  ]);
  return (
    <div>
      {sessions.flatMap((each) =>
        each.room.decks.map((choice) => (
          <DeckSelect
            key={choice.member}
            session={each}
            choice={choice}
            owner={
              choice.member === each.room.you && sessions.length === 1
                ? null
                : nameAt(each, choice.member)
            }
          />
        )),
      )}
      <small>
        {t(
          "ゲームが終わると、途中でやめたときも、記録から両方のデッキが見えます。",
          "Once a game ends, even if it is stopped, its record shows both decks.",
        )}
      </small>
      <OptionGroup
        session={session}
        title={
          t("持ち時間とハンデ", "Clock and handicap") + (terms && t(`（${terms}）`, ` (${terms})`))
        }
      >
        <NumberOption
          session={session}
          name="clock_seconds"
          choices={[0, 180, 300, 600, 900]}
          shown={duration}
        >
          {t("ひとりの持ち時間", "Time for each player")} <SourceLabel of="ruling" />
        </NumberOption>
        <Handicaps session={session} />
      </OptionGroup>
      <Collapsible title={t("構築済みデッキの駒", "The tiles of the ready decks")}>
        {session.guide.decks.map((deck) => (
          <Collapsible key={deck.id} title={t(deck.name, deck.name_en || deck.name)}>
            {tally(deck.tiles).map(([id, copies]) => (
              <TileText key={id} guide={session.guide} id={id} copies={copies} />
            ))}
          </Collapsible>
        ))}
      </Collapsible>
      <OptionGroup session={session} title={t("ハウスルール", "House rules")}>
        <NumberOption session={session} name="critical_damage" choices={[1, 2]} shown={String}>
          {t("クリティカルのダメージ", "A critical's damage")} <SourceLabel of="ruling" />
        </NumberOption>
        <NumberOption
          session={session}
          name="turn_limit"
          choices={[30, 60, 100, 200]}
          shown={String}
        >
          {t("引き分けまでのターン数", "Turns until a draw")} <SourceLabel of="ruling" />
        </NumberOption>
        <BooleanOption session={session} name="late_deploy">
          {t("行動したあとも出陣できる", "Deploy even after acting")}
        </BooleanOption>
        <BooleanOption session={session} name="open_lists">
          {t("おたがいのデッキを公開する", "Show both deck lists")}
        </BooleanOption>
      </OptionGroup>
    </div>
  );
}

function nameAt({ room }: TsumiRoomSession, member: number | undefined): string {
  const found = room.members.find(({ id }) => id === member);
  return found ? memberName(found) : t("あとから来る人", "Whoever joins");
}

function Handicaps({ session }: { session: TsumiRoomSession }) {
  const [handicaps, choose] = useChoice(session.room.options.handicaps, (handicaps) =>
    setOptions(session, { handicaps }),
  );
  const among: [number, string][] = [
    [0, t("3枚", "3")],
    [1, t("2枚（ハンデ）", "2 (handicap)")],
    [2, t("1枚（ハンデ）", "1 (handicap)")],
  ];
  return handicaps.map((handicap, place) => {
    const name = nameAt(session, session.room.players[place]);
    const set = (value: number) =>
      choose(place === 0 ? [value, handicaps[1]] : [handicaps[0], value]);
    return (
      <Select
        key={place}
        value={handicap}
        choices={among}
        whyDisabled={hostOnly(session)}
        onChange={set}
      >
        {t(`${name}の王将駒`, `King tiles: ${name}`)} <SourceLabel of="ruling" />
      </Select>
    );
  });
}
