import type { EventsPreview, SkippedEvent } from './event.ts';
import type { SourceStatus } from '../../sources/model/source.ts';
import type { AgendaSettings } from './town.ts';

/** Options for previewing or creating a calendar or agenda page source. */
export interface AgendaOptions extends Partial<AgendaSettings> {
  /** Town name; the town is created if it does not exist. Defaults to the only town, else to one named "Agenda". */
  town?: string | undefined;
  /** True for a source whose events are assigned to the towns by their locations. It overrides `town`. */
  region?: boolean | undefined;
  /** For a new town. Default: the app's time zone and that zone's country. */
  timeZone?: string | undefined;
  country?: string | undefined;
  /** The source's own limit of transferred bytes. Null restores the lane's. */
  maxBytes?: number | null | undefined;
}

/** What a preview adds for a calendar or an agenda page. */
export interface AgendaPreview {
  events?: EventsPreview;
}

export interface AgendaSourceStatus extends SourceStatus, AgendaSettings {
  townId: number;
  maxBytes: number | null;
  /** The entries that the last read skipped, with reasons. */
  skipped: SkippedEvent[];
}
