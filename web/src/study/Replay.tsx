import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { games } from "../games";
import { addressOf, goTo, here } from "../shell/address";
import { call, Refused, roomPath } from "../shell/api";
import { download, shareLink } from "../shell/device";
import { Choice } from "../shell/fields";
import { headline } from "../shell/headline";
import { say } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { attempt } from "../shell/Notices";
import { Blank, Page } from "../shell/Page";
import { Button, Sheet } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import type { Replay, RoomCard } from "../wire";
import { tableAt } from "./stage";
import "./study.css";

const PLAY_MS = 1100;

async function framesOf(record: Blob, seat: number | null): Promise<Replay> {
  const page = (start: number) =>
    call<Replay>("POST", `/replays?start=${start}${seat === null ? "" : `&seat=${seat}`}`, record);
  let replay = await page(0);
  while (replay.more) {
    const next = await page(replay.frames.length);
    replay = { ...next, frames: [...replay.frames, ...next.frames] };
  }
  return replay;
}

interface Opened {
  record: File;
  replay: Replay;
  link?: string;
}

export function ReplayOfMatch({ room, match }: { room: string; match: string }) {
  async function open(): Promise<Opened> {
    const card = await call<RoomCard>("GET", roomPath(room));
    const data = await call("GET", `${roomPath(room)}/matches/${Number(match) || 0}`);
    const name = `${card.game}-${card.room}-${match}.json`;
    const record = new File([JSON.stringify(data)], name, { type: "application/json" });
    return {
      record,
      replay: await framesOf(record, null),
      link: addressOf(here(), card.link ?? undefined),
    };
  }
  const opened = useLoaded(open);
  return opened && "record" in opened ? <Viewer opened={opened} /> : <Blank error={opened} />;
}

export function ReplayOfFile() {
  const [opened, setOpened] = useState<Opened | Error | null>(null);
  if (opened && "record" in opened) return <Viewer opened={opened} />;
  const open = (record?: File) =>
    record && framesOf(record, null).then((replay) => setOpened({ record, replay }), setOpened);
  return (
    <Page>
      <main class="column">
        <h1>{say("保存した記録を開く", "Open a saved record")}</h1>
        <label class="field">
          <span>
            {say(
              "リプレイの画面で保存したファイルを選んでください。",
              "Choose a file that was saved from a replay.",
            )}
          </span>
          <input
            type="file"
            accept=".json,application/json"
            onChange={(event) => open(event.currentTarget.files?.[0])}
          />
        </label>
        {opened && (
          <p class="panel danger" role="alert">
            {say(
              "このファイルは記録として読めませんでした。",
              "This file could not be read as a record: ",
            )}
            <span lang="en">
              {(opened instanceof Refused && opened.explanation) || opened.message}
            </span>
          </p>
        )}
      </main>
    </Page>
  );
}

function Viewer({ opened }: { opened: Opened }) {
  const { record, link } = opened;
  const [replay, setReplay] = useState(opened.replay);
  const linked = Math.trunc(Number(location.hash.slice(1))) || 0;
  const [at, goToFrame] = useState(Math.max(0, Math.min(linked, replay.frames.length - 1)));
  const [reviewing, setReviewing] = useState(false);
  const screens = games.get(replay.game);
  if (!screens) return <Blank />;
  const table = tableAt(replay, at);
  const { room } = here();
  const seeAs = async (seat: number | null) =>
    setReplay((await attempt(framesOf(record, seat))) ?? replay);
  const seats = table.room.lineup.map(({ id }): [number, string] => [id, seatName(table, id)]);
  return (
    <Page screens={screens} kind="playing replaying">
      <div class="row viewing">
        {room && (
          <Button
            kind="quiet"
            icon="previous"
            label={say("部屋に戻る", "Back to the room")}
            onClick={() => goTo({ room })}
          />
        )}
        <Choice
          value={table.room.seat}
          among={[[null, say("すべて公開", "Everything")], ...seats]}
          onChange={seeAs}
        >
          {say("視点", "See as")}
        </Choice>
        {screens.Review && (
          <Button kind="tool" icon="graph" onClick={() => setReviewing(true)}>
            {say("分析", "Review")}
          </Button>
        )}
        {link && (
          <Button
            kind="tool"
            icon="share"
            onClick={() => shareLink(at > 0 ? `${link}#${at}` : link)}
          >
            {say("リンク", "Link")}
          </Button>
        )}
        <Button kind="tool" icon="download" onClick={() => download(record, record.name)}>
          {say("保存", "Save")}
        </Button>
      </div>
      <screens.Match
        table={table}
        shared={[]}
        footer={
          <Transport table={table} at={at} last={replay.frames.length - 1} onMove={goToFrame} />
        }
      />
      {reviewing && screens.Review && (
        <Sheet title={say("分析", "Review")} onClose={() => setReviewing(false)}>
          <screens.Review
            record={record}
            at={at}
            tableAt={(frame) => tableAt(replay, frame)}
            goTo={goToFrame}
            close={() => setReviewing(false)}
          />
        </Sheet>
      )}
    </Page>
  );
}

function Transport(props: { table: Table; at: number; last: number; onMove(at: number): void }) {
  const { table, at, last, onMove } = props;
  const [playing, setPlaying] = useState(false);
  const move = (to: number) => {
    setPlaying(false);
    onMove(Math.max(0, Math.min(last, to)));
  };
  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const next = setTimeout(() => onMove(at + 1), PLAY_MS);
    return () => clearTimeout(next);
  }, [playing, at]);
  useLayoutEffect(() => {
    const step = ({ key, target }: KeyboardEvent) => {
      const isTaken = target instanceof Element && target.closest("input, select, dialog, .board");
      if (!isTaken && (key === "ArrowLeft" || key === "ArrowRight"))
        move(at + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });
  const atStart = at === 0 && say("ここが最初です", "This is the start");
  const atEnd = at === last && say("ここが最後です", "This is the end");
  return (
    <div class="transport">
      {table.room.result && <h2>{headline(table, null)}</h2>}
      <Button
        icon="previous"
        label={say("1つ戻る", "Back")}
        why={atStart}
        onClick={() => move(at - 1)}
      />
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? say("止める", "Pause") : say("再生", "Play")}
        why={atEnd}
        onClick={() => setPlaying(!playing)}
      />
      <Button
        kind="primary"
        icon="next"
        label={say("1つ進む", "Forward")}
        why={atEnd}
        onClick={() => move(at + 1)}
      />
      <input
        type="range"
        aria-label={say("場面", "Step")}
        max={last}
        value={at}
        onInput={(event) => move(Number(event.currentTarget.value))}
      />
      <span class="small">
        {at}/{last}
      </span>
    </div>
  );
}
