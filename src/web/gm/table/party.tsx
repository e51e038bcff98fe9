import { Plus, Users } from "lucide-preact";
import type { JSX } from "preact";
import type { CardView } from "../../../views/gm.ts";
import { openDialog } from "../../shared/dialog.tsx";
import { Fold } from "../../shared/report.tsx";
import { campaign, inPlay, unseatedParty } from "../campaign.ts";
import { AddCharacter } from "../dialogs/character.tsx";
import { SheetDialog } from "../dialogs/sheet.tsx";
import { Band } from "./band.tsx";
import { useRows } from "./rows.ts";

export const isOfTheParty = ({ record, inParty }: CardView): boolean => record.encounter === null && inParty;

export function Party(): JSX.Element {
  const party = useRows(inPlay().filter(isOfTheParty));
  const retired = campaign("cards").filter(({ record }) => record.retired);
  const add = (): void => openDialog(<AddCharacter />);
  return (
    <div class="side party">
      {party.length === 0 ? (
        <div class="panel empty">
          <Users />
          <h2>Nobody is at the table yet</h2>
          <p class="quiet">Type a character in or roll one up. The spells and items are already on the lists.</p>
          <button type="button" class="primary" onClick={add}>
            Add a character
          </button>
        </div>
      ) : (
        <Band name="the party" heading="The party" rows={party}>
          <InviteLink />
          <button type="button" class="bare" aria-label="Add a character" onClick={add}>
            <Plus /> Add
          </button>
        </Band>
      )}
      {retired.length > 0 && (
        <Fold summary={`Retired (${retired.length})`}>
          <div class="row">
            {retired.map(({ ref, name }) => (
              <button key={ref} type="button" onClick={() => openDialog(<SheetDialog id={ref} />)}>
                {name}
              </button>
            ))}
          </div>
        </Fold>
      )}
    </div>
  );
}

function InviteLink(): JSX.Element {
  const seats = campaign("seats");
  const here = seats.filter(({ connected }) => connected > 0).length;
  const unseated = unseatedParty().length;
  const standing = `${here} of ${seats.length} ${unseated > 0 ? `connected, ${unseated} unseated` : "seats connected"}`;
  return (
    <a class="button bare" href="#/players">
      {seats.length === 0 ? "Invite players" : standing}
    </a>
  );
}
