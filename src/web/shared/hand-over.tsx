import type { JSX } from "preact";
import type { ItemView, SheetView } from "../../views/sheet.ts";
import { closer } from "./dialog.tsx";
import { Chips } from "./fields.tsx";
import { useTask } from "./hooks.ts";
import { Problem } from "./notices.tsx";
import { act } from "./taps.ts";

interface HandOverProps {
  readonly sheet: SheetView;
  readonly item: ItemView;
  readonly names: readonly string[];
}

export function HandOver({ sheet, item, names }: HandOverProps): JSX.Element {
  const task = useTask();
  const handTo = (to: string): void =>
    task.run(() => act({ type: "hand-over", who: sheet.ref, item: item.ref, to }).then(closer()));
  return (
    <>
      <Chips
        label={item.singleUse && Number(item.charges) > 1 ? "Hand one to" : "Hand it to"}
        options={names.map((name) => [name, name])}
        chosen={[]}
        onPick={handTo}
      />
      <Problem of={task.failure} />
    </>
  );
}
