import { REGION_ID } from '../../../../src-main/modules/events/model/town.ts';
import { useTown } from '../TownProvider.tsx';

/** Returns the `town` query parameter for the route's town, which is omitted for the whole region. */
export function useTownScope(): { town?: string } {
  const { id } = useTown().town;
  return id === REGION_ID ? {} : { town: String(id) };
}
