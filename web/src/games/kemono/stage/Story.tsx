import { t } from "../../../i18n/language";
import { Picture } from "../cards/Card";

/** The rule sheet's story, in our own words and pictures. */
export function Story() {
  const scenes = {
    fondue: t(
      "今夜はどうくつで、チョコフォンデュ・パーティ。",
      "Tonight: chocolate fondue, in a cave.",
    ),
    dark: t(
      "あかりを消して、持ちよった具をなべへ。",
      "Lights out, and everyone dips what they brought.",
    ),
    parcel: t(
      "でも、とんでもない具を持ってきた子が！",
      "But someone has brought something dreadful!",
    ),
  };
  return (
    <ol class="story fine-print">
      {Object.entries(scenes).map(([scene, words]) => (
        <li key={scene}>
          <Picture name={`story-${scene}`} />
          {words}
        </li>
      ))}
    </ol>
  );
}
