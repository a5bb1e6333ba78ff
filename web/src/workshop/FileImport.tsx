import { useEffect, useRef, useState } from "preact/hooks";
import { previewFile } from "../api/sets";
import type { FilePreview } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Select } from "../ui/fields";
import { ErrorList } from "./ErrorList";
import { FileContents } from "./FileContents";
import { FilePicker, SET_FILES } from "./files";

interface Props {
  /** The words of the button that picks a file, and of the one that keeps what was read. */
  pick: string;
  keep: string;
  /** The game that the file must be for, if any. */
  game?: string;
  onKeep(file: File, encoding: string | null): Promise<unknown>;
}

interface Reading {
  file: File;
  encoding: string | null;
  preview: FilePreview | null;
  error: Error | null;
}

/** Shows what a file holds. Nothing is kept until the owner has seen that and agrees. */
export function FileImport({ pick, keep, game, onKeep }: Props) {
  const [reading, setReading] = useState<Reading | null>(null);
  const asked = useRef(0);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: "start" }), [reading?.file]);

  async function read(file: File, encoding: string | null) {
    const request = ++asked.current;
    const answer = await previewFile(file, encoding).then(
      (preview) => ({ preview, error: null }),
      (error: Error) => ({ preview: null, error }),
    );
    if (request === asked.current) setReading({ file, encoding, ...answer });
  }
  function close() {
    asked.current++;
    setReading(null);
  }

  const picker = (
    <FilePicker accept={SET_FILES} onFile={(file) => read(file, null)}>
      {pick}
    </FilePicker>
  );
  if (!reading) return picker;
  const { file, encoding, preview } = reading;
  const isOtherGame = !!game && !!preview && preview.game !== game;
  const error = isOtherGame
    ? new Error(t("別のゲームのセットです", "This set is for the other game"))
    : reading.error;
  const submit = () =>
    onKeep(file, encoding).then(close, (error) => setReading({ ...reading, error }));
  return (
    <>
      {picker}
      <div class="file-preview panel column" ref={panel}>
        <h3>{verbatim(file.name)}</h3>
        {(preview ? preview.encoding : !/\.(xls.?|ods|numbers)$/i.test(file.name)) && (
          <EncodingMenu reading={reading} onChange={(chosen) => read(file, chosen)} />
        )}
        {preview && <FileContents preview={preview} />}
        <ErrorList
          lead={t("何も読みこんでいません。直すところ：", "Nothing was imported. To mend:")}
          error={error}
        />
        <Form kind="choices" onSubmit={submit}>
          <Button onClick={close}>{t("やめる", "Cancel")}</Button>
          {preview && !isOtherGame && (
            <button type="submit" class="primary">
              {keep}
            </button>
          )}
        </Form>
      </div>
    </>
  );
}

function EncodingMenu(props: { reading: Reading; onChange(encoding: string | null): unknown }) {
  const { encoding, preview } = props.reading;
  const encodings: [string, string][] = [
    ["utf-8", "UTF-8"],
    ["utf-16", "UTF-16"],
    ["cp932", t("日本語（Shift_JIS）", "Japanese (Shift_JIS)")],
    ["euc_jp", t("日本語（EUC-JP）", "Japanese (EUC-JP)")],
    ["cp1252", t("西ヨーロッパ（Windows）", "Western (Windows)")],
    ["mac-roman", t("西ヨーロッパ（Mac）", "Western (Mac)")],
    ["cp1250", t("中央ヨーロッパ", "Central European")],
    ["cp1251", t("キリル文字", "Cyrillic")],
    ["gb18030", t("中国語（簡体字）", "Chinese (simplified)")],
    ["cp950", t("中国語（繁体字）", "Chinese (traditional)")],
    ["cp949", t("韓国語", "Korean")],
  ];
  const used = encoding ?? preview?.encoding ?? null;
  const isListed = encodings.some(([name]) => name === used);
  const unlisted: [string | null, string] = [used, used?.toUpperCase() ?? t("自動", "Automatic")];
  return (
    <>
      <Select
        value={used}
        choices={isListed ? encodings : [unlisted, ...encodings]}
        onChange={props.onChange}
      >
        {t("文字コード", "Encoding")}
      </Select>
      {used && !used.startsWith("utf-") && (
        <p class="small">
          {t(
            "名前が文字化けしていたら、別の文字コードを選んでください。",
            "If the names look wrong, choose another encoding.",
          )}
        </p>
      )}
    </>
  );
}
