import { games } from "../games/catalog";
import { dayOf, listOf, timeOf } from "../i18n/format";
import { t } from "../i18n/language";
import { memberName } from "../room/names";
import { type SavedRoom, savedRooms } from "../room/savedRooms";
import { Collapsible } from "../ui/Collapsible";
import { urlOf } from "./route";

/** Every room that this browser is in, by its last visit. Only the latest shows at first. */
export function SavedRooms() {
  const rooms = savedRooms().filter(({ tv }) => !tv);
  const [latest, ...older] = rooms.map((saved) => <RoomLink key={saved.room} saved={saved} />);
  if (!latest) return null;
  return (
    <section class="saved-rooms" aria-label={t("これまでの部屋", "Your rooms")}>
      {latest}
      {older.length > 0 && (
        <Collapsible
          title={t(`もっと前の部屋（${older.length}）`, `Older rooms (${older.length})`)}
        >
          <div class="column">{older}</div>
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
