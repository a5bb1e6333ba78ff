import { useState } from "preact/hooks";
import { openRoom } from "../room/Door";
import { tickets } from "../room/tickets";
import { addressOf, goTo, here } from "../shell/address";
import { call, roomPath } from "../shell/api";
import { shareLink } from "../shell/device";
import { Field, Form, useName } from "../shell/fields";
import { read, say } from "../shell/language";
import { attempt, notify } from "../shell/Notices";
import { Page } from "../shell/Page";
import { Button, Confirmed, Fold } from "../shell/parts";
import type { GameScreens } from "../shell/table";
import { stillTable } from "../study/stage";
import type { SetPage } from "../wire";
import type { Bench, Kind } from "./bench";
import { addCard } from "./CardPage";
import { Download, FilePicker, Heading, Refusal, SET_FILES, visit } from "./parts";
import { makeSet } from "./Sets";
import { askOfSet, forgetSet, setName, setPath, tokenOf } from "./shelf";

interface Props {
  page: SetPage;
  screens: GameScreens;
  bench: Bench;
  reload(): void;
}

export function OneSet(props: Props) {
  const { page, screens, bench, reload } = props;
  const [search, setSearch] = useState("");
  const cards = bench.kinds.flatMap((kind) => kind.cardsIn(page));
  const copyName = page.name && say(`${page.name}のコピー`, `Copy of ${page.name}`).slice(0, 80);
  return (
    <Page screens={screens} kind="workshop">
      <main class="column">
        <Heading back={{ sets: "" }}>{setName(page)}</Heading>
        <Problems {...props} />
        <div class="choices">
          <Playing {...props} />
          <Button onClick={() => visit({ set: page.set, print: "" })}>
            {say("印刷する", "Print")}
          </Button>
          <Form kind="column" onSubmit={() => makeSet(page.set, false, copyName || undefined)}>
            <button type="submit">{say("コピーをつくる", "Make a copy")}</button>
          </Form>
        </div>
        <div>
          {page.name && <Links page={page} />}
          <Files {...props} />
          {page.yours && <Keeping {...props} />}
          {bench.Decks && <bench.Decks page={page} reload={reload} />}
        </div>
        {cards.length > 12 && (
          <Field
            name="search"
            label={say("名前でさがす", "Find by name")}
            value={search}
            onInput={setSearch}
          />
        )}
        {bench.kinds.map((kind) => (
          <Pile key={kind.id} {...props} kind={kind} search={search} />
        ))}
      </main>
    </Page>
  );
}

const loosely = (text: string) => text.normalize("NFKC").toLowerCase().trim();

function Pile({ page, bench, kind, search }: Props & { kind: Kind; search: string }) {
  const table = stillTable(page.guide, []);
  const cards = kind.cardsIn(page);
  const found = cards.filter((card) =>
    loosely(`${card.name} ${card.name_en ?? ""}`).includes(loosely(search)),
  );
  return (
    <section class={`column pile ${kind.id}-pile`}>
      <div class="row spread">
        <h2>
          {kind.title()} ({cards.length})
        </h2>
        {page.yours && (
          <Button kind="primary" onClick={() => addCard(page, kind)}>
            {say("＋ 追加", "+ Add")}
          </Button>
        )}
      </div>
      {found.map(({ id }) => {
        const line = kind.line(table, id);
        if (!page.yours && !bench.Sandbox)
          return (
            <div key={id} class="entry">
              {line}
            </div>
          );
        const place = { set: page.set, card: id };
        return (
          <Button
            key={id}
            kind="entry"
            onClick={() => visit(page.yours ? place : { ...place, sandbox: "" })}
          >
            {line}
          </Button>
        );
      })}
    </section>
  );
}

