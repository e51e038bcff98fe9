import type { JSX } from "preact";
import type { Subject } from "../../../exchange/csv.ts";
import type { ReportView } from "../../../views/lines.ts";
import { post, request } from "../../shared/api.ts";
import { complain, notice } from "../../shared/taps.ts";
import { campaign } from "../campaign.ts";
import { FileButton, saveFile } from "../files.tsx";

function download(path: string, ending: string): void {
  request(path)
    .then(async (response) => saveFile(`${campaign("name")} ${ending}`, await response.blob()))
    .catch(complain);
}

export function CsvButton({ of, children }: { readonly of: Subject; readonly children: string }): JSX.Element {
  return (
    <button type="button" onClick={() => download(`csv/${of}`, `${of}.csv`)}>
      {children}
    </button>
  );
}

export function HouseRulesButtons(): JSX.Element {
  const load = async (file: File): Promise<void> => {
    notice.value = await post<ReportView>("house-rules", file);
  };
  return (
    <div class="row">
      <button type="button" onClick={() => download("house-rules", "house rules.json")}>
        Save to a file
      </button>
      <FileButton onFile={(file) => load(file).catch(complain)}>Load from a file…</FileButton>
    </div>
  );
}
