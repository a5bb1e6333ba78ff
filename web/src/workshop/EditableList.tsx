import type { ComponentChild } from "preact";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";

interface Props<T> {
  items: T[];
  onChange(items: T[]): void;
  fresh(): T;
  fewest?: number;
  adding?: string;
  each(item: T, change: (item: T) => void): ComponentChild;
}

/** A list whose items can be edited, added, removed and moved up. */
export function EditableList<T>({ items, onChange, fresh, fewest = 1, adding, each }: Props<T>) {
  const spliced = (at: number, count: number, ...added: T[]) =>
    onChange([...items.slice(0, at), ...added, ...items.slice(at + count)]);
  return (
    <ol class="editable-list">
      {items.map((item, at) => (
        <li key={at}>
          {each(item, (changed) => spliced(at, 1, changed))}
          {items.length > fewest && (
            <div class="row even">
              {at > 0 && (
                <Button
                  kind="small"
                  onClick={() => spliced(at - 1, 2, item, ...items.slice(at - 1, at))}
                >
                  {t("ひとつ前へ", "Move up")}
                </Button>
              )}
              <Button kind="small" onClick={() => spliced(at, 1)}>
                {t("これをはずす", "Remove this")}
              </Button>
            </div>
          )}
        </li>
      ))}
      <li class="adding">
        <Button onClick={() => onChange([...items, fresh()])}>
          {adding ?? (items[0] ? t("＋ 次の効果", "+ Next effect") : t("＋ 効果", "+ Effect"))}
        </Button>
      </li>
    </ol>
  );
}
