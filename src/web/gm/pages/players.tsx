import type { JSX } from "preact";
import { encode } from "uqr";
import { LONGEST_NAME } from "../../../basics/input.ts";
import type { CardView } from "../../../views/gm.ts";
import type { SeatLinkView } from "../../../views/wire.ts";
import { ask } from "../../shared/api.ts";
import { Dialog, Gone, openDialog } from "../../shared/dialog.tsx";
import { Chips, SelectField, TextField, toggled, useFields } from "../../shared/fields.tsx";
import { type Task, useTask } from "../../shared/hooks.ts";
import { Problem } from "../../shared/notices.tsx";
import { act, notice, once, tapping } from "../../shared/taps.ts";
import { campaign, inPlay, unseatedParty } from "../campaign.ts";
import { saveCopy } from "../copies.ts";
import { ActionForm } from "../form.tsx";

// The GM turns this page to face the players, so neither it nor its dialogs may name anyone whom they do not know.

const seatable = (): CardView[] => inPlay().filter(({ inParty, record }) => inParty || record.shown);

const anyoneSeated = (): boolean => campaign("seats").some(({ screen }) => !screen);

async function seatParty(): Promise<void> {
  for (const { ref, name } of unseatedParty()) await act({ type: "seat", name, characters: [ref] });
  notice.value = null;
}

/** One tap from a closed table to a QR code for everyone. */
async function invite(): Promise<void> {
  if (!anyoneSeated()) await seatParty();
  await ask("room", { open: true });
}

/** It shows those who have seats, so without any it would show no party. */
async function addSharedScreen(): Promise<void> {
  if (!anyoneSeated()) await seatParty();
  await act({ type: "seat", name: "Shared screen", screen: true });
}

const canListen = (): boolean => campaign("room").addresses.length > 0;

function Room({ task }: { readonly task: Task }): JSX.Element {
  const { open, address, addresses } = campaign("room");
  // The room stays open from one campaign to the next, which may have no seats yet.
  const invited = open && (anyoneSeated() || unseatedParty().length === 0);
  return (
    <section class="leaf row spread">
      <p class="grow">
        {open ? <b>The table is open to the room. </b> : <b>Only this computer can reach the table. </b>}
        {open
          ? "Each player scans their own code, on the same wifi as this computer."
          : "Inviting opens it to phones on the same wifi. They need no account, app or internet."}
      </p>
      {open && (
        <SelectField
          label="This computer’s address"
          options={addresses.map((each) => [each.address, `${each.address} (${each.network})`] as const)}
          value={address}
          onChange={(chosen) => task.run(() => ask("room", { open, address: chosen ?? undefined }))}
        />
      )}
      {!invited && (
        <button type="button" class="primary at-foot" disabled={task.busy} onClick={() => task.run(invite)}>
          Invite players
        </button>
      )}
      {open && (
        <button
          type="button"
          class="at-foot"
          disabled={task.busy}
          onClick={() => task.run(() => ask("room", { open: false }))}
        >
          Close the room
        </button>
      )}
    </section>
  );
}

function NoPhones({ task }: { readonly task: Task }): JSX.Element {
  return (
    <section class="leaf stack tight">
      <p>
        <b>Phones need the laptop version. </b>
        This table runs inside your browser, where no other device can reach it. A shared screen works here, in a second
        window.
      </p>
      <p>
        To move over, save a copy of this campaign. Start the laptop version with its launcher, from Conjury’s download,
        and choose “Restore from a file…”. Everything goes with it, undo included, and it can come back the same way.
      </p>
      <div>
        <button type="button" disabled={task.busy} onClick={() => task.run(saveCopy)}>
          Save a copy
        </button>
      </div>
    </section>
  );
}

