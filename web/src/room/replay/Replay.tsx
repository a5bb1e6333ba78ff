import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { getFrames } from "../../api/replays";
import { roomApi } from "../../api/rooms";
import type { Replay } from "../../api/types";
import { currentRoute, navigate, urlOf } from "../../app/route";
import { useVisitState } from "../../app/storage";
import { games } from "../../games/catalog";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { useLoad } from "../../ui/loading";
import { attempt } from "../../ui/Notices";
import { Page, PlaceholderPage } from "../../ui/Page";
import { download, shareLink } from "../../ui/share";
import { seatName } from "../names";
import { keepRecord, keptRecord } from "./keptRecord";
import { ReplayControls } from "./ReplayControls";
import { sessionAt } from "./staticSession";
import "./replay.css";

async function loadReplay(record: Blob, seat: number | null): Promise<Replay> {
  let replay: Replay = await getFrames(record, seat, 0);
  while (replay.more) {
    const next = await getFrames(record, seat, replay.frames.length);
    replay = { ...next, frames: [...replay.frames, ...next.frames] };
  }
  return replay;
}

interface OpenedRecord {
  record: File;
  replay: Replay;
  link?: string;
}

export function ReplayOfMatch({ room, match }: { room: string; match: string }) {
  async function open(): Promise<OpenedRecord> {
    const info = await roomApi(room).info();
    const data = await roomApi(room).record(Number(match) || 0);
    const name = `${info.game}-${info.room}-${match}.json`;
    const record = new File([JSON.stringify(data)], name, { type: "application/json" });
    return {
      record,
      replay: await loadReplay(record, null),
      link: host.isThisDevice ? undefined : urlOf({ room, replay: match }, info.link ?? undefined),
    };
  }
  const opened = useLoad(open);
  return opened && "record" in opened ? (
    <ReplayViewer opened={opened} />
  ) : (
    <PlaceholderPage error={opened} />
  );
}

export function ReplayOfFile() {
  const [opened, setOpened] = useState<OpenedRecord | Error | null>(null);
  const open = (record: File) =>
    loadReplay(record, null).then((replay) => setOpened({ record, replay }), setOpened);
  useEffect(() => {
    const kept = keptRecord();
    if (kept) open(kept);
  }, []);
  if (opened && "record" in opened) return <ReplayViewer opened={opened} />;
  const choose = (record?: File) => record && keepRecord(record).then(() => open(record));
  return (
    <Page>
      <main class="column">
        <h1>{t("保存した記録を開く", "Open a saved record")}</h1>
        <label class="field">
          <span>
            {t(
              "リプレイの画面で保存したファイルを選んでください。",
              "Choose a file that was saved from a replay.",
            )}
          </span>
          <input
            type="file"
            accept=".json,application/json"
            onChange={(event) => choose(event.currentTarget.files?.[0])}
          />
        </label>
        {opened && (
          <p class="panel danger" role="alert">
            {t("記録として読めませんでした：", "This file could not be read as a record: ")}
            {opened.message}
          </p>
        )}
      </main>
    </Page>
  );
}

function ReplayViewer({ opened }: { opened: OpenedRecord }) {
  const { record, link } = opened;
  const [replay, setReplay] = useState(opened.replay);
  const linked = Math.trunc(Number(location.hash.slice(1))) || 0;
  const [frame, setFrame] = useVisitState("frame", linked);
  const at = Math.max(0, Math.min(frame, replay.frames.length - 1));
  const [keptSeat, keepSeat] = useVisitState<number | null>("seat", null);
  async function seeAs(seat: number | null) {
    const seen = await attempt(loadReplay(record, seat));
    if (seen) keepSeat(seat);
    setReplay(seen ?? replay);
    setRestored(true);
  }
  // Someone who watches as one player must not glimpse everything after a reload.
  const [isRestored, setRestored] = useState(keptSeat === null);
  useEffect(() => {
    if (!isRestored) seeAs(keptSeat);
  }, []);
  const [reviewing, setReviewing] = useVisitState("reviewing", "review" in currentRoute());
  const game = games.get(replay.game);
  if (!game || !isRestored) return <PlaceholderPage />;
  const session = sessionAt(replay, at);
  const { room, side } = currentRoute();
  const person = session.room.lineup.find(({ bot }) => !bot);
  const own = (session.room.lineup.find(({ id }) => String(id) === side) ?? person)?.id ?? 0;
  if (reviewing && game.Review) {
    return (
      <game.Review
        record={record}
        seat={keptSeat ?? own}
        at={at}
        sessionAt={(frame) => sessionAt(replay, frame)}
        goTo={setFrame}
        close={() => setReviewing(false)}
      />
    );
  }
  const seats = session.room.lineup.map(({ id }): [number, string] => [id, seatName(session, id)]);
  return (
    <Page game={game} kind="playing replaying">
      <div class="row viewing">
        {room && (
          <Button
            kind="quiet"
            icon="previous"
            label={t("部屋に戻る", "Back to the room")}
            onClick={() => navigate({ room })}
          />
        )}
        <Select
          value={session.room.seat}
          choices={[[null, t("すべて公開", "Everything")], ...seats]}
          onChange={seeAs}
        >
          {t("視点", "See as")}
        </Select>
        {game.Review && (
          <Button kind="tool" icon="graph" onClick={() => setReviewing(true)}>
            {t("ふりかえり", "Review")}
          </Button>
        )}
        {link && (
          <Button
            kind="tool"
            icon="share"
            onClick={() => shareLink(at > 0 ? `${link}#${at}` : link)}
          >
            {t("リンク", "Link")}
          </Button>
        )}
        <Button kind="tool" icon="download" onClick={() => download(record, record.name)}>
          {t("保存", "Save")}
        </Button>
      </div>
      <game.Match
        session={{ ...session, nearSeat: own }}
        localSessions={[]}
        footer={
          <ReplayControls
            session={session}
            at={at}
            last={replay.frames.length - 1}
            onMove={setFrame}
          />
        }
      />
    </Page>
  );
}
