import { useState } from "preact/hooks";
import { useVisitState } from "../app/storage";
import { t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import { Form } from "../ui/Form";
import { TextArea } from "../ui/fields";
import { ErrorList } from "./ErrorList";

/** Lets an owner type an effect's text instead of building it from menus. */
export function EffectTextForm<T>(props: {
  /** The card's field that it fills. */
  field: string;
  parse(text: string): Promise<T>;
  example: string;
  onRead(effect: T): void;
}) {
  const [text, setText] = useVisitState(`typed ${props.field}`, "");
  const [error, setError] = useState<Error | null>(null);
  const read = () =>
    props.parse(text).then((effect) => {
      setError(null);
      props.onRead(effect);
    }, setError);
  return (
    <Collapsible title={t("文で入力する", "Type it instead")}>
      <Form kind="column" onSubmit={read}>
        <TextArea
          name="effect"
          label={t("効果の文", "The effect's text")}
          value={text}
          placeholder={props.example}
          onInput={setText}
        />
        <ErrorList lead={t("読めませんでした", "It was not understood")} error={error} />
        <button type="submit">{t("この文にする", "Use this text")}</button>
      </Form>
    </Collapsible>
  );
}
