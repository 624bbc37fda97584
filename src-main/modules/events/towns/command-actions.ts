import type { Session } from '../../../platform/cli/session.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { editSource } from '../../sources/create-source.ts';
import { getSourceByIdOrUrl } from '../../sources/service.ts';
import { matchRegionEvents } from '../import/matching.ts';
import { REGION_ID } from '../model/town.ts';
import { setEventTown } from './assignment.ts';
import {
  createTown,
  editTown,
  getAgendaSourceStatus,
  getTownByName,
  listTownSummaries,
  removeTown,
  saveVenue,
  type TownForm,
} from './service.ts';

export interface TownOptions {
  name?: string;
  timezone?: string;
  country?: string;
  alias?: string[];
  postcode?: string[];
}

function parseName(input: string): string {
  const name = input.trim().normalize();
  if (name === '') throw new ProblemError('townNeedsName');
  return name;
}

function toTownForm({ name, timezone, country, alias, postcode }: TownOptions): Partial<TownForm> {
  return {
    name: name === undefined ? undefined : parseName(name),
    timeZone: timezone,
    country,
    aliases: alias,
    postcodes: postcode,
  };
}

/** Prints the town `townId`, or all towns. */
export function printTowns({ context, terminal }: Session, townId?: number): Promise<void> {
  const towns = listTownSummaries(context).filter(({ id }) => townId === undefined || id === townId);
  const rows = towns.map(({ counts, ...town }) => ({ ...town, toReview: counts.review }));
  return terminal.printRows(rows, (row) => [
    row.name,
    row.timeZone,
    row.toReview,
    [...row.aliases, ...row.postcodes].join(', '),
  ]);
}

export async function addTown(session: Session, name: string, options: TownOptions): Promise<void> {
  const { id } = createTown(session.context, { ...toTownForm(options), name: parseName(name) });
  await matchRegionEvents(session.context);
  await printTowns(session, id);
}

export async function changeTown(session: Session, name: string, options: TownOptions): Promise<void> {
  const { id } = editTown(session.context, getTownByName(session.context, name).id, toTownForm(options));
  await matchRegionEvents(session.context);
  await printTowns(session, id);
}

export async function removeTownByName({ context }: Session, name: string): Promise<void> {
  removeTown(context, getTownByName(context, name).id);
  await matchRegionEvents(context);
}

export async function addVenue(
  { context, terminal }: Session,
  townName: string,
  name: string,
  { address, alias = [] }: { address?: string; alias?: string[] },
): Promise<void> {
  const form = { name: parseName(name), address: address ?? null, aliases: alias.map(parseName) };
  const venue = await saveVenue(context, getTownByName(context, townName).id, null, form);
  await terminal.printRows([venue], (row) => [row.id, row.name, row.address]);
}

/** Without `townName`, moves the events outside the region. */
export async function moveEvents(
  { context, user, terminal }: Session,
  ids: number[],
  townName?: string,
): Promise<void> {
  const town = townName === undefined ? null : getTownByName(context, townName);
  const action = await setEventTown(context, user, { ids, townId: town?.id ?? REGION_ID });
  await terminal.printRows(
    action.ids.map((id) => ({ id, town: town?.name ?? null })),
    (row) => [row.id, row.town ?? terminal.t('regions.outside')],
  );
}

/** Without `townName`, makes the source regional. */
export async function moveSource(
  { context, terminal }: Session,
  idOrUrl: string,
  townName?: string,
): Promise<void> {
  const { id } = getAgendaSourceStatus(context, getSourceByIdOrUrl(context, idOrUrl).id);
  const town = townName === undefined ? null : getTownByName(context, townName).name;
  editSource(context, id, { agenda: town === null ? { region: true } : { town } });
  await matchRegionEvents(context);
  await terminal.printRows([{ id, town }], (row) => [row.id, row.town ?? terminal.t('regions.whole')]);
}
