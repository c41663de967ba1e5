import { Plus, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Option } from "../data/shape";

/** An icon that is drawn once, since the table is drawn again at every edit. */
export const useIcon = (Icon: LucideIcon, size: number, strokeWidth = 2): JSX.Element =>
  useMemo(() => <Icon size={size} strokeWidth={strokeWidth} />, [Icon, size, strokeWidth]);

interface IconProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** Whether it is meant to be tapped in a run. */
  repeats?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, repeats }: IconProps): JSX.Element {
  return (
    <button class="icon" aria-label={label} title={label} disabled={disabled} data-repeats={repeats} onClick={onClick}>
      {useIcon(icon, 20)}
    </button>
  );
}

export function AddButton({ children, onClick }: { children: ComponentChildren; onClick: () => void }): JSX.Element {
  return (
    <button class="chip add" onClick={onClick}>
      {useIcon(Plus, 14)}
      <span class="unseen">Add </span>
      {children}
    </button>
  );
}

interface TogglesProps {
  label: string;
  options: Option[];
  chosen: string | string[] | undefined;
  onPick: (value: string) => void;
  /** `tabs` joins the buttons into one bar. */
  look?: "chips" | "tabs";
}

/** A row of buttons, of which the chosen are pressed. */
export function Toggles({ label, options, chosen, onPick, look = "chips" }: TogglesProps): JSX.Element {
  return (
    <div class={look} role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          class={look === "chips" ? "chip" : undefined}
          aria-pressed={[chosen].flat().includes(option.value)}
          onClick={() => onPick(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
