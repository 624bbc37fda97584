import { useEffect, useState } from 'react';

/** Returns `value` once it has not changed for `delayMs`. */
export function useDebouncedValue<Value>(value: Value, delayMs = 150): Value {
  const [debouncedValue, setDebouncedValue] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebouncedValue(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return debouncedValue;
}
