import type { ComponentChildren } from "preact";
import type { OptionChanges } from "../../api/types";
import { t } from "../../i18n/language";
import { refusalText } from "../../i18n/refusals";
import { Button } from "../../ui/Button";
import { Checkbox, Select } from "../../ui/fields";
import { attempt } from "../../ui/Notices";
import type { RoomSession } from "../session";

/** `name` must be one of the session's options, of type `Value`. */
interface OptionProps<Name extends string, Value> {
  session: RoomSession & { room: { options: Record<NoInfer<Name>, Value> } };
  name: Name;
  children: ComponentChildren;
}

export const hostOnly = (session: RoomSession) => !session.isHost && refusalText("host-only");

export const setOptions = (session: RoomSession, options: OptionChanges) =>
  attempt(session.api.setOptions(options));

/** A collapsible group of options. It tells a guest that only the host can change them. */
export function OptionGroup(props: {
  session: RoomSession;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <details>
      <summary>{props.title}</summary>
      {!props.session.isHost && (
        <p class="small">
          {t("変更できるのはホストだけです。", "Only the host can change these.")}
        </p>
      )}
      {props.children}
    </details>
  );
}

export function BooleanOption<Name extends string>({
  session,
  name,
  whyDisabled,
  children,
}: OptionProps<Name, boolean> & { whyDisabled?: string | false }) {
  return (
    <Checkbox
      on={session.room.options[name]}
      whyDisabled={whyDisabled || hostOnly(session)}
      onChange={(on) => setOptions(session, { [name]: on })}
    >
      {children}
    </Checkbox>
  );
}

export function NumberOption<Name extends string>(
  props: OptionProps<Name, number> & { choices: number[]; shown(value: number): string },
) {
  const { session, name, choices, shown } = props;
  const value = session.room.options[name];
  const amounts = [...new Set([...choices, value])].sort((a, b) => a - b);
  return (
    <Select
      value={value}
      choices={amounts.map((each) => [each, shown(each)])}
      whyDisabled={hostOnly(session)}
      onChange={(amount) => setOptions(session, { [name]: amount })}
    >
      {props.children}
    </Select>
  );
}

export function ResetOption<Name extends string>(
  props: Omit<OptionProps<Name, unknown>, "children"> & { onReset?(): void },
) {
  const { session, name, onReset } = props;
  if (!session.isHost) return null;
  const reset = () => {
    onReset?.();
    setOptions(session, { [name]: null });
  };
  return <Button onClick={reset}>{t("おすすめに戻す", "Back to the recommended")}</Button>;
}