function Problems({ page, bench }: Props) {
  if (page.problems.length === 0) return null;
  const cards = bench.kinds.flatMap((kind) => kind.cardsIn(page));
  return (
    <div class="panel problems">
      <strong>{say("あそぶ前に必要なこと", "Before it can be played")}</strong>
      <ul>
        {page.problems.map(({ pile, card: id, text }, at) => {
          const card = pile !== "decks" && cards.find((each) => each.id === id);
          const deck = "decks" in page.cards && page.cards.decks.find((each) => each.id === id);
          const line = [(card || deck || null)?.name, read(text)].filter(Boolean).join(" — ");
          return (
            <li key={at}>
              {card && page.yours ? (
                <Button onClick={() => visit({ set: page.set, card: card.id })}>{line}</Button>
              ) : (
                line
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** In the room that someone came from, if it is theirs to choose; otherwise in a new one. */
function Playing({ page, screens }: Props) {
  const name = useName("");
  const from = tickets().find(({ room, game }) => room === here().room && game === screens.name);
  async function play() {
    const [problem] = page.problems;
    if (problem) return notify(read(problem.text));
    if (!from) return openRoom(screens.name, name.take(), 0, page.set);
    await attempt(call("PUT", `${roomPath(from.room)}/set`, { set: page.set }, from.tokens[0]));
    goTo({ room: from.room });
  }
  return (
    <Form kind="column wide" onSubmit={play}>
      <button type="submit" class="primary">
        {from
          ? say("このセットを部屋で使う", "Use it in the room")
          : say("このセットで部屋をつくる", "Open a room with it")}
      </button>
    </Form>
  );
}

function Links({ page }: { page: SetPage }) {
  const link = addressOf({ set: page.set }, page.base ?? undefined);
  const editLink = `${link}#edit=${tokenOf(page.set)}`;
  return (
    <Fold
      kind="links"
      title={
        page.yours
          ? say("リンク（編集用は保管してください）", "Links (keep the edit link)")
          : say("リンク", "Link")
      }
    >
      <p class="link small">{link}</p>
      <Button icon="share" onClick={() => shareLink(link)}>
        {say("読んであそぶためのリンク", "The link to read and play")}
      </Button>
      {page.yours && (
        <>
          <p class="small">
            {say(
              "変更できるのは、このブラウザと、編集用リンクを開いた人だけです。なくすと戻せません。",
              "Only this browser, and whoever opens the edit link, can change it. A lost link cannot be given again.",
            )}
          </p>
          <Button icon="lock" onClick={() => shareLink(editLink)}>
            {say("ひみつの編集用リンク", "The private edit link")}
          </Button>
        </>
      )}
    </Fold>
  );
}

function Files({ page, reload }: Props) {
  const [error, setError] = useState<Error | null>(null);
  const path = `${setPath(page.set)}/file`;
  const replace = (file: File) =>
    askOfSet(page.set, "PUT", "/file", file).then(() => {
      setError(null);
      notify(say("読みこみました", "Imported"), "news");
      reload();
    }, setError);
  return (
    <Fold kind="files" title={say("ファイルと表計算ソフト", "Files and spreadsheets")}>
      <Download path={path} format="zip">
        {say("絵もふくめて1つのファイルに", "As one file, with its pictures")}
      </Download>
      <div class="choices thirds">
        {["xlsx", "csv", "tsv"].map((format) => (
          <Download key={format} path={path} format={format}>
            {format.toUpperCase()}
          </Download>
        ))}
      </div>
      {page.yours && (
        <FilePicker accept={SET_FILES} onFile={replace}>
          {say("ファイルの内容で置きかえる", "Replace every card from a file")}
        </FilePicker>
      )}
      <Refusal
        lead={say("何も読みこんでいません。直すところ：", "Nothing was imported. To mend:")}
        error={error}
      />
    </Fold>
  );
}

function Keeping({ page, reload }: Props) {
  const [name, setTyped] = useState(page.name);
  const rename = async () =>
    name.trim() && (await attempt(askOfSet(page.set, "PATCH", "", { name }))) && reload();
  async function remove() {
    if (!(await attempt(askOfSet(page.set, "DELETE", "")))) return;
    forgetSet(page.set);
    visit({ sets: "" });
  }
  return (
    <Fold kind="keeping" title={say("名前の変更と削除", "Rename or delete")}>
      <Form kind="row ends" onSubmit={rename}>
        <Field
          name="title"
          label={say("セットの名前", "The set's name")}
          value={name}
          onInput={setTyped}
        />
        <button type="submit">{say("変更", "Rename")}</button>
      </Form>
      <Confirmed label={say("セットを削除する", "Delete the set")} onSure={remove} />
    </Fold>
  );
}
