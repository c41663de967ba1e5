// The dialogs and panels that lie over a screen, the topmost last. Back closes one, and stays on the screen.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commitTyping } from "./typing";

export interface Layer {
  close: () => void;
  isModal: boolean;
}

export const layers = signal<Layer[]>([]);

export function useLayer(onClose: () => void, isModal: boolean): Layer {
  const layer = useRef<Layer>({ close: onClose, isModal }).current;
  layer.close = () => {
    commitTyping();
    onClose();
  };
  useLayoutEffect(() => {
    layers.value = [...layers.peek(), layer];
    return () => void (layers.value = layers.peek().filter((each) => each !== layer));
  }, []);
  return layer;
}