export function PlayersPage(): JSX.Element {
  const { open } = campaign("room");
  const seats = campaign("seats");
  const task = useTask();
  return (
    <div class="page broad stack">
      <h1>Players</h1>
      {canListen() ? <Room task={task} /> : <NoPhones task={task} />}
      <Problem of={task.failure} />
      <ul class="columns seats">
        {seats.map((seat) => (
          <SeatCard key={seat.id} seat={seat} reachable={open} />
        ))}
      </ul>
      <div class="row">
        {anyoneSeated() && unseatedParty().length > 0 && (
          <button type="button" onClick={() => task.run(seatParty)}>
            Seat the rest of the party
          </button>
        )}
        <button type="button" onClick={() => openDialog(<SeatDialog />)}>
          Add a seat…
        </button>
        <button type="button" onClick={once(() => task.run(addSharedScreen))}>
          Add a shared screen
        </button>
      </div>
      {open && (
        <small>
          If a phone cannot connect, try another address above, and let Node through this computer’s firewall. Guest
          wifi often keeps devices apart; a phone’s hotspot does not.
        </small>
      )}
    </div>
  );
}

function QrCode({ seat }: { readonly seat: SeatLinkView }): JSX.Element {
  const { data, size } = encode(seat.link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={`QR code for ${seat.name}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} />
    </svg>
  );
}

const heldBy = (seat: SeatLinkView | undefined): CardView[] =>
  inPlay().filter(({ record }) => seat && record.seat === seat.id);

function SeatCard({ seat, reachable }: { readonly seat: SeatLinkView; readonly reachable: boolean }): JSX.Element {
  const holds = heldBy(seat)
    .map(({ name }) => name)
    .join(", ");
  return (
    <li class="leaf stack tight">
      <div class="row spread">
        <h2>{seat.name}</h2>
        <span class={seat.connected > 0 ? "tag good" : "tag"}>
          {seat.connected === 0 ? "not connected" : seat.connected === 1 ? "connected" : `${seat.connected} connected`}
        </span>
      </div>
      {holds !== seat.name && (
        <small>
          {seat.screen ? "Watches the clock, the fight and the public log" : `Plays ${holds || "nobody yet"}`}
        </small>
      )}
      {reachable && <QrCode seat={seat} />}
      <div class="row">
        <a
          class="button grow"
          href={seat.link}
          target="_blank"
          rel="noreferrer"
          aria-label={`Open ${seat.name}’s link`}
        >
          Open link
        </a>
        <button
          type="button"
          aria-label={`Edit ${seat.name}’s seat`}
          onClick={() => openDialog(<SeatDialog id={seat.id} />)}
        >
          Edit…
        </button>
      </div>
    </li>
  );
}

function SeatDialog({ id }: { readonly id?: number }): JSX.Element {
  const seat = campaign("seats").find((each) => each.id === id);
  const held = campaign("cards").filter(({ record }) => seat && record.seat === seat.id);
  const { values, bind } = useFields({ name: seat?.name ?? "", characters: held.map(({ ref }) => ref) });
  const revoking = useTask();
  if (id !== undefined && !seat) return <Gone />;
  const remove = seat && (
    <button type="button" class="danger" onClick={tapping({ type: "unseat", seat: seat.id })}>
      Remove the seat
    </button>
  );
  return (
    <Dialog title={seat ? `${seat.name}’s seat` : "Add a seat"}>
      <ActionForm verb="Save" others={remove} action={{ type: "seat", seat: id, screen: seat?.screen, ...values }}>
        <TextField label="Name of the seat" required autoFocus maxLength={LONGEST_NAME} {...bind("name")} />
        {!seat?.screen && (
          <Chips
            label="Characters"
            options={seatable().map(({ ref, name }) => [ref, name] as const)}
            chosen={values.characters}
            onPick={(ref) => bind("characters").onChange(toggled(values.characters, ref))}
          />
        )}
        {!seat?.screen && <small>To seat an NPC, first tick “Players know the name” on its sheet.</small>}
      </ActionForm>
      {seat && canListen() && (
        <>
          <label class="field">
            <span>Its link</span>
            <input readOnly value={seat.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <Problem of={revoking.failure} />
          <button type="button" onClick={() => revoking.run(() => ask("revoke", { seat: seat.id }))}>
            Revoke this link and make a new one
          </button>
        </>
      )}
    </Dialog>
  );
}
