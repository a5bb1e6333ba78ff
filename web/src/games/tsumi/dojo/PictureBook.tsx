import { useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Picture } from "../tiles/Picture";
import { TileText } from "../tiles/TileText";
import type { TsumiGuide } from "../types";
import { metTiles } from "./progress";

/** Every tile. One that has not been met is a shadow, but can be read all the same. */
export function PictureBook({ guide }: { guide: TsumiGuide }) {
  const [opened, open] = useState<string | null>(null);
  const met = metTiles();
  const [count, all] = [guide.tiles.filter(({ id }) => met.has(id)).length, guide.tiles.length];
  const title = t("妖怪ずかん", "Picture book");
  return (
    <section class="column">
      <h2 class="row spread">
        {title}
        <span class="small">{t(`${all}枚中 ${count}枚`, `${count} of ${all} met`)}</span>
      </h2>
      <div class="picture-book">
        {guide.tiles.map((tile) => (
          <Button
            key={tile.id}
            kind={classes(!met.has(tile.id) && "unmet")}
            label={localize(tile.name)}
            onClick={() => open(tile.id)}
          >
            <Picture tile={tile} />
          </Button>
        ))}
      </div>
      {opened && (
        <Dialog title={title} onClose={() => open(null)}>
          <TileText guide={guide} id={opened} />
        </Dialog>
      )}
    </section>
  );
}
