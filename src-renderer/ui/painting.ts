import { useEffect, useEffectEvent } from 'react';

/** Delay after which the result of a key press has been painted, so that deferred work does not block the paint. */
export const PAINT_DELAY_MS = 50;

/**
 * Calls `callback` `PAINT_DELAY_MS` after mounting and after each change of `dependency`; another change restarts the
 * timer.
 */
export function useAfterPaint(callback: () => void, dependency?: unknown): void {
  const onPainted = useEffectEvent(callback);
  useEffect(() => {
    const timer = setTimeout(() => onPainted(), PAINT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [dependency]);
}

/** Runs `callback` after the next frame, when a closing dialog or menu has released the page and restored the focus. */
export function runAfterOverlayClose(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback));
}
