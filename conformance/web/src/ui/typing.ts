// What is being typed, and is not yet in the case. A phone does not always say when a field is left.

let commit: (() => void) | undefined;

/** Notes how to commit the field that is being typed in. */
export const beginTyping = (finish: () => void): void => void (commit = finish);

export function commitTyping(): void {
  const finish = commit;
  commit = undefined;
  finish?.();
}
