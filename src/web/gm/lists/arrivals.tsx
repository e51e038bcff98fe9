import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openDialog } from "../../shared/dialog.tsx";
import { complain } from "../../shared/taps.ts";
import "./arrivals.css";

export const pastedCells = (text: string): File => new File([text], "Pasted cells");

/** Opens a preview of each file, the first on top. The preview's code loads only now. */
export function previewImport(...files: File[]): void {
  import("./import-dialog.tsx").then(({ ImportDialog }) => {
    for (const file of files.toReversed()) openDialog(<ImportDialog file={file} />);
  }, complain);
}

const carriesFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;

/** Takes a file dropped anywhere on the screen, and cells pasted anywhere but into a field. */
export function Arrivals({ ready }: { readonly ready: boolean }): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
      addEventListener(type, hear, { signal: listening.signal });
    const take = (files: File[]): void =>
      ready ? previewImport(...files) : complain("Begin a campaign first, then import that file.");

    on("dragover", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget === null && setHovering(false));
    on("drop", (event) => {
      if (!carriesFiles(event)) return;
      // Or the browser would leave the table to show the file.
      event.preventDefault();
      setHovering(false);
      take([...(event.dataTransfer?.files ?? [])]);
    });
    on("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text/plain") ?? "";
      const typing = target instanceof Element && target.closest("input, textarea, dialog") !== null;
      if (!typing && text.includes("\t")) take([pastedCells(text)]);
    });
    return () => listening.abort();
  }, [ready]);
  return hovering ? (
    <div class="drop-veil" role="status">
      <p>Drop it to preview the import</p>
    </div>
  ) : null;
}
