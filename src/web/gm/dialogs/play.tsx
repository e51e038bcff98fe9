import type { JSX } from "preact";
import { capitalised } from "../../../basics/words.ts";
import type { Action } from "../../../campaign/actions.ts";
import { MOST_POINTS } from "../../../lists/spell.ts";
import { HIGHEST_SCORE, HIGHEST_SPELL_LEVEL } from "../../../rules/hero.ts";
import { METRES_PER_STEP } from "../../../rules/wizardry/casting.ts";
import type { CardView } from "../../../views/gm.ts";
import type { SpellView } from "../../../views/spells.ts";
import { CastDialog, UseDialog } from "../../shared/acting.tsx";
import { ask } from "../../shared/api.ts";
import { Attempt } from "../../shared/attempt.tsx";
import { Dialog, Gone, swapDialog } from "../../shared/dialog.tsx";
import { type Fields, NumberField, Stepper, TextField, Toggle, useFields } from "../../shared/fields.tsx";
import { Fold } from "../../shared/report.tsx";
import { Targets } from "../../shared/targets.tsx";
import { SpellButton } from "../../shared/vitals.tsx";
import { aim, campaign, cardOf, foesInPlay, namesInPlay } from "../campaign.ts";
import { Picker } from "../search.tsx";
import { useTicked } from "../table/aim.ts";
import { EditItem } from "./items.tsx";

const IN_SECRET = "Keep it from the players";

interface About {
  readonly card: CardView;
}

const UNSAID = { secret: false, shown: undefined as true | undefined };

/** With no seats at all, the party is told through paper and the recap. */
const isPlayed = ({ record, inParty }: CardView): boolean =>
  campaign("seats").length > 0 ? record.seat !== null : inParty;

/** A player's character and a foe on stage act openly unless it is kept secret. For anyone else it is the other way round. */
function Telling({ card, bind }: About & Pick<Fields<typeof UNSAID>, "bind">): JSX.Element {
  if (isPlayed(card) || card.record.encounter !== null) return <Toggle label={IN_SECRET} {...bind("secret")} />;
  const shown = bind("shown");
  return (
    <Toggle
      label="Players see its effect"
      value={shown.value === true}
      onChange={(on) => shown.onChange(on || undefined)}
    />
  );
}

export function ChooseSpell({ card }: About): JSX.Element {
  const madeUp = {
    label: "A spell on no list…",
    open: (words: string) => swapDialog(<CastMadeUp card={card} name={capitalised(words)} />),
  };
  return (
    <Dialog title={`${card.name} casts…`}>
      <Picker
        label="Any spell on the lists"
        search={(words) => ask("castable", { words, who: card.ref })}
        first={card.spells}
        madeUp={card.wizardry ? madeUp : undefined}
      >
        {(spell) => (
          <SpellButton
            key={spell.name}
            spell={spell}
            onClick={() => swapDialog(<GmCast card={card} spell={spell} />)}
          />
        )}
      </Picker>
    </Dialog>
  );
}

export function GmCast({ card, spell }: About & { readonly spell: SpellView }): JSX.Element {
  const { values, bind } = useFields({
    ...UNSAID,
    willing: false,
    targetMagic: null as number | null,
    duration: "",
  });
  const ticked = useTicked();
  const oftenAsked = campaign("seats").length > 0 && !isPlayed(card);
  const extra = {
    ...values,
    targetMagic: values.targetMagic ?? undefined,
    duration: values.duration.trim() || undefined,
  };
  return (
    <CastDialog
      sheet={card}
      spell={spell}
      mostPoints={MOST_POINTS}
      names={namesInPlay()}
      foes={foesInPlay()}
      targets={ticked}
      actionOf={(choices): Action => ({
        type: "cast",
        who: card.ref,
        ...choices,
        targets: choices.targets.map(aim),
        ...extra,
      })}
    >
      {oftenAsked && <Telling card={card} bind={bind} />}
      <Fold summary={spell.resisted ? "The target’s Magic, and more" : "More choices"}>
        {spell.resisted && (
          <NumberField
            label="The target’s Magic, if it has no sheet"
            placeholder="10"
            min={0}
            max={HIGHEST_SCORE}
            {...bind("targetMagic")}
          />
        )}
        {spell.resisted && <Toggle label="The target is willing" {...bind("willing")} />}
        {!oftenAsked && <Telling card={card} bind={bind} />}
        <TextField label="Duration, in place of the book’s" placeholder="2d6 turns" {...bind("duration")} />
      </Fold>
    </CastDialog>
  );
}

function CastMadeUp({ card, name }: About & { readonly name: string }): JSX.Element {
  const { values, bind } = useFields({
    spell: name,
    spellLevel: 1,
    duration: "",
    metres: 0,
    extraTurns: 0,
    targets: useTicked(),
    secret: false,
  });
  const { metres, duration, targets, ...rest } = values;
  const action = {
    type: "cast",
    who: card.ref,
    ...rest,
    targets: targets.map(aim),
    duration: duration.trim() || undefined,
    extraRange: `${metres}m`,
  } as const;
  return (
    <Dialog title={`${card.name} casts a spell on no list`}>
      <div class="columns">
        <TextField label="Spell" autoFocus {...bind("spell")} />
        <TextField label="Lasts" placeholder="instant" {...bind("duration")} />
      </div>
      <Stepper label="Level" most={HIGHEST_SPELL_LEVEL} {...bind("spellLevel")} />
      <Attempt action={values.spell.trim() ? action : "Give it a name."} verb="Cast">
        <Fold summary="Targets, additions, secret">
          <Targets several names={namesInPlay()} {...bind("targets")} />
          <Stepper label="Added turns" {...bind("extraTurns")} />
          <Stepper label="Added range" step={METRES_PER_STEP} unit=" m" {...bind("metres")} />
          <Toggle label={IN_SECRET} {...bind("secret")} />
        </Fold>
      </Attempt>
    </Dialog>
  );
}

export function GmUse({ who, item: id }: { readonly who: number; readonly item: number }): JSX.Element {
  const { values, bind } = useFields(UNSAID);
  const ticked = useTicked();
  const card = cardOf(who);
  const item = card?.items.find(({ ref }) => ref === id);
  if (!card || !item) return <Gone />;
  if (item.powers.some(({ unsettled }) => unsettled)) {
    return (
      <EditItem
        who={who}
        item={id}
        why="This needs your word before its first use: who it is for, and a spell level or a modifier."
        onDone={() => {}}
      />
    );
  }
  return (
    <UseDialog
      sheet={card}
      item={item}
      names={namesInPlay()}
      foes={foesInPlay()}
      targets={ticked}
      actionOf={({ power, targets }): Action => ({
        type: "use",
        who,
        item: id,
        power,
        targets: targets.map(aim),
        ...values,
      })}
    >
      <div class="row spread">
        {item.record.looksLike === null && <Telling card={card} bind={bind} />}
        <button type="button" onClick={() => swapDialog(<EditItem who={who} item={id} />)}>
          Edit or hand over…
        </button>
      </div>
    </UseDialog>
  );
}

interface PercentRollProps {
  readonly card: Pick<CardView, "ref" | "name">;
  readonly type: "save" | "improve";
}

export function PercentRoll({ card, type }: PercentRollProps): JSX.Element {
  const { values, bind } = useFields({ secret: false });
  const action: Action = { type, who: card.ref, ...values };
  return (
    <Dialog title={`${card.name} ${type === "save" ? "saves" : "tries to improve"}`}>
      <Attempt action={action} verb="Roll">
        <Toggle label={IN_SECRET} {...bind("secret")} />
      </Attempt>
    </Dialog>
  );
}
