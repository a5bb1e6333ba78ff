// A page cannot open a file again by itself, so the tab keeps the last one for a reload.
import { currentVisit } from "../../app/history";
import { readStored, writeStored } from "../../app/storage";

interface Kept {
  visit: string;
  name: string;
  text: string;
}

export async function keepRecord(record: File): Promise<void> {
  const kept: Kept = { visit: currentVisit(), name: record.name, text: await record.text() };
  writeStored("record", kept, "sessionStorage");
}

export function keptRecord(): File | null {
  const kept = readStored<Kept>("record", "sessionStorage");
  return kept?.visit === currentVisit() ? new File([kept.text], kept.name) : null;
}
