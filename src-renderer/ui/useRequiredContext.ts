import { type Context, useContext } from 'react';

/** The value of a context that the app provides at its root. */
export function useRequiredContext<Value>(context: Context<Value | null>): Value {
  const value = useContext(context);
  if (value === null) throw new Error('A component was rendered outside the app’s providers.');
  return value;
}
