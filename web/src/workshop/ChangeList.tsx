import type { ListedChange } from "../api/types";
import { listOf } from "../i18n/format";
import { verbatim } from "../i18n/furigana";
import { language, localize, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Collapsible } from "../ui/Collapsible";
import { useLoad } from "../ui/loading";
import { attempt, notify } from "../ui/Notices";
import { apiOfSet } from "./knownSets";
import { sendUnsaved } from "./saving";

interface Props {
  set: string;
  /** Lists only the changes to this card. */
  card?: string;
  /** The list is read again when this changes. */
  version: unknown;
  onUndone(): void;
}

export function ChangeList(props: Props) {
  return (
    <Collapsible kind="changes" title={t("変更を取り消す", "Undo a change")}>
      <Changes {...props} />
    </Collapsible>
  );
}

function Changes({ set, card, version, onUndone }: Props) {
  const history = useLoad(() => apiOfSet(set).history(), version);
  if (!history || history instanceof Error) return <p class="small">{history?.message}</p>;
  const changes = history.changes.filter(
    ({ cards }) => !card || cards.some(({ id }) => id === card),
  );
  async function undo({ number }: ListedChange) {
    await sendUnsaved();
    if (!(await attempt(apiOfSet(set).undo(number)))) return;
    notify(t("取り消しました", "Undone"), "info");
    onUndone();
  }
  if (changes.length === 0) return <p class="small">{t("変更はありません。", "No changes.")}</p>;
  return (
    <ol>
      {changes.map((change) => (
        <li key={change.number} class="option">
          <span>
            {described(change)} <time class="small">{timeOf(change)}</time>
          </span>
          <Button onClick={() => undo(change)}>{t("取り消す", "Undo")}</Button>
        </li>
      ))}
    </ol>
  );
}

const timeOf = ({ at }: ListedChange) =>
  new Date(at * 1000).toLocaleString(language() === "ja" ? "ja" : "en-GB", {
    month: "numeric",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });

function described({ old_name, cards: [first], card_count }: ListedChange): string {
  if (!first)
    return old_name
      ? t(`セットの名前を「${verbatim(old_name)}」から変更`, `Renamed the set from “${old_name}”`)
      : t("カードの順番を変更", "Reordered the cards");
  const [name, fields] = [verbatim(first.name), listOf(first.fields.map(localize))];
  const others = card_count - 1;
  return (
    {
      added: t(`「${name}」を追加`, `Added “${name}”`),
      deleted: t(`「${name}」を削除`, `Deleted “${name}”`),
      edited: fields
        ? t(`「${name}」の${fields}を変更`, `Changed the ${fields} of “${name}”`)
        : t(`「${name}」を変更`, `Changed “${name}”`),
    }[first.what] + (others > 0 ? t(`、ほか${others}枚`, `, and ${others} more`) : "")
  );
}
