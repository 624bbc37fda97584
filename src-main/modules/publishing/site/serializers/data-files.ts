import type { DataFile } from '../../model.ts';
import { assembleDataFile, DATA_FORMATS } from '../../serializers/files.ts';
import { computeFingerprint } from '../../serializers/fingerprint.ts';
import { getOwnershipMarker, type FileRecord, type ListedDate, type SiteFile } from '../model.ts';
import { joinRevisions, type RenderContext } from './context.ts';

interface DataFileOptions {
  /** For a file other than the one that the format is named after. */
  path?: string;
  title?: string;
}

/** Returns a function that defines a calendar or feed of `dates` in the format of the file `name`. */
export function createDataFileFactory(
  context: RenderContext,
  name: DataFile,
): (dates: ListedDate[], options?: DataFileOptions) => SiteFile {
  const { site, agenda, formatter, towns } = context;
  const format = DATA_FORMATS[name];
  const namesTown = site.isRegion && !!format.canNameTown;
  // Equal for a town's site and the region's where their records are equal, so that those are rendered once.
  const keyPrefixes = new Map(
    [...towns].map(([id, each]) => [
      id,
      computeFingerprint([name, namesTown, each.agenda, site.categories, each.town.listingKey]),
    ]),
  );

  function toRecord(dates: ListedDate[]): FileRecord {
    const { townId } = dates[0]!;
    const town = towns.get(townId)!;
    return {
      key: keyPrefixes.get(townId) + joinRevisions(dates),
      render: () => format.renderRecord(dates.map(context.loadDate), town.agenda, town.formatter, namesTown),
    };
  }

  return (dates, { path = name, title = formatter.title } = {}) => ({
    path,
    key: dates.length === 1 ? dates[0]!.revision : computeFingerprint(joinRevisions(dates)),
    isIndexed: path === name,
    render() {
      const comment = path === name ? undefined : getOwnershipMarker(path);
      return assembleDataFile(format, { agenda, formatter, title, comment }, dates, toRecord);
    },
  });
}
