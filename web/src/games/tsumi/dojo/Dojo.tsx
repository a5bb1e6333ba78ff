import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { useLoad } from "../../../ui/loading";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { SourceLabel } from "../../../ui/SourceLabel";
import { useName } from "../../../ui/useName";
import { profile } from "../profile";
import { getBuiltInGuide } from "../puzzles/api";
import { PuzzleLinks } from "../puzzles/PuzzleLinks";
import type { TsumiGuide } from "../types";
import { challenge } from "./challenge";
import { DeckChooser, readyDeckName } from "./DeckChooser";
import { Face } from "./Face";
import { PictureBook } from "./PictureBook";
import { gradeName, hasBeaten, height, nextOpponent, recordText } from "./progress";
import { challengeText } from "./QuickStart";
import { RANKS, type Rank } from "./ranks";

export function Dojo() {
  const guide = useLoad(getBuiltInGuide);
  const name = useName("");
  if (!guide || guide instanceof Error) return <PlaceholderPage error={guide} />;
  const next = nextOpponent();
  const play = (rank: Rank) => challenge(rank, name.take());
  return (
    <Page game={profile} kind="dojo">
      <main class="column">
        <div class="row spread">
          <h1>{t("つみつみ道場", "The dojo")}</h1>
          <p>
            <b class="grade">{gradeName(height())}</b> <span class="small">{recordText()}</span>
          </p>
        </div>
        <section class="panel next-opponent">
          <Face rank={next} />
          <p class="rank-line">{localize(next.says.greeting)}</p>
          <Button kind="primary" onClick={() => play(next)}>
            {challengeText(next)}
          </Button>
        </section>
        <DeckChooser guide={guide} />
        <PuzzleLinks />
        <Ladder guide={guide} next={next} onPlay={play} />
        <PictureBook guide={guide} />
        <p class="small">
          <SourceLabel of="stand-in" />{" "}
          {t(
            "道場の妖怪と駒は、わたしたちが作ったものです。成績はこのブラウザに保存され、「自分のカードとデッキ」のバックアップにも入ります。",
            "The dojo's yokai and tiles are our own. Your progress is kept in this browser, and is in the backup under “Your own cards and decks”.",
          )}
        </p>
      </main>
    </Page>
  );
}

function Ladder(props: { guide: TsumiGuide; next: Rank; onPlay(rank: Rank): void }) {
  const { guide, next, onPlay } = props;
  return (
    <section class="column">
      <h2>{t("番付（だれとでも対局できます）", "The ladder (play anyone)")}</h2>
      <div class="ladder">
        {RANKS.map((rank, at) => {
          const deck = guide.decks.find(({ id }) => id === rank.deck);
          return (
            <Button
              key={rank.bot}
              kind={classes(rank === next && "next", hasBeaten(rank) && "beaten")}
              onClick={() => onPlay(rank)}
            >
              <Face rank={rank} />
              <span>
                <strong>{localize(rank.name)}</strong>
                <small>
                  {deck && readyDeckName(deck)} · {recordText(rank)}
                </small>
              </span>
              {hasBeaten(rank) && <Icon name="check" />}
              <b class="grade">{gradeName(at + 1)}</b>
            </Button>
          );
        })}
      </div>
    </section>
  );
}
