import { delimiter, join } from 'node:path';

/** The path that the program `name` would have in each directory of the PATH. */
export function listPathCandidates(name: string): string[] {
  return (process.env.PATH?.split(delimiter) ?? []).map((directory) => join(directory, name));
}
