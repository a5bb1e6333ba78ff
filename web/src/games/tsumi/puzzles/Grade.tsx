import { t } from "../../../i18n/language";
import { GRADES } from "./text";

export function Grade({ grade }: { grade: number }) {
  const label = t(`むずかしさ${grade}`, `grade ${grade} of ${GRADES.length}`);
  return (
    <span class="stars" role="img" aria-label={label}>
      {GRADES.map((each) => (each <= grade ? "★" : "☆")).join("")}
    </span>
  );
}
