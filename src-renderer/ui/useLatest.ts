import { type RefObject, useLayoutEffect, useRef } from 'react';

/** The value of the last render, for a handler that outlives the render in which it was made. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
