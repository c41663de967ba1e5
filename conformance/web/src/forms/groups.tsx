// Long lists of pieces, shown one side at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../data/shape";
import { Toggles } from "../ui/buttons";

const MOST_UNGROUPED = 12;

/** The control that picks a group, if the list is long enough for one, and the options to show under it. */
export function useGroup(options: Option[], chosen: string[]): [JSX.Element | null, Option[]] {
  const [picked, pick] = useState<string>();
  const groups = [...new Set(options.flatMap((option) => option.group ?? []))];
  if (options.length <= MOST_UNGROUPED || groups.length < 2) return [null, options];
  const group = picked ?? options.find((option) => chosen.includes(option.value))?.group ?? groups[0];
  return [
    <Toggles
      look="tabs"
      label="Whose"
      options={groups.map((value) => ({ value, label: value }))}
      chosen={group}
      onPick={pick}
    />,
    options.filter((option) => (option.group ?? group) === group),
  ];
}

/** The pieces that can be chosen together, such as a stack. */
export function setsOf(options: Option[]): [string, string[]][] {
  const sets = [...new Set(options.flatMap((option) => option.set ?? []))];
  return sets
    .map((set): [string, string[]] => [set, options.filter((option) => option.set === set).map(({ value }) => value)])
    .filter(([, names]) => names.length > 1);
}
