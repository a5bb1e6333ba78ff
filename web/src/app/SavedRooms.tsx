import { games } from "../games/catalog";
import { dayOf, listOf, timeOf } from "../i18n/format";
import { t } from "../i18n/language";
import { memberName } from "../room/names";
import { type SavedRoom, savedRooms } from "../room/savedRooms";
import { Collapsible } from "../ui/Collapsible";
import { urlOf } from "./route";

const AT_FIRST = 4;

/** Every room that this browser is in, by its last visit. */
export function SavedRooms() {
  const rooms = savedRooms().filter(({ tv }) => !tv);
  const links = rooms.map((saved) => <RoomLink key={saved.room} saved={saved} />);
  if (rooms.length === 0) return null;
  return (
    <section class="column saved-rooms">
      <h2>{t("これまでの部屋", "Your rooms")}</h2>
      {links.slice(0, AT_FIRST)}
      {rooms.length > AT_FIRST && (
        <Collapsible
          title={t(
            `もっと前の部屋（${rooms.length - AT_FIRST}）`,
            `Older rooms (${rooms.length - AT_FIRST})`,
          )}
        >
          {links.slice(AT_FIRST)}
        </Collapsible>
      )}
    </section>
  );
}

function RoomLink({ saved: { room, game, visited, people } }: { saved: SavedRoom }) {
  return (
    <a class="button listed" href={urlOf({ room })}>
      <span class="row spread small">
        <span>{visited && `${dayOf(visited)} ${timeOf(visited)}`}</span>
        <span class="code">{room}</span>
      </span>
      <strong>{games.get(game)?.title()}</strong>
      {people && <span class="player">{listOf(people.map(memberName))}</span>}
    </a>
  );
}
