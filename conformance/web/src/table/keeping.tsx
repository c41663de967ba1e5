// What the table and the desk both show of an open case: its undo, and where it is kept.

import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/buttons";
import type { CaseFile } from "./casefile";
import type { Session } from "./session";

/** Both buttons are always there, so that neither slides under a finger. */
export function UndoRedo({ file }: { file: CaseFile }): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isInField = event.target instanceof Element && event.target.matches("input, textarea");
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isInField) return;
      event.preventDefault();
      if (event.shiftKey) file.redo();
      else file.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [file]);
  return (
    <>
      <IconButton repeats icon={Undo2} label="Undo" disabled={!file.past.value.length} onClick={() => file.undo()} />
      <IconButton repeats icon={Redo2} label="Redo" disabled={!file.future.value.length} onClick={() => file.redo()} />
    </>
  );
}

/** The warning that the work on the screen is not kept. */
export function Unkept({ session }: { session: Session }): JSX.Element | null {
  const keeping = session.keeping.value;
  if (keeping !== "refused" && keeping !== "deleted") return null;
  const isRefused = keeping === "refused";
  return (
    <div class="card progress unkept" role="alert">
      <p>
        {isRefused
          ? "This browser’s storage is full or switched off, so your latest changes are not kept. They are still here."
          : "This game has been deleted from this device."}
      </p>
      <button class="primary" onClick={() => (isRefused ? session.save() : void session.keep())}>
        {isRefused ? "Save as a file" : "Keep it again"}
      </button>
    </div>
  );
}

export function Whereabouts({ session }: { session: Session }): JSX.Element | null {
  const keeping = session.keeping.value;
  if (keeping === "untouched")
    return <p class="source whereabouts">It is not kept on this device until you change it.</p>;
  if (keeping !== "kept") return null;
  return (
    <p class="source whereabouts">
      {session.isUnfiled
        ? "Kept in this browser only, with changes that are in no file. "
        : "Kept, and saved as a file."}
      {session.isUnfiled && (
        <button class="quiet" onClick={() => session.save()}>
          Save it
        </button>
      )}
    </p>
  );
}
