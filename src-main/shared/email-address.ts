import { ProblemError } from './problem.ts';

/** RFC 5321, 4.5.3.1.3. */
const MAX_ADDRESS_LENGTH = 254;
const EMAIL_ADDRESS = /^[^\s\p{Cc}@<>(),;"]+@[^\s\p{Cc}@<>(),;".]+(?:\.[^\s\p{Cc}@<>(),;".]+)+$/u;

/** Returns the single address in `input`, without `mailto:`. Throws `badContact` for anything else. */
export function parseEmailAddress(input: string): string {
  const address = input.trim().replace(/^mailto:/i, '');
  if (address.length > MAX_ADDRESS_LENGTH || !EMAIL_ADDRESS.test(address))
    throw new ProblemError('badContact', { address });
  return address;
}
