import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { host } from "#host";
import { t } from "../i18n/language";
import { Icon } from "../ui/Icon";

/** The last three cannot be read. They are offered so that their owner is told how to save them. */
export const SET_FILES = ".csv,.tsv,.txt,.xlsx,.xlsm,.zip,.ods,.xls,.numbers";

export function FilePicker(props: {
  accept: string;
  onFile(file: File): Promise<unknown>;
  children: string;
}) {
  const [busy, setBusy] = useState(false);
  async function take(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    setBusy(true);
    await props.onFile(file);
    setBusy(false);
    input.value = ""; // Otherwise choosing the same file again, once mended, does nothing.
  }
  return (
    <label class="button with-icon file-picker">
      <Icon name="folder" />
      {busy ? t("読みこんでいます…", "Reading…") : props.children}
      <input type="file" accept={props.accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

export function DownloadLink(props: { href: string; children: ComponentChildren }) {
  return (
    <a class="button" href={props.href} download onClick={host.onDownload}>
      <Icon name="download" />
      {props.children}
    </a>
  );
}
