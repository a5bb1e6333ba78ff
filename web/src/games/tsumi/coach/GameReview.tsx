import { useVisitState } from "../../../app/storage";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { useLoad } from "../../../ui/loading";
import { Page } from "../../../ui/Page";
import { useScrollReset } from "../../../ui/useScrollReset";
import type { ReviewProps } from "../../gameUi";
import { getReview } from "../api";
import { profile } from "../profile";
import type { Review, Tsumi } from "../types";
import { Findings } from "./Findings";
import { MistakePage } from "./MistakePage";
import "./review.css";

const reviews = new WeakMap<Blob, Review>();

async function reviewOf(record: Blob): Promise<Review> {
  const review = reviews.get(record) ?? (await getReview(record));
  reviews.set(record, review);
  return review;
}

/** The coach's analysis of a finished game, from one side. */
export function GameReview(props: ReviewProps<Tsumi>) {
  const { record, sessionAt, close } = props;
  const review = useLoad(() => reviewOf(record));
  const [seat, setSeat] = useVisitState("review seat", props.seat);
  const [frame, open] = useVisitState<number | null>("mistake", null);
  useScrollReset(frame);
  const found = review instanceof Error ? null : review;
  const mistakes = (found?.mistakes ?? [])
    .filter((each) => each.seat === seat)
    .sort((a, b) => a.frame - b.frame);
  const at = mistakes.findIndex((each) => each.frame === frame);
  const [opened, next] = [mistakes[at], mistakes[at + 1]];
  if (opened)
    return (
      <MistakePage
        key={opened.frame}
        record={record}
        session={sessionAt(opened.frame)}
        mistake={opened}
        onNext={next && (() => open(next.frame))}
        onBack={() => open(null)}
      />
    );

  const names = [0, 1].map((each) => seatName(sessionAt(0), each));
  return (
    <Page game={profile}>
      <main class="review column">
        <div class="row spread">
          <h1>{t("ふりかえり", "Review")}</h1>
          <Button kind="quiet" icon="play" onClick={close}>
            {t("リプレイ", "Replay")}
          </Button>
        </div>
        <Select value={seat} choices={[...names.entries()]} onChange={setSeat}>
          {t("視点", "See as")}
        </Select>
        {!review && <p role="status">{t("コーチが考えています…", "The coach is thinking…")}</p>}
        {review instanceof Error && <p role="alert">{review.message}</p>}
        {found && <Findings {...{ ...props, review: found, seat, names, mistakes, open }} />}
      </main>
    </Page>
  );
}
