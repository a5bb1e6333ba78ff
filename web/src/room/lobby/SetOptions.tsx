import { useState } from "preact/hooks";
import type { CardsQuery } from "../../api/rooms";
import { navigate } from "../../app/route";
import type { GameUi } from "../../games/gameUi";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Select } from "../../ui/fields";
import { useOptionalLoad } from "../../ui/loading";
import { attempt } from "../../ui/Notices";
import { knownSets, setName } from "../../workshop/knownSets";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { hostOnly, OptionGroup } from "./options";

export const roomSetOf = ({ room }: RoomSession) => room.sets.find(({ member }) => member === null);

/** The sets of the next match. The host chooses the room's, and everyone can read them all. */
export function SetOptions({ session, game }: { session: RoomSession; game: GameUi }) {
  const { room } = session;
  const chosen = roomSetOf(session);
  const [reading, read] = useState<{ title: string; query: CardsQuery } | null>(null);
  const choose = (set: string) => attempt(session.api.chooseSet(set));
  const offered = new Map([
    [game.name, setName({ name: "" })],
    ...[...knownSets(game.name), ...(chosen ? [chosen] : [])].map(
      (each) => [each.id, setName(each)] as const,
    ),
  ]);
  const name = offered.get(chosen?.id ?? game.name) ?? "";
  return (
    <>
      <OptionGroup session={session} title={t(`セット：${name}`, `Set: ${name}`)}>
        <Select
          value={chosen?.id ?? game.name}
          choices={[...offered]}
          whyDisabled={hostOnly(session)}
          onChange={choose}
        >
          {t("使うセット", "Play with")}
        </Select>
        {game.ownDecks && (
          <Checkbox
            on={room.own_sets}
            whyDisabled={hostOnly(session)}
            onChange={(allowed) => attempt(session.api.allowOwnSets(allowed))}
          >
            {t("自分のセットのデッキを持ちこめる", "Players may bring decks of their own sets")}
          </Checkbox>
        )}
        <Button onClick={() => read({ title: name, query: { next: true } })}>
          {t("カードを読む", "Read its cards")}
        </Button>
        {chosen && session.isHost && (
          <Button onClick={() => choose(chosen.id)}>
            {t("セットの変更を取りこむ", "Take in changes to the set")}
          </Button>
        )}
        <Button onClick={() => navigate({ sets: "", room: session.info.room })}>
          {t("セットをつくる・直す", "Make or edit sets")}
        </Button>
      </OptionGroup>
      {room.sets.map((each) => {
        const owner = room.members.find(({ id }) => id === each.member);
        if (!owner) return null;
        const [who, title] = [memberName(owner), setName(each)];
        return (
          <div key={owner.id} class="option">
            <span>{t(`${who}のセット：${title}`, `${who} brings ${title}`)}</span>
            <Button onClick={() => read({ title, query: { member: owner.id } })}>
              {t("読む", "Read")}
            </Button>
          </div>
        );
      })}
      {reading && (
        <Dialog title={reading.title} onClose={() => read(null)}>
          <SetCards session={session} game={game} query={reading.query} />
        </Dialog>
      )}
    </>
  );
}

function SetCards(props: { session: RoomSession; game: GameUi; query: CardsQuery }) {
  const { session, game, query } = props;
  const guide = useOptionalLoad(() => attempt(session.api.cards(query)));
  return guide ? <game.CardList guide={guide} /> : null;
}
