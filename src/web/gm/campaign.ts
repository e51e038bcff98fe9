import { computed, type ReadonlySignal } from "@preact/signals";
import { named } from "../../basics/names.ts";
import { sameName } from "../../basics/words.ts";
import type { Target } from "../../campaign/actions.ts";
import type { Who } from "../../campaign/records.ts";
import type { CardView } from "../../views/gm.ts";
import type { GmCampaignView } from "../../views/wire.ts";
import { view } from "../shared/live.ts";

export const gmView = computed(() => (view.value && "campaign" in view.value ? view.value : null));

let last: GmCampaignView;

/** The open campaign, for whatever is drawn only while one is. It outlives the view until that has been taken down. */
const open = computed(() => {
  if (gmView.value?.campaign) last = gmView.value;
  return last;
});

const parts = new Map<keyof GmCampaignView, ReadonlySignal<unknown>>();

/** One part of the open campaign. A component that reads it is drawn again only when that part changes. */
export function campaign<Part extends keyof GmCampaignView>(part: Part): GmCampaignView[Part] {
  if (!parts.has(part))
    parts.set(
      part,
      computed(() => open.value?.[part]),
    );
  return parts.get(part)?.value as GmCampaignView[Part];
}

const playing = computed(() => {
  const onStage = new Set(campaign("encounters").flatMap(({ id, onStage }) => (onStage ? id : [])));
  return campaign("cards").filter(
    ({ record: { retired, encounter } }) => !retired && (encounter === null || onStage.has(encounter)),
  );
});

/** Everyone but the retired, and foes who wait off stage. */
export const inPlay = (): CardView[] => [...playing.value];

export const unseatedParty = (): CardView[] =>
  inPlay().filter(({ inParty, record }) => inParty && record.seat === null);

export const foesOf = (encounter: number): CardView[] =>
  campaign("cards").filter(({ record }) => record.encounter === encounter && !record.retired);

export const whoOf = ({ ref, name }: CardView): Who => ({ id: ref, name });

export const cardOf = (id: number | null): CardView | undefined => campaign("cards").find(({ ref }) => ref === id);

/** The name to aim at: "Goblin 1 (Guardroom)" where "Goblin 1" could be taken for another. */
export function targetName(card: CardView): string {
  const { ref, name, record } = card;
  const rivals = playing.value.some((each) => each.ref === ref) ? playing.value : campaign("cards");
  const shared = rivals.some((other) => other.ref !== ref && other.name === name);
  const band = shared && campaign("encounters").find(({ id }) => id === record.encounter);
  return band ? `${name} (${band.name})` : name;
}

/** The party first. */
export const namesInPlay = (): string[] =>
  playing.value.toSorted((one, other) => Number(other.inParty) - Number(one.inParty)).map(targetName);

export const foesInPlay = (): string[] => playing.value.filter(({ inParty }) => !inParty).map(targetName);

/** Beside a list of every name, typed words that match no character or encounter are meant as typed. */
export const aim = (text: string): Target =>
  [...playing.value, ...campaign("cards")].find((card) => sameName(targetName(card), text))?.ref ??
  named(campaign("encounters"), text)?.id ?? { text };
