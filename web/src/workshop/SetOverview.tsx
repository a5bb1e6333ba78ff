import { useState } from "preact/hooks";
import type { SetPage } from "../api/types";
import type { GameUi } from "../games/gameUi";
import { verbatim } from "../i18n/furigana";
import { localize, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { ChangeList } from "./ChangeList";
import type { CardKind, EditorPlugin } from "./editorPlugin";
import { setName } from "./knownSets";
import { makeSet } from "./makeSet";
import { Heading, navigateInWorkshop } from "./navigation";
import { addCard } from "./newCard";
import { SetFiles } from "./SetFiles";
import { deckName, heldDeck } from "./savedDecks";
import { NewSetLink, RenameOrDelete, SetLinks } from "./setSections";
import { UnsavedList } from "./UnsavedList";
import { usePlay } from "./usePlay";

interface Props {
  page: SetPage;
  game: GameUi;
  editor: EditorPlugin;
  reload(): void;
}

export function SetOverview(props: Props) {
  const { page, game, editor, reload } = props;
  const [search, setSearch] = useState("");
  const cards = editor.kinds.flatMap((kind) => kind.cardsIn(page));
  const copyName =
    page.name && [...t(`${page.name}のコピー`, `Copy of ${page.name}`)].slice(0, 80).join("");
  return (
    <Page game={game} kind="workshop">
      <main class="column">
        <Heading back={{ sets: "" }}>{setName(page)}</Heading>
        <NewSetLink page={page} />
        <UnsavedList set={page.set} />
        <Problems {...props} />
        <div class="choices">
          <PlayButton {...props} />
          <Button onClick={() => navigateInWorkshop({ set: page.set, print: "" })}>
            {t("印刷する", "Print")}
          </Button>
          <Form kind="column" onSubmit={() => makeSet(page.set, false, copyName || undefined)}>
            <button type="submit">{t("コピーをつくる", "Make a copy")}</button>
          </Form>
        </div>
        <div>
          {page.name && <SetLinks page={page} />}
          <SetFiles {...props} />
          {page.yours && <ChangeList set={page.set} version={page} onUndone={reload} />}
          {page.yours && <RenameOrDelete key={page.name} {...props} />}
          {editor.Decks && <editor.Decks page={page} reload={reload} />}
        </div>
        {cards.length > 12 && (
          <TextField
            name="search"
            label={t("名前でさがす", "Find by name")}
            value={search}
            onInput={setSearch}
          />
        )}
        {editor.kinds.map((kind) => (
          <CardsOfKind key={kind.id} {...props} kind={kind} search={search} />
        ))}
      </main>
    </Page>
  );
}

const normalized = (text: string) => text.normalize("NFKC").toLowerCase().trim();

function CardsOfKind({ page, editor, kind, search }: Props & { kind: CardKind; search: string }) {
  const cards = kind.cardsIn(page);
  const found = cards.filter((card) =>
    normalized(`${card.name} ${card.name_en ?? ""}`).includes(normalized(search)),
  );
  return (
    <section class={`column pile ${kind.id}-pile`}>
      <div class="row spread">
        <h2>
          {kind.title()} ({cards.length})
        </h2>
        {page.yours && (
          <Button kind="primary" onClick={() => addCard(page, kind)}>
            {t("＋ 追加", "+ Add")}
          </Button>
        )}
      </div>
      {found.map(({ id }) => {
        const line = kind.listItem(page.guide, id);
        if (!page.yours && !editor.Sandbox)
          return (
            <div key={id} class="entry">
              {line}
            </div>
          );
        const route = { set: page.set, card: id };
        return (
          <Button
            key={id}
            kind="entry"
            onClick={() => navigateInWorkshop(page.yours ? route : { ...route, sandbox: "" })}
          >
            {line}
          </Button>
        );
      })}
    </section>
  );
}

function Problems({ page, editor }: Props) {
  if (page.problems.length === 0) return null;
  return (
    <div class="panel problems">
      <strong>{t("あそぶ前に必要なこと", "Before it can be played")}</strong>
      <ul>
        {page.problems.map((problem, at) => {
          const card = editor.kinds
            .filter(({ pile }) => pile === problem.pile)
            .flatMap((kind) => kind.cardsIn(page))
            .find(({ id }) => id === problem.card);
          const subject = card ? card.name : editor.subjectOf?.(page, problem);
          const line = [subject, localize(problem.text)].filter(Boolean).join(" — ");
          return (
            <li key={at}>
              {card && page.yours ? (
                <Button onClick={() => navigateInWorkshop({ set: page.set, card: card.id })}>
                  {line}
                </Button>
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

function PlayButton({ page }: Props) {
  const { play, hasRoom } = usePlay(page);
  const held = heldDeck(page.set);
  const name = held && verbatim(deckName(held));
  return (
    <Form kind="column wide" onSubmit={() => play(held?.deck)}>
      <button type="submit" class="primary">
        {hasRoom
          ? t("このセットを部屋で使う", "Use it in the room")
          : t("このセットで部屋をつくる", "Open a room with it")}
      </button>
      {name && <p class="small">{t(`あなたのデッキ：${name}`, `Your deck: ${name}`)}</p>}
    </Form>
  );
}
