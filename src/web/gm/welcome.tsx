import type { ComponentChildren, JSX } from "preact";
import { version } from "#version";
import { openDialog } from "../shared/dialog.tsx";
import { useTask } from "../shared/hooks.ts";
import { Choice } from "./choice.tsx";
import { found, NewCampaign } from "./new-campaign.tsx";
import { Progress, RestoreButton, Shelf } from "./shelf.tsx";

/** The first visit, and any other when no campaign could be opened. */
export function Welcome({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const task = useTask();
  return (
    <main class="welcome stack">
      <h1>Conjury</h1>
      <p class="lead">
        Old-school magic with the bookkeeping done: Mana, Magic, charges and clocks, and every sum on show.
      </p>
      {children}
      <Progress of={task} />
      <div class="things">
        <Choice
          name="Try the example party"
          caption="Five heroes and a rival wizard, ready to play."
          onPick={() => task.run(() => found({ start: "example" }))}
        />
        <Choice
          name="Start a new campaign"
          caption="Your own characters, with the spell and item lists filled in."
          onPick={() => openDialog(<NewCampaign />)}
        />
      </div>
      <div>
        <RestoreButton task={task} />
      </div>
      <version.Welcome />
      <Shelf />
    </main>
  );
}
