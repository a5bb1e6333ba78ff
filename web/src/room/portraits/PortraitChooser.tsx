import type { Member } from "../../api/types";
import { localize, t, termsOf } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/Notices";
import type { RoomSession } from "../session";
import { portraits } from "./animals";
import { AnimalPicture, portraitOf } from "./Portrait";

export function PortraitChooser({ session, member }: { session: RoomSession; member: Member }) {
  return (
    <fieldset class="portrait-chooser" aria-label={t("あなたの顔", "Your portrait")}>
      {termsOf(portraits).map((id) => (
        <Button
          key={id}
          kind="choice"
          label={localize(portraits[id])}
          pressed={id === portraitOf(session.room, member)}
          onClick={() => attempt(session.api.choosePortrait(id))}
        >
          <AnimalPicture id={id} />
        </Button>
      ))}
    </fieldset>
  );
}
