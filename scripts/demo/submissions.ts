import type { AppContext } from '../../src-main/app-context.ts';
import { listTowns } from '../../src-main/modules/events/towns/queries.ts';
import { parseFormValues } from '../../src-main/modules/submissions/form.ts';
import { receiveSubmission } from '../../src-main/modules/submissions/intake.ts';
import { FORM_KINDS } from '../../src-main/modules/submissions/model.ts';
import { setFormEnabled } from '../../src-main/modules/submissions/service.ts';
import { formatLocalDate } from '../../src-main/shared/time-zones.ts';
import { DAY } from '../../src-main/shared/units.ts';

/** Enables the public form, and sends an event and a calendar through it. */
export async function addSubmissions(app: AppContext): Promise<void> {
  setFormEnabled(app, true);
  const values = {
    ...parseFormValues(''),
    town: String(listTowns(app.db)[0]?.id),
    title: 'Open rehearsal of the brass band',
    date: formatLocalDate(app.clock.now() + 9 * DAY),
    time: '19:00',
    location: 'Band room, Mill Lane',
    calendarUrl: 'http://brass-band.localhost/calendar.ics',
    organiser: 'Ashwater Brass Band',
    contact: 'secretary@brass-band.example',
  };
  for (const kind of FORM_KINDS) await receiveSubmission(app, 'demo', kind, values);
}
