// The step in view, as a sentence whose words can be changed.

import { ChevronDown, ChevronLeft, ChevronRight, Dices, Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Verb } from "../data/forms";
import { entries, fieldsOf, own } from "../data/json";
import type { DrawnStep } from "../engine/types";
import { FormAt } from "../forms/at";
import { NumberInput } from "../forms/inputs";
import { Picker, type Picking } from "../forms/picker";
import { AddButton, IconButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { capital, lowered } from "../words/names";
import { useTable } from "./context";
import { sentence, type Slot } from "./template";
import { VerbPicker } from "./verbs";
import { VerdictStrip } from "./verdict";

function Words({ step, verb }: { step: DrawnStep; verb: Verb }): JSX.Element {
  const table = useTable();
  const [picking, setPicking] = useState<Picking>();
  const base = ["step", String(step.number)];
  const fields = fieldsOf(table.value(base));
  const { parts, offers } = sentence(table, verb, fields);
  const more = own(table.guide.vocabulary.verbs, verb.id)?.more?.(fields, table);
  const open = ({ path, shape, field, isKey }: Slot): void =>
    setPicking({
      path: [...base, ...path],
      shape,
      isKey,
      label: field.label,
      help: field.help,
      required: field.required || isKey,
    });
  const offer = (slot: Slot): void =>
    slot.shape.kind === "flag" && !slot.shape.unknowable ? table.put([...base, ...slot.path], true) : open(slot);

  const word = (slot: Slot, isFirst: boolean): JSX.Element => {
    const { shape, field, path, value } = slot;
    const isDie = shape.kind === "number" && shape.faces !== undefined;
    if (shape.kind === "number" && !isDie) {
      return (
        <NumberInput
          key={path.join()}
          shape={shape}
          label={field.label}
          value={value}
          fallback={slot.words}
          onChange={(next) => table.put([...base, ...path], next)}
        />
      );
    }
    return (
      <button
        key={`${path.join()} ${String(slot.isKey)}`}
        class={!slot.isStated && slot.words.endsWith("?") ? "slot lacking" : "slot"}
        aria-label={`${field.label}: ${slot.words}`}
        aria-haspopup="dialog"
        onClick={() => open(slot)}
      >
        {isDie && <Dices size={17} />}
        {isFirst ? capital(slot.words) : slot.words}
      </button>
    );
  };
  return (
    <>
      <p class="sentence">
        {parts.map((part, at) => (typeof part === "string" ? part : word(part, at === 1 && parts[0] === "")))}
      </p>
      {step.note && <p class="muted">{step.note}</p>}
      <div class="chips offers">
        {offers.map((slot) => (
          <AddButton key={slot.path.join()} onClick={() => offer(slot)}>
            {lowered(slot.field.label)}
          </AddButton>
        ))}
        {entries(more).map(([label, longer]) => (
          <AddButton key={label} onClick={() => table.put(base, longer)}>
            {label}
          </AddButton>
        ))}
      </div>
      {picking && <Picker picking={picking} onClose={() => setPicking(undefined)} />}
    </>
  );
}

export function Move(): JSX.Element {
  const table = useTable();
  const [open, setOpen] = useState<"verb" | "details" | "earlier">();
  const { step, file } = table;
  const count = table.drawing.steps.length;
  const close = (): void => setOpen(undefined);
  if (!step) {
    return (
      <section class="card move" aria-label="The move">
        <p>Set out the pieces that matter, and then say what a player wants to do.</p>
        <button class="primary" onClick={() => setOpen("verb")}>
          Choose a move
        </button>
        {open && <VerbPicker onClose={close} />}
      </section>
    );
  }
  const verb = table.verb(step.action);
  const remove = (): void => {
    file.edit([{ remove: step.number }], Math.max(step.number - 1, 1));
    close();
  };
  return (
    <section class="card move" aria-label="The move">
      <div class="move-head">
        <button
          class="verb"
          aria-label={`Change the kind of move: ${verb?.label ?? "unknown"}`}
          onClick={() => setOpen("verb")}
        >
          {verb?.label ?? "Choose a move"} <ChevronDown size={16} />
        </button>
        {count > 1 && (
          <>
            <IconButton
              repeats
              icon={ChevronLeft}
              label="Earlier step"
              disabled={step.number === 1}
              onClick={() => file.goTo(step.number - 1)}
            />
            <span class="count">
              {step.number} of {count}
            </span>
            <IconButton
              repeats
              icon={ChevronRight}
              label="Later step"
              disabled={step.number === count}
              onClick={() => file.goTo(step.number + 1)}
            />
          </>
        )}
        <IconButton icon={Ellipsis} label="All of this step" onClick={() => setOpen("details")} />
      </div>
      {verb && <Words key={`${count - step.number} ${verb.id}`} step={step} verb={verb} />}
      {open === "verb" && <VerbPicker instead={step} onClose={close} />}
      {open === "earlier" && <VerbPicker at={step.number} onClose={close} />}
      {open === "details" && (
        <Dialog title={`Step ${step.number}`} banner={<VerdictStrip />} onClose={close}>
          <FormAt path={["step", String(step.number)]} label="Step" />
          <AddButton onClick={() => setOpen("earlier")}>a step before this</AddButton>
          <button class="quiet danger" onClick={remove}>
            Remove this step
          </button>
        </Dialog>
      )}
    </section>
  );
}
