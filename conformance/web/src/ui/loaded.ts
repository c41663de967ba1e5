import { useEffect, useState } from "preact/hooks";

interface Loaded<T> {
  value?: T;
  error?: unknown;
  /** Whether the value is still that of earlier inputs. */
  isStale: boolean;
}

/** The result of the latest request. An answer that is overtaken is dropped. */
export function useLoaded<T>(request: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<{ value?: T; error?: unknown; inputs?: unknown[] }>({});
  useEffect(() => {
    let isLatest = true;
    request().then(
      (value) => isLatest && setLoaded({ value, inputs }),
      (error: unknown) => isLatest && setLoaded({ error, inputs }),
    );
    return () => void (isLatest = false);
  }, inputs);
  return { ...loaded, isStale: !loaded.inputs?.every((input, at) => input === inputs[at]) };
}
