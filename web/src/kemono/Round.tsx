import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Countdown } from "../shell/Countdown";
import { count, say, wordIn } from "../shell/language";
import { recall, remember } from "../shell/memory";
import { Button, useFreshScroll } from "../shell/parts";
import { seatName, type Table, tally } from "../shell/table";
import { Actions } from "./Actions";
import { Card } from "./Card";
import { Reveal } from "./Reveal";
import { Skills } from "./Skills";
import { Latest, Story } from "./Story";
import {
  cardName,
  goals,
  markerName,
  phases,
  positions,
  roleName,
  skillName,
  teams,
  viewOf,
} from "./words";

export function Round({ table, outcome }: { table: Table; outcome: ComponentChild }) {
  const view = viewOf(table);
  const [hiding, setHiding] = useState(recall<boolean>("hide-hand") ?? false);
  const hidden = hiding && view.seat !== null && !view.reveal;
  const toggle = () => {
    remember("hide-hand", !hiding);
    setHiding(!hiding);
  };
  useFreshScroll(view.reveal === null);
  return (
    <main class="column round">
      <div class="status row spread">
        <h1>
          {view.ask ? say("カードを選ぶ残り時間", "Time left to pick") : say(...phases[view.phase])}
        </h1>
        <Countdown table={table} />
      </div>
      {view.reveal ? (
        <Reveal table={table} reveal={view.reveal} />
      ) : (
        <>
          <Hand table={table} hidden={hidden} onToggle={toggle} />
          <Players table={table} />
          <Skills table={table} />
        </>
      )}
      {!hidden && <Story table={table} />}
      <details>
        <summary>{say("使っている役職カード", "The deck in use")}</summary>
        <ul>
          {tally(view.deck).map(([card, copies]) => (
            <li key={card}>
              {cardName(table, card)} × {copies}
            </li>
          ))}
        </ul>
      </details>
      <div class="dock column">
        {outcome || (
          <>
            {!hidden && <Latest table={table} />}
            <Actions table={table} />
          </>
        )}
      </div>
    </main>
  );
}

function Hand({ table, hidden, onToggle }: { table: Table; hidden: boolean; onToggle(): void }) {
  const { hand, identity, seat } = viewOf(table);
  if (seat === null) return <p class="panel">{say("観戦しています", "You are watching")}</p>;
  return (
    <section class="panel hand" aria-label={say("あなたの手札", "Your hand")}>
      <div class="row">
        {hand.map((card, at) => (
          <Card key={at} table={table} id={hidden ? null : card} />
        ))}
        <Button kind="quiet small" onClick={onToggle}>
          {hidden ? say("見る", "Show") : say("かくす", "Hide")}
        </Button>
      </div>
      {identity && !hidden && (
        <p>
          <strong class="identity">{roleName(identity.role, identity.sign)}</strong>{" "}
          {identity.team !== "cow" && <span class="tag">{say(...teams[identity.team])}</span>}
          <br />
          <span class="small">{say(...goals[identity.role])}</span>
        </p>
      )}
    </section>
  );
}

function Players({ table }: { table: Table }) {
  const view = viewOf(table);
  const agreed =
    view.phase === "ready" ? say("準備OK", "ready") : say("次へ進みたい", "would move on");
  const centre = view.centre.map((position) => wordIn(positions, position)).join(say("・", ", "));
  return (
    <ul class="players">
      {view.players.map((player, seat) => (
        <li key={seat} class="row wrap">
          <strong>{seatName(table, seat)}</strong>
          {seat === view.seat && <span class="tag">{say("あなた", "you")}</span>}
          <span class="small">
            {say("手札", "")}
            {count(player.cards, "枚", "card")} · {say("スキルあと", "")}
            {count(player.uses_left, "回", "use")}
            {say("", " left")}
          </span>
          {view.skills
            .filter((skill) => skill.taken_by === seat)
            .map((skill) => (
              <span key={skill.id} class="tag">
                {skillName(table, skill.id)}
              </span>
            ))}
          {player.markers.map((marker, at) => (
            <span key={at} class="marker">
              {markerName(marker)}
            </span>
          ))}
          {player.shielded && <span class="marker">{say("守り", "shield")}</span>}
          {player.weight !== 1 && <span class="marker">{count(player.weight, "票", "vote")}</span>}
          {player.agreed && <span class="done">✓ {agreed}</span>}
          {player.voted && <span class="done">✓ {say("投票済み", "voted")}</span>}
        </li>
      ))}
      <li class="small">
        {say("中央：", "Centre: ")}
        {centre || "―"}
        {say("　捨て札：", " · Discards: ")}
        {count(view.discards, "枚", "card")}
      </li>
    </ul>
  );
}
