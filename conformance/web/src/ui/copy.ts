import { attempt, tell } from "./notices";

/** A page that is served over plain http has no clipboard, and can copy only what is selected. */
function copySelected(text: string): void {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else works there.
  const isCopied = document.execCommand("copy");
  field.remove();
  if (!isCopied) throw new Error("this browser does not allow it, so select it and copy it yourself");
}

export function copy(text: string, told = "It is copied"): void {
  attempt("That could not be copied", async () => {
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else copySelected(text);
    tell(told);
  });
}
