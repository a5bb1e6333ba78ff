import type { ComponentChild } from "preact";
import type { Replay } from "../../../api/types";
import { localize, t } from "../../../i18n/language";
import { sessionAt } from "../../../room/replay/staticSession";
import type { RulePage } from "../../gameUi";
import { Miniature } from "../match/Miniature";
import { gaitRules } from "../text/tiles";
import { DieFace, FACES } from "../tiles/DieFace";
import { Arrows } from "../tiles/Movement";
import type { TsumiGuide, TsumiSession } from "../types";
import "./pages.css";

/** The lesson's board just before one of its steps, with that step lit. */
function boardBefore(
  lesson: Replay,
  verb: string,
  which: "first" | "last" = "first",
): ComponentChild {
  const frames = lesson.frames.flatMap(({ cue }, at) => (cue?.step?.startsWith(verb) ? [at] : []));
  const at = frames.at(which === "first" ? 0 : -1) ?? 0;
  const step = lesson.frames[at]?.cue?.step ?? "";
  const shown = sessionAt(lesson, at) as TsumiSession;
  const [, subject = ""] = step.split(" ");
  const selection = ["deploy", "promote"].includes(verb)
    ? { tile: subject, side: 0 }
    : { square: subject };
  const session = { ...shown, room: { ...shown.room, legal: [step], events: [] } };
  return (
    <div key={at} class="miniature">
      <Miniature session={session} selection={selection} />
    </div>
  );
}

function Gaits({ guide }: { guide: TsumiGuide }) {
  const tiles = new Map(guide.tiles.map((tile) => [tile.move, tile]));
  return (
    <ul class="column gaits">
      {[...tiles].map(
        ([gait, tile]) =>
          gait && (
            <li key={gait} class="row">
              <Arrows tile={tile} /> {localize(gaitRules[gait])}
            </li>
          ),
      )}
    </ul>
  );
}

export const rulePages = (lesson: Replay): RulePage[] => [
  {
    title: t("王将をたおせば勝ち", "Topple the king to win"),
    drawing: boardBefore(lesson, "attack", "last"),
    text: t(
      "王将に攻撃が当たると、駒が1枚めくれます。3枚めくれば勝ち！ 妖怪を6体たおしても勝ちです。",
      "Each hit on the king turns over one of its tiles. Turn all three, and you win! So does knocking out six yokai.",
    ),
  },
  {
    title: t("駒を積んで、妖怪を出そう", "Stack tiles into a yokai"),
    drawing: boardBefore(lesson, "deploy"),
    text: t(
      "はじめに駒を2枚引きます。レベルと同じ高さに積んで、丸いマスに出そう。その高さがHPです。",
      "Each turn begins with two new tiles. Stack as many as a yokai's level, on a ringed square. Its height is its HP.",
    ),
  },
  {
    title: t("動かそう", "Move"),
    drawing: [
      boardBefore(lesson, "move"),
      <Gaits key="gaits" guide={lesson.guide as TsumiGuide} />,
    ],
    text: t(
      "どの妖怪も、1ターンに1回動いて、1回攻撃します。駒の数字は、進めるマスの数です。",
      "Each yokai may move once and attack once a turn. The number on its tile is how many squares it goes.",
    ),
  },
  {
    title: t("サイコロで攻撃", "Attack with the die"),
    drawing: [
      boardBefore(lesson, "attack"),
      <div key="faces" class="six-faces">
        {FACES.map((face) => (
          <DieFace key={face} face={face} />
        ))}
      </div>,
    ],
    text: t(
      "となりの敵をねらおう。レベルと出た目を足して、敵のレベルにとどけば当たり。★はいつも当たり、Zzはいつもはずれ。",
      "Attack an enemy beside you. You hit if your level plus the die reaches theirs. ★ always hits, and Zz never does.",
    ),
  },
  {
    title: t("重ねて、もっと強く", "Promote, and grow stronger"),
    drawing: boardBefore(lesson, "promote"),
    text: t(
      "決まった妖怪に重ねて成れる駒もあります。ひとつひとつの力は、駒をタップすると読めます。",
      "Some tiles promote a certain yokai, just by going on top. Tap any tile to read what it can do.",
    ),
  },
];
